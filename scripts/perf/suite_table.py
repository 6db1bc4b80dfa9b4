"""The caption and the table of one suite."""

import statistics
from collections.abc import Iterable

from perf.cases import TYPES, Case
from perf.cells import (
    FAILED,
    check_text,
    fallback_text,
    rate_unit,
    roundoffs_text,
    speedup_text,
    three_digits,
)
from perf.document import Bars, Table, escaped
from perf.results import Result
from perf.suites import Cell, Figure, Row, Suite

# The latest result of each case.
Latest = dict[Case, Result]

MISSED = " †"
ERROR_RATIO = "the ratio of Gabbro's normwise error to the baseline's"


def marked(text: str, is_missed: bool) -> str:
    return text + MISSED * is_missed


def listed(words: Iterable[str]) -> str:
    return escaped(", ".join(filter(None, dict.fromkeys(words)))) or "-"


def unit_of(suite: Suite, result: Result) -> str:
    return "TB/s" if suite.figure is Figure.BANDWIDTH else rate_unit(result)[1]


def rate_of(suite: Suite, result: Result) -> float:
    if suite.figure is Figure.BANDWIDTH:
        return result.per_second(result.problem.bytes_moved) / 1e12
    return result.per_second(result.problem.work) / rate_unit(result)[0]


def error_ratio_text(cell: Cell, result: Result) -> str:
    ratio = result.error_ratio()
    return "-" if ratio is None else marked(f"{ratio:.2f}", 0 < cell.error_ratio < ratio)


def rate_text(suite: Suite, cell: Cell, result: Result, beside: Result | None) -> str:
    rate, speedup, baseline = rate_of(suite, result), result.speedup(), result.baseline()
    if cell.beside:
        speedup = rate / other if beside and (other := rate_of(suite, beside)) else None
        baseline = None
    text = three_digits(rate)
    if baseline or cell.beside or cell.speedup:
        text += f" ({speedup_text(speedup, baseline)})"
    text = marked(text, rate < cell.rate or (speedup is not None and speedup < cell.speedup))
    if suite.figure is Figure.RATE_AND_ERROR:
        text += f", error {error_ratio_text(cell, result)}"
    if suite.figure is Figure.RATE_AND_FALLBACK:
        text += f", {fallback_text(result.ours)}"
    return text


def lowest_speedup_text(cell: Cell, results: list[Result]) -> str:
    speedups = [(ratio, r.problem.shape[0]) for r in results if (ratio := r.speedup()) is not None]
    if not speedups:
        return "no baseline"
    lowest, n = min(speedups)
    text, total = marked(f"{lowest:.2f}x at {n}", lowest < cell.speedup), len(cell.cases)
    return text if len(speedups) == total else f"{text} ({len(speedups)} of {total} sizes)"


def results_of(cells: Iterable[Cell], latest: Latest) -> list[Result]:
    return [latest[case] for cell in cells for case in cell.cases if case in latest]


def cell_text(suite: Suite, cell: Cell | None, latest: Latest) -> str:
    if not cell or not (results := results_of([cell], latest)):
        return "-"
    beside = latest.get(cell.beside) if cell.beside else None
    verdicts = {result.ours.verdict for result in (*results, beside) if result}
    if "failed" in verdicts:
        return FAILED
    if suite.figure is Figure.LOWEST_SPEEDUP:
        text = lowest_speedup_text(cell, results)
    else:
        text = rate_text(suite, cell, results[0], beside)
    return text + " unchecked" * ("unchecked" in verdicts)


def target_text(row: Row, unit: str) -> str:
    columns: dict[str, list[str]] = {}
    for name, cell in row.cells.items():
        parts = ((cell.rate, f"{cell.rate} {unit}"), (cell.speedup, f"{cell.speedup}x"))
        columns.setdefault(" and ".join(text for least, text in parts if least), []).append(name)
    if len(columns) == 1:
        return next(iter(columns))
    return "; ".join(f"{', '.join(names)}: {target}" for target, names in columns.items() if target)


