"""Arranges results into a document."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

from perf.cases import ALL_OPS, case_of, unusual_options
from perf.cells import check_text, provenance, size_text, speedup_text, three_digits
from perf.document import Bars, Document, Section, Table, escaped
from perf.presets import PRESET_NAMES
from perf.results import Result, by_device, readable_words
from perf.routines import IN_HOST_MEMORY
from perf.suite_table import bars_of, caption_and_table
from perf.suites import Suite

LOSS = 0.95  # a speed-up nearer to 1 than this is within the noise between runs
WORST_CASES = 10
HOST_FUNCTIONS = {routine.name(x) for routine in IN_HOST_MEMORY for x in routine.types}


def other_row(result: Result) -> list[str]:
    rate = result.ours.rate(result.problem.work / 1e9)
    speedups = (
        f"{speedup_text(result.speedup(other.implementation), other)} {other.implementation}"
        for other in result.baselines
    )
    figures = ["-", "-"]
    if rate is not None:
        figures = [
            f"{three_digits(rate)} G{result.problem.work_unit}/s",
            ", ".join(speedups) or "-",
        ]
    case = (result.ours.function, size_text(result.problem), readable_words(result.problem.options))
    return [*map(escaped, (*case, *figures)), check_text(result.ours)]


def other_section(results: list[Result], title: str = "Other cases") -> Section:
    heading = ["Function", "Size", "Options", "Rate", "Speed-up", "Check"]
    return Section(title, "", Table(heading, list(map(other_row, results))), results)


def sections_of(results: list[Result], suites: Sequence[Suite], shows_all: bool) -> list[Section]:
    """Devices never share a table."""
    cases = {result: case_of(result) for result in results}
    others = dict(cases)
    sections = []
    for suite in (suite.with_ops(ALL_OPS) for suite in suites):
        own = set(suite.cases())
        found = (r for r in results if r.environment.backend == suite.backend and cases[r] in own)
        for group in by_device(found):
            latest = {cases[result]: result for result in group}
            caption, table = caption_and_table(suite, latest)
            is_named = suite.name not in PRESET_NAMES
            if table.rows:
                shown, bars = list(latest.values()), bars_of(suite, latest)
                sections.append(Section(suite.title, caption, table, shown, is_named, bars))
                for result in group:
                    others.pop(result, None)
    return sections + [other_section(group) for group in by_device(others) if shows_all]


def name_sources(sections: list[Section]) -> None:
    for section in sections:
        section.text = f"{section.text}\n{provenance(section.results)}".lstrip()


def has_more_transfers(result: Result) -> bool:
    """Whether Gabbro's time has transfers and its baseline's has not."""
    on_device = result.main_baseline in {"cuBLAS", "cuSOLVER"}
    return on_device and result.ours.function in HOST_FUNCTIONS


def fair_speedup(result: Result) -> float | None:
    return None if has_more_transfers(result) else result.speedup()


def losses_section(results: list[Result]) -> Section:
    """A line for each function, so that a bad one cannot bury the rest."""
    speedups: dict[tuple[str, str], list[tuple[float, Result]]] = {}
    for result in results:
        if (speedup := fair_speedup(result)) is not None:
            key = (result.ours.function, result.main_baseline)
            speedups.setdefault(key, []).append((speedup, result))
    rows = []
    for (function, baseline), cases in speedups.items():
        lowest, worst = min(cases, key=lambda case: case[0])
        if count := sum(speedup < LOSS for speedup, _ in cases):
            cells = (function, f"{count} of {len(cases)}", f"{lowest:.2f}x", baseline, where(worst))
            rows.append((lowest, cells))
    rows.sort()
    text = f"The functions with a case under {LOSS}x of its baseline, worst first."
    heading = ["Function", "Such cases", "Lowest", "Baseline", "At"]
    table = Table(heading, [list(map(escaped, cells)) for _, cells in rows])
    labels = [f"{function} at {place}" for _, (function, *_, place) in rows]
    title = f"The lowest speed-up of each function with a case under {LOSS}x"
    bars = Bars("losses", title, labels, {"": [lowest for lowest, _ in rows]}) if rows else None
    if not rows:
        text = f"No case is under {LOSS}x."
    if any(map(has_more_transfers, results)):
        text += " Left out are those on host matrices, whose transfers can make them many times"
        text += " slower than NVIDIA's are on device matrices."
    return Section("Where Gabbro is slower", text, table, [], bars=bars)


def worst_section(results: list[Result]) -> Section:
    speedups = {r: ratio for r in results if (ratio := fair_speedup(r)) is not None}
    worst = sorted(speedups, key=speedups.__getitem__)[:WORST_CASES]
    lines = ((r.ours.function, f"{speedups[r]:.2f}x", r.main_baseline, where(r)) for r in worst)
    rows = [list(map(escaped, cells)) for cells in lines]
    table = Table(["Function", "Speed-up", "Baseline", "At"], rows)
    return Section("The worst cases", "The lowest speed-ups, of any function.", table, worst)


def where(result: Result) -> str:
    return ", ".join(filter(None, (size_text(result.problem), unusual_options(result.problem))))


def tables_of(sections: list[Section]) -> Document:
    name_sources(sections)
    return Document(sections)


def losses_of(results: list[Result]) -> Document:
    sections = []
    for group in by_device(results):
        # These have no speed-up, so the losses alone would hide them.
        if failed := [result for result in group if result.ours.failed]:
            sections.append(other_section(failed, "Failed checks"))
        section = losses_section(group)
        speedups = [ratio for r in group if (ratio := fair_speedup(r)) is not None]
        if not speedups:
            section.text = "No case has a baseline."
        else:
            section.text += (
                f" {sum(ratio < LOSS for ratio in speedups)} of {len(speedups)} cases with a"
                f" baseline are under it, and the median is {statistics.median(speedups):.2f}x."
            )
        section.results = group
        sections.append(section)
        if speedups:
            sections.append(worst_section(group))
    # Random shapes seldom differ in size alone.
    return replace(tables_of(sections), has_curves=False)


def page_of(sections: list[Section]) -> Document:
    """The published set, which also lists the losses."""
    results = Document(sections).results
    devices = by_device(results)
    losses = [losses_section(group) for group in devices]
    if len(devices) == 1:
        return Document([*losses, *sections], "Performance", provenance(results))
    name_sources(sections)
    for section, group in zip(losses, devices, strict=True):
        section.text += "\n" + provenance(group)
    return Document([*losses, *sections], "Performance")
