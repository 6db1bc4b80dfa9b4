"""Pieces of text that every table uses."""

import math
from collections.abc import Iterable, Sequence

from perf.document import escaped
from perf.results import Environment, Outcome, Problem, Result

FAILED = "**failed**"
SCALES = {"G": 1e9, "T": 1e12}


def three_digits(value: float) -> str:
    decimals = max(2 - math.floor(math.log10(value)), 0) if 0 < value < math.inf else 0
    return f"{value:.{decimals}f}"


def extents_text(extents: Sequence[int]) -> str:
    return " x ".join(map(str, extents))


def check_text(outcome: Outcome) -> str:
    return FAILED if outcome.failed else outcome.verdict


def speedup_text(speedup: float | None, baseline: Outcome | None) -> str:
    if speedup is not None:
        return f"{speedup:.2f}x"
    return "baseline failed" if baseline and baseline.failed else "no baseline"


def fallback_text(ours: Outcome) -> str:
    share = ours.number("fallback")
    return "-" if share is None else f"{100 * share:.3g}%"


def roundoffs_text(result: Result, outcome: Outcome | None, measure: str) -> str:
    roundoff = 2.0**-53 if result.problem.routine[0] in "dz" else 2.0**-24
    error = outcome.number(measure) if outcome else None
    return "-" if error is None else three_digits(error / roundoff)


def rate_unit(result: Result) -> tuple[float, str]:
    """The size and name of a unit that suits the back end."""
    prefix = "T" if result.environment.backend == "cuda" else "G"
    unit = result.problem.work_unit
    name = {"flop": "FLOP", "byte": "B"}.get(unit, unit)
    return SCALES[prefix], f"{prefix}{name}/s"


def size_text(problem: Problem) -> str:
    shape = extents_text(problem.shape)
    return shape if problem.batch is None else f"{problem.batch} of {shape}"


def provenance(results: Iterable[Result]) -> str:
    def sentence(e: Environment) -> str:
        host = f"host {e.processor or 'unknown'} with {e.threads_text}; " if e.threads else ""
        details = f"{e.backend} back end; {host}{e.versions}; commit {e.commit}"
        return escaped(f"Measured on {e.device} ({details}).")

    return " ".join(map(sentence, dict.fromkeys(result.environment for result in results)))
