"""Writes one line of CSV for each case, with numbers that a spreadsheet can compute with."""

import csv
import io
from collections.abc import Iterable

from perf.document import one_line
from perf.results import CPU_LIBRARY, Outcome, Result

Record = dict[str, str | int | float | None]


def cell_of(value: str | int | float | None) -> str:
    if isinstance(value, str):
        text = one_line(value)
        # A spreadsheet would run such a cell as a formula.
        return "'" + text if text.startswith(tuple("=+-@'")) else text
    if value is None:
        return ""
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def csv_of(records: Iterable[Record]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for number, record in enumerate(records):
        if number == 0:
            writer.writerow(record)
        writer.writerow(map(cell_of, record.values()))
    return text.getvalue()


def case_record(result: Result) -> Record:
    problem = result.problem
    return {
        "backend": result.environment.backend,
        "device": result.environment.device,
        "function": result.ours.function,
        **dict(zip("mnk", problem.extents, strict=True)),
        "batch": problem.batch,
        "options": problem.options_text,
    }


def result_record(result: Result) -> Record:
    def rate(outcome: Outcome | None) -> float | None:
        return outcome.rate(result.problem.work / 1e9) if outcome else None

    baseline, measure = result.baseline(), result.error_measure
    return {
        **case_record(result),
        "unit": f"G{result.problem.work_unit}/s",
        "rate": rate(result.ours),
        "rival": result.main_baseline,
        "rival_rate": rate(baseline),
        "speedup": result.speedup(),
        "cpu_rate": rate(result.baseline(CPU_LIBRARY)),
        "error_measure": measure,
        "error": result.ours.number(measure),
        "rival_error": baseline.number(measure) if baseline else None,
        "check": result.ours.verdict,
        "rival_check": baseline.verdict if baseline else None,
        "commit": "git:" + result.environment.commit,
        "processor": result.environment.processor,
        "threads": result.environment.threads,
    }
