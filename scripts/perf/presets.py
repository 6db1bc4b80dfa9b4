"""The suites whose sizes suit each back end. They have no targets.

No two share a size, and none has a power of two, so that a result appears in one suite only.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from perf.cases import Case
from perf.named.shapes import TALL_QR
from perf.named_suites import NAMED_SUITES
from perf.routines import GROUPS, IN_HOST_MEMORY, ROUTINES, Cost, Routine
from perf.suites import Cell, Row, Suite

PRESET_NAMES = ("quick", "curves", "routines", "published")
# The named suites whose figures no preset has.
PUBLISHED = (
    *("real-data", "dominant", "refused", "accuracy", "square", "fast-update", "thin", "extreme"),
    *("tall-qr", "half", "dsgesv", "julia", "julia-cpu"),
)


@dataclass(frozen=True)
class Scale:
    """The values of n for one back end, by preset."""

    quick: dict[Cost, tuple[int, ...]]
    curves: dict[Cost, tuple[int, ...]]
    routines: dict[Cost, int]
    batch_bytes: int  # in each operand
    largest_beside_cpu: dict[Cost, int]  # the CPU would take minutes over a GPU's sizes


def by_cost(*sizes: int) -> dict[Cost, int]:
    return dict(zip(Cost, sizes, strict=True))


def series(
    quadratic: tuple[int, ...], cubic: tuple[int, ...], batched: tuple[int, ...]
) -> dict[Cost, tuple[int, ...]]:
    return {Cost.QUADRATIC: quadratic, Cost.CUBIC: cubic, Cost.BATCHED: batched}


def doubling(first: int, count: int) -> tuple[int, ...]:
    return tuple(first << step for step in range(count))


BATCHED_CURVE = (6, 10, 20, 30, 60, 120)
SCALES = {
    "cuda": Scale(
        series(doubling(2400, 3), doubling(1200, 3), doubling(12, 3)),
        series(doubling(500, 6), doubling(250, 7), (*BATCHED_CURVE, *doubling(250, 3))),
        by_cost(20_000_000, 6000, 3000, 28, 100),
        2**27,
        {Cost.QUADRATIC: 8000, Cost.CUBIC: 2000},
    ),
    "opencl": Scale(
        series(doubling(600, 3), doubling(300, 3), doubling(12, 3)),
        series(doubling(250, 6), doubling(250, 5), BATCHED_CURVE),
        by_cost(2_000_000, 1500, 750, 28, 100),
        2**20,
        {Cost.QUADRATIC: 8000, Cost.CUBIC: 2000},
    ),
    "cpu": Scale(
        series(doubling(192, 3), doubling(96, 3), doubling(12, 3)),
        series(doubling(250, 5), doubling(125, 5), BATCHED_CURVE),
        by_cost(1_000_000, 1500, 300, 28, 100),
        2**20,
        {},
    ),
    "reference": Scale(
        series(doubling(36, 3), doubling(18, 3), doubling(3, 3)),
        series(doubling(25, 4), doubling(25, 3), (5, 10, 20, 40)),
        by_cost(10_000, 150, 60, 14, 10),
        2**15,
        {},
    ),
}
BACKENDS = tuple(SCALES)


def samples_of(routine: Routine, n: int, beside_cpu: bool) -> int:
    if n >= {Cost.CUBIC: 8000, Cost.BATCHED: 500}.get(routine.cost, math.inf):
        return 2
    return 3 if beside_cpu or routine.largest or (routine.cost is Cost.CUBIC and n >= 3000) else 5


def cells_of(routine: Routine, n: int, scale: Scale, beside_cpu: bool = False) -> dict[str, Cell]:
    samples = samples_of(routine, n, beside_cpu)

    def cell(x: str) -> Cell:
        is_batch = routine.cost is Cost.BATCHED
        case = (
            routine.batch(x, n, scale.batch_bytes, samples)
            if is_batch
            else routine.case(x, n, samples)
        )
        return Cell((replace(case, flags=case.flags + ("--lapack",) * beside_cpu),))

    return {x: cell(x) for x in routine.types}


def row_of(routine: Routine, n: int, scale: Scale) -> Row:
    return Row(f"{routine.label}, {n}", cells_of(routine, n, scale))


def quick(backend: str, scale: Scale) -> Iterator[Suite]:
    rows = [
        row_of(routine, n, scale)
        for routine in ROUTINES.values()
        if routine.is_quick
        for n in scale.quick[routine.cost]
    ]
    subject = "The main `magma_` routines on squares,"
    yield Suite("quick", "A quick look", subject, rows, backend=backend)


def curve_rows(routines: Sequence[Routine], scale: Scale, runs_cpu: bool) -> Iterator[Row]:
    """The routines have different types, and so share the rows."""
    first = routines[0]
    largest_beside_cpu = scale.largest_beside_cpu.get(first.cost, 0) if runs_cpu else 0
    if first.largest:
        largest_beside_cpu //= 4
    for n in scale.curves[first.cost]:
        if first.bounded(n) == n:
            parts = (cells_of(routine, n, scale, n <= largest_beside_cpu) for routine in routines)
            yield Row(str(n), {x: cell for cells in parts for x, cell in cells.items()})


def curves(backend: str, scale: Scale, runs_cpu: bool) -> Iterator[Suite]:
    for title in dict.fromkeys(routine.curve for routine in ROUTINES.values() if routine.curve):
        routines = [routine for routine in ROUTINES.values() if routine.curve == title]
        names = " and ".join(f"`{routine.name('X')}`" for routine in routines)
        shapes = "batches of unpadded squares" if routines[0].cost is Cost.BATCHED else "squares"
        rows = list(curve_rows(routines, scale, runs_cpu))
        yield Suite("curves", f"{title} by size", f"{names} on {shapes},", rows, backend=backend)


def every_routine(backend: str, scale: Scale) -> Iterator[Suite]:
    for title, routines in GROUPS.items():
        rows = [row_of(r, r.bounded(scale.routines[r.cost]), scale) for r in routines]
        subject = "Each routine at the n given,"
        if routines is IN_HOST_MEMORY and backend == "cuda":
            subject += " with transfers from pageable memory that cuSOLVER's time does not have,"
        yield Suite("routines", f"{title} at one size", subject, rows, backend=backend)


def as_published(suite: Suite) -> Suite:
    if suite is TALL_QR:
        # The host takes seconds to check each, as threads cannot share a reflector.
        rows = [Row(row.label, {"d": row.cells["d"]}) for row in suite.rows[:-1]]
        suite = replace(suite, rows=rows)
    return replace(suite.without_targets(), ops=suite.ops[:1])


def job_of(case: Case) -> tuple[str, str | None]:
    return case.function, dict(case.options).get("jobz")


def published(backend: str, scale: Scale, runs_cpu: bool) -> Iterator[Suite]:
    """The tables at one size have only the routines that no other table has on squares."""
    by_size = list(curves(backend, scale, runs_cpu))
    named = {suite.name: suite for suite in NAMED_SUITES if suite.backend == backend}
    others = [as_published(named[name]) for name in PUBLISHED if name in named]
    cases = (case for suite in (*by_size, *others) for case in suite.cases())
    shown = {job_of(case) for case in cases if len(case.extents) == 1}
    yield from by_size
    for suite in every_routine(backend, scale):
        rows = [row for row in suite.rows if any(job_of(c) not in shown for c in row.cases())]
        yield replace(suite, rows=rows)
    yield from others


def preset_suites(name: str, backend: str, runs_cpu: bool = True) -> Iterator[Suite]:
    """A preset has a suite for each of its tables."""
    scale = SCALES[backend]
    return {
        "quick": quick(backend, scale),
        "curves": curves(backend, scale, runs_cpu),
        "routines": every_routine(backend, scale),
        "published": published(backend, scale, runs_cpu),
    }[name]
