"""The suites whose sizes suit each back end. They have no targets.

No two share a size, and none has a power of two, so that a result appears in one suite only.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from perf.named_suites import NAMED_SUITES
from perf.routines import GROUPS, IN_HOST_MEMORY, ROUTINES, Cost, Routine
from perf.suites import Cell, Row, Suite

PRESET_NAMES = ("quick", "curves", "routines", "published")
# The named suites whose figures no preset has.
PUBLISHED = (
    *("real-data", "dominant", "refused", "accuracy", "square", "fast-update", "thin", "half"),
    *("dsgesv", "eigen", "julia", "julia-cpu"),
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
        series(doubling(500, 6), (*doubling(250, 6), 12000, 16000), BATCHED_CURVE),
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


def row_of(label: str, routine: Routine, n: int, scale: Scale, beside_cpu: bool = False) -> Row:
    samples = 3 if beside_cpu or (routine.cost is Cost.CUBIC and n >= 8000) else 5

    def cell(x: str) -> Cell:
        is_batch = routine.cost is Cost.BATCHED
        case = (
            routine.batch(x, n, scale.batch_bytes, samples)
            if is_batch
            else routine.case(x, n, samples)
        )
        return Cell((replace(case, flags=case.flags + ("--lapack",) * beside_cpu),))

    return Row(label, {x: cell(x) for x in routine.types})


def quick(backend: str, scale: Scale) -> Iterator[Suite]:
    rows = [
        row_of(f"{label}, {n}", routine, n, scale)
        for label, routine in ROUTINES.items()
        if routine.is_quick
        for n in scale.quick[routine.cost]
    ]
    subject = "The main `magma_` routines on squares,"
    yield Suite("quick", "A quick look", subject, rows, backend=backend)


def curves(backend: str, scale: Scale, runs_cpu: bool) -> Iterator[Suite]:
    for routine in (routine for routine in ROUTINES.values() if routine.curve):
        largest = scale.largest_beside_cpu.get(routine.cost, 0) if runs_cpu else 0
        rows = [row_of(str(n), routine, n, scale, n <= largest) for n in scale.curves[routine.cost]]
        shapes = "batches of unpadded squares" if routine.cost is Cost.BATCHED else "squares"
        subject = f"`{routine.name('X')}` on {shapes},"
        yield Suite("curves", f"{routine.curve} by size", subject, rows, backend=backend)


def every_routine(backend: str, scale: Scale) -> Iterator[Suite]:
    for title, routines in GROUPS.items():
        sizes = ((routine, scale.routines[routine.cost]) for routine in routines)
        rows = [row_of(f"{routine.label}, {n}", routine, n, scale) for routine, n in sizes]
        subject = "Each routine at the n given,"
        if routines is IN_HOST_MEMORY and backend == "cuda":
            subject += " with transfers from pageable memory that cuSOLVER's time does not have,"
        yield Suite("routines", f"{title} at one size", subject, rows, backend=backend)


def published(backend: str, scale: Scale, runs_cpu: bool) -> Iterator[Suite]:
    """The tables at one size have only the routines that no other table has."""
    by_size = list(curves(backend, scale, runs_cpu))
    named = {suite.name: suite for suite in NAMED_SUITES if suite.backend == backend}
    chosen = (named[name].without_targets() for name in PUBLISHED if name in named)
    others = [replace(suite, ops=suite.ops[:1]) for suite in chosen]
    shown = {case.function for suite in (*by_size, *others) for case in suite.cases()}
    yield from by_size
    for suite in every_routine(backend, scale):
        rows = [row for row in suite.rows if any(c.function not in shown for c in row.cases())]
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
