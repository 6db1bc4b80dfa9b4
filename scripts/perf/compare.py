"""Finds the cases that became slower or faster than their noise explains."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from perf.cases import unusual_options
from perf.cells import FAILED, provenance, size_text, three_digits
from perf.document import Document, Section, Table, escaped
from perf.results import CPU_LIBRARY, Result, UserError, by_case, by_device
from perf.spreadsheet import Record, case_record

# Medians of a few samples differ by up to about twice their interquartile range.
SPREADS = 2
GPU_BACKENDS = ("cuda", "opencl")


class Verdict(Enum):
    FAILED = "failed"
    SLOWER = "slower"
    FASTER = "faster"
    MENDED = "mended"
    UNCHECKED = "not checked since it failed"
    ELSEWHERE = "on another machine"
    SAME = "within noise"
    ADDED = "only in the new file"
    MISSING = "only in the old file"


REGRESSIONS = (Verdict.FAILED, Verdict.SLOWER)
LISTED = (*REGRESSIONS, Verdict.FASTER, Verdict.MENDED, Verdict.UNCHECKED, Verdict.ELSEWHERE)


@dataclass(frozen=True)
class Change:
    case: Result
    old: Result | None
    new: Result | None
    verdict: Verdict
    time_change: float | None = None  # 0.1 where a call takes 10% longer
    allowed: float | None = None

    @property
    def rates(self) -> list[float | None]:
        """Old and new, in 10^9 a second."""
        pair = (self.old, self.new)
        return [r.ours.rate(r.problem.work / 1e9) if r else None for r in pair]


def spread_of(result: Result, which: str) -> float:
    if result.ours.spread is None:
        case = f"{result.ours.function} at {size_text(result.problem)} in the {which} file"
        raise UserError(f"{case} has no spread, or one that is not a number such as 0.02")
    return result.ours.spread


def scatter_of(repeats: list[Result]) -> float:
    """The range of a case's times at the latest one's commit."""
    alike = (r.ours for r in repeats if r.environment == repeats[-1].environment)
    times = [ours.seconds for ours in alike if ours.seconds > 0 and not ours.failed]
    return max(times) / min(times) - 1


def baseline_ratio(old: Result, new: Result) -> float:
    """The baseline's code is the same in both runs, so a change in its time is the machine's."""
    if old.main_baseline == CPU_LIBRARY and old.environment.backend in GPU_BACKENDS:
        return 1  # the host's speed says nothing of the device's
    before, after = old.baseline(old.main_baseline), new.baseline(old.main_baseline)
    if before and after and before.rate(1) and after.rate(1):
        return after.seconds / before.seconds
    return 1


def change_of(repeats: list[Result], new: Result, threshold: float) -> Change:
    old = repeats[-1]
    if new.ours.failed:
        return Change(new, old, new, Verdict.FAILED)
    if old.ours.failed:
        is_checked = new.ours.verdict == "ok"
        return Change(new, old, new, Verdict.MENDED if is_checked else Verdict.UNCHECKED)
    if old.ours.seconds == 0 or new.ours.seconds == 0:
        return Change(new, old, new, Verdict.SAME)
    ratio, machine = new.ours.seconds / old.ours.seconds, baseline_ratio(old, new)
    spread = spread_of(old, "old") + spread_of(new, "new")
    noise = max(SPREADS * spread, scatter_of(repeats), threshold)
    if ratio >= 1:
        limit = (1 + noise) * max(machine, 1)
        verdict = Verdict.SLOWER if ratio > limit else Verdict.SAME
    else:
        limit = min(machine, 1) / (1 + noise)
        verdict = Verdict.FASTER if ratio < limit else Verdict.SAME
    return Change(new, old, new, verdict, ratio - 1, limit - 1)


def beside(old: Result, new: Result) -> Change:
    """Another machine's time is no regression, and its failure was not mended."""
    verdict = Verdict.FAILED if new.ours.failed else Verdict.ELSEWHERE
    ratio = new.ours.seconds / old.ours.seconds if old.ours.rate(1) and new.ours.rate(1) else None
    return Change(new, old, new, verdict, None if ratio is None else ratio - 1)