def speed_table(suite: Suite, latest: Latest) -> tuple[str, Table]:
    """A unit or a baseline that every row shares goes in the caption, and others in a column."""
    rows = [row for row in suite.rows if results_of(row.cells.values(), latest)]
    found = [results_of(row.cells.values(), latest) for row in rows]
    names = dict.fromkeys((*TYPES, *(name for row in rows for name in row.cells)))
    filled = {x for row in rows for x, cell in row.cells.items() if results_of([cell], latest)}
    columns = {
        name: [cell_text(suite, row.cells.get(name), latest) for row in rows]
        for name in names
        if name in filled
    }
    units = [listed(unit_of(suite, result) for result in results) for results in found]
    baselines = [suite.beside or listed(r.main_baseline for r in results) for results in found]
    notes = {"Unit": units, "Baseline": baselines}
    columns |= {name: column for name, column in notes.items() if len(set(column)) > 1}
    if any(targets := list(map(target_text, rows, units))):
        columns["Target"] = targets

    over = "the baseline" if len(set(baselines)) != 1 or "-" in baselines else baselines[0]
    caption = f"in {units[0]}" if len(set(units)) == 1 else "as a rate"
    if set(baselines) != {"-"}:
        caption += f", with the speed-up over {over}"
    caption = {
        Figure.RATE_AND_ERROR: f"{caption} and {ERROR_RATIO}",
        Figure.RATE_AND_FALLBACK: f"{caption} and the share that fell back",
        Figure.LOWEST_SPEEDUP: f"the lowest speed-up over {over}, and the size that has it",
    }.get(suite.figure, caption)
    labels = [row.label for row in rows]
    heading = ["n" if all(map(str.isdecimal, labels)) else "Case", *columns]
    lines = list(zip(labels, *columns.values(), strict=True))
    return f"{suite.subject} {caption}.", Table(heading, lines)


def error_columns(suite: Suite, cell: Cell, result: Result) -> list[tuple[str, str]]:
    def errors(title: str, measure: str) -> list[tuple[str, str]]:
        theirs = roundoffs_text(result, result.baseline(), measure)
        return [(title, roundoffs_text(result, result.ours, measure)), ("Baseline's", theirs)]

    shared = [("Fell back", fallback_text(result.ours)), *errors("Largest error", "entrywise")]
    if suite.figure is Figure.ERRORS:
        path = escaped(dict(result.ours.findings).get("path", "-"))
        return [("Path", path), *shared, ("Ratio", error_ratio_text(cell, result))]
    speed = (
        (unit_of(suite, result), three_digits(rate_of(suite, result))),
        ("Speed-up", speedup_text(result.speedup(), result.baseline())),
    )
    shown = ((title, "-" if result.ours.failed else text) for title, text in speed)
    return [*shown, *shared, *errors("RMS error", "rms")]


def mean_text(cells: list[Cell], latest: Latest) -> str:
    """A mean of only some of the cells could hide the worst."""
    speedups = [speedup for r in results_of(cells, latest) if (speedup := r.speedup())]
    if len(speedups) < len(cells):
        return f"- ({len(speedups)} of {len(cells)})"
    return f"**{statistics.geometric_mean(speedups):.2f}x**"


def error_table(suite: Suite, latest: Latest) -> tuple[str, Table]:
    """A line for each case. The mean leaves out the first row, which has uniform data."""
    heading: list[str] = []
    lines: list[list[str]] = []
    has_mean = suite.figure is Figure.RATES_AND_ERRORS
    for x in suite.rows[0].cells:
        cells = [row.cells[x] for row in suite.rows]
        for row, cell in zip(suite.rows, cells, strict=True):
            for result in results_of([cell], latest):
                titles, texts = zip(*error_columns(suite, cell, result), strict=True)
                heading = ["Type", "Matrix", *titles, "Check"]
                lines.append([x, row.label, *texts, check_text(result.ours)])
        if has_mean and results_of(cells, latest):
            mean = [x, "**Geometric mean**", "", mean_text(cells[1:], latest)]
            lines.append(mean + [""] * (len(heading) - len(mean)))
    baseline = listed(result.main_baseline for result in latest.values())
    caption = f"{suite.subject}, beside {baseline}. Errors are entrywise, in roundoffs"
    caption += ". The mean is without `rands`." if has_mean else f", but for {ERROR_RATIO}."
    return caption, Table(heading, lines)


def bars_of(suite: Suite, latest: Latest) -> Bars | None:
    if suite.figure is not Figure.RATES_AND_ERRORS:
        return None
    columns = {
        x: [latest.get(r.cells[x].cases[0]) for r in suite.rows] for x in suite.rows[0].cells
    }
    panels = {
        suite.rows[0].cells[x].cases[0].function: [r.speedup() if r else None for r in results]
        for x, results in columns.items()
        if any(results)
    }
    baseline = listed(result.main_baseline for result in latest.values())
    labels = [row.label.strip("`") for row in suite.rows]
    return Bars(suite.name, f"{suite.title}: speed-up over {baseline}", labels, panels)


def caption_and_table(suite: Suite, latest: Latest) -> tuple[str, Table]:
    has_lines = suite.figure in (Figure.ERRORS, Figure.RATES_AND_ERRORS)
    caption, table = (error_table if has_lines else speed_table)(suite, latest)
    if any(MISSED in cell for row in table.rows for cell in row):
        caption += f"{MISSED} marks a missed target."
    return caption, table
