"""What the named suites build their rows from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from perf.cases import Case
from perf.routines import LEVEL_3, ROUTINES, Routine
from perf.suites import Cell, Row

# One for all types, or one for each of s, d, c and z.
Target = float | Sequence[float]

LARGE = (*LEVEL_3, *(ROUTINES[f"{stem}_gpu"] for stem in ("getrf", "potrf", "geqrf")))


def variant(label: str, function: str, version: int) -> Routine:
    return replace(ROUTINES[label], function=function, version=version)


def row(
    label: object,
    types: str,
    case: Callable[[str], Case],
    speedup: Target = 0,
    rate: Target = 0,
    error_ratio: float = 0,
) -> Row:
    def of(target: Target, x: str) -> float:
        return target["sdcz".index(x)] if isinstance(target, Sequence) else target

    cells = {x: Cell((case(x),), of(speedup, x), of(rate, x), error_ratio) for x in types}
    return Row(str(label), cells)


def square(
    label: str, n: int, speedup: Target = 0, rate: float = 0, types: str = "", **options: str
) -> Row:
    routine = ROUTINES[label]
    samples = 7 if n < 8192 or routine not in LARGE else 3
    return row(
        ", ".join((label, str(n), *options.values())),
        types or routine.types,
        lambda x: routine.case(x, n, samples, **options),
        speedup,
        rate,
    )


def batch(routine: Routine, n: int, speedup: Target, rate: float, types: str = "sdcz") -> Row:
    """With 256 MiB in each operand, which is far more than the cache holds."""
    return row(n, types, lambda x: routine.batch(x, n, 2**28), speedup, rate)


def with_flags(rows: Iterable[Row], *flags: str) -> list[Row]:
    def flagged(cell: Cell) -> Cell:
        return replace(cell, cases=tuple(replace(c, flags=(*c.flags, *flags)) for c in cell.cases))

    return [Row(r.label, {x: flagged(cell) for x, cell in r.cells.items()}) for r in rows]


def beside(base: Row, other: Callable[[Case], Case]) -> Row:
    return Row(base.label, {x: replace(c, beside=other(c.cases[0])) for x, c in base.cells.items()})