def places_text(results: list[Result]) -> str:
    def text(result: Result) -> str:
        e = result.environment
        return f"{e.device}{f' with {e.threads_text}' if result.threads else ''} ({e.backend})"

    return " and ".join(dict.fromkeys(map(text, results)))


def require_one_place(results: list[Result], which: str) -> None:
    if len(by_device(results)) > 1:
        raise UserError(
            "--across-machines takes one machine in each file, "
            f"but the {which} one is from {places_text(results)}"
        )


def changes_of(
    old: list[Result], new: list[Result], threshold: float, across_machines: bool
) -> list[Change]:
    """Failures first, and then the largest losses."""
    if across_machines:
        require_one_place(old, "old")
        require_one_place(new, "new")
    # A file of format 1 may have had any number of threads.
    by_threads = all(any(r.environment.threads for r in results) for results in (old, new))
    before, after = (by_case(results, not across_machines, by_threads) for results in (old, new))
    if not before.keys() & after.keys():
        if not by_case(old, by_place=False).keys() & by_case(new, by_place=False).keys():
            raise UserError("the files share no case with the same function, size and options")
        raise UserError(
            f"the old file is from {places_text(old)}, and the new one from {places_text(new)}; "
            "--across-machines sets them side by side"
        )
    changes = []
    for key, (*_, latest) in after.items():
        if key in before and across_machines:
            changes.append(beside(before[key][-1], latest))
        elif key in before:
            changes.append(change_of(before[key], latest, threshold))
        else:
            verdict = Verdict.FAILED if latest.ours.failed else Verdict.ADDED
            changes.append(Change(latest, None, latest, verdict))
    missing = (repeats[-1] for key, repeats in before.items() if key not in after)
    changes += (Change(result, result, None, Verdict.MISSING) for result in missing)
    order = list(Verdict)
    return sorted(changes, key=lambda c: (order.index(c.verdict), -abs(c.time_change or 0)))


def change_row(change: Change) -> list[str]:
    problem = change.case.problem
    rates = (
        "-" if rate is None else f"{three_digits(rate)} G{problem.work_unit}/s"
        for rate in change.rates
    )
    shares = ("-" if s is None else f"{s:+.1%}" for s in (change.time_change, change.allowed))
    case = (change.case.ours.function, size_text(problem), unusual_options(problem) or "-")
    verdict = FAILED if change.verdict is Verdict.FAILED else change.verdict.value
    return [*map(escaped, (*case, *rates, *shares)), verdict]


def comparison_of(changes: list[Change], across_machines: bool) -> Document:
    counts = Counter(change.verdict for change in changes)
    lines = [
        "Cases: " + ", ".join(f"{count} {v.value}" for v, count in counts.items()) + ".",
        "Old: " + provenance(change.old for change in changes if change.old),
        "New: " + provenance(change.new for change in changes if change.new),
    ]
    pairs = ((c.old, c.new) for c in changes if c.old and c.new)
    if any(
        (old.threads or new.threads) and None in (old.environment.threads, new.environment.threads)
        for old, new in pairs
    ):
        lines.append("One file does not record the host's threads, which may explain a change.")
    heading = ["Function", "Size", "Options", "Old", "New", "Time", "Noise", "Verdict"]
    listed = [change for change in changes if change.verdict in LISTED]
    rows = list(map(change_row, listed))
    if len({change.case.environment.place for change in changes}) > 1 and not across_machines:
        heading.insert(0, "Device")
        for row, change in zip(rows, listed, strict=True):
            row.insert(0, escaped(places_text([change.case])))
    return Document([Section("Comparison", "\n".join(lines), Table(heading, rows), [])])


def change_record(change: Change) -> Record:
    old_rate, new_rate = change.rates
    return {
        **case_record(change.case),
        "unit": f"G{change.case.problem.work_unit}/s",
        "old_rate": old_rate,
        "new_rate": new_rate,
        "time_change": change.time_change,
        "noise": change.allowed,
        "verdict": change.verdict.value,
    }
