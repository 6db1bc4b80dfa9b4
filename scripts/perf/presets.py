"""Suites without targets, at sizes that suit each back end.

No two share a size, and none has a power of two, so that a result appears in one suite only.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from perf.blas_suites import ELEMENT_BYTES, BlasSuite, Call, Cell, Figure, Row
from perf.families import BY_LABEL, FAMILIES, IN_HOST_MEMORY, Cost, Family

PRESET_NAMES = ("quick", "curves", "routines")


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

QUICK = ("gemm", "syrk", "trsm", "gemv", "getrf_gpu", "potrf_gpu", "geqrf_gpu", "gemm_batched")
CURVES = {
    "gemm": "Matrix product",
    "syrk": "Symmetric rank-k update",
    "trsm": "Triangular solve",
    "gemv": "Matrix times vector",
    "symv": "Symmetric matrix times vector",
    "getrf_gpu": "LU",
    "potrf_gpu": "Cholesky",
    "geqrf_gpu": "QR",
    "gemm_batched": "Batched products",
    "getrf_batched": "Batched LU",
    "potrf_batched": "Batched Cholesky",
}


def row_of(label: str, family: Family, n: int, scale: Scale, beside_cpu: bool = False) -> Row:
    def sized(x: str, call: Call) -> Call:
        is_long = beside_cpu or (family.cost is Cost.CUBIC and n >= 8000)
        call = replace(call, n=n, samples=3 if is_long else 5, beside_cpu=beside_cpu)
        if family.cost is not Cost.BATCHED:
            return call
        return replace(call, batch=max(scale.batch_bytes // (n * n * ELEMENT_BYTES[x]), 2), align=1)

    return Row(label, {x: Cell((sized(x, call),)) for x, call in family.calls.items()})


def function_of(family: Family) -> str:
    return family.calls["s"].function.replace("_s", "_X", 1)


def suites_of(backend: str, scale: Scale, runs_cpu: bool) -> Iterator[BlasSuite]:
    def suite(name: str, title: str, subject: str, rows: list[Row]) -> BlasSuite:
        return BlasSuite(name, title, subject, Figure.RATE, tuple(rows), backend, rival="")

    rows = [
        row_of(f"{family.label}, {n}", family, n, scale)
        for family in map(BY_LABEL.__getitem__, QUICK)
        for n in scale.quick[family.cost]
    ]
    yield suite("quick", "A quick look", "The main `magma_` routines on squares,", rows)

    for label, title in CURVES.items():
        family = BY_LABEL[label]
        largest = scale.largest_beside_cpu.get(family.cost, 0) if runs_cpu else 0
        rows = [row_of(str(n), family, n, scale, n <= largest) for n in scale.curves[family.cost]]
        shapes = "batches of unpadded squares" if family.cost is Cost.BATCHED else "squares"
        yield suite("curves", f"{title} by size", f"`{function_of(family)}` on {shapes},", rows)

    for title, families in FAMILIES.items():
        sizes = ((family, scale.routines[family.cost]) for family in families)
        rows = [row_of(f"{family.label}, {n}", family, n, scale) for family, n in sizes]
        subject = "Each routine at the n given,"
        if families is IN_HOST_MEMORY and backend == "cuda":
            subject += " with transfers from pageable memory that cuSOLVER's time does not have,"
        yield suite("routines", f"{title} at one size", subject, rows)


def preset_suites(runs_cpu: bool = True) -> list[BlasSuite]:
    """Those of every back end. A preset has a suite for each of its tables."""
    return [
        suite for backend, scale in SCALES.items() for suite in suites_of(backend, scale, runs_cpu)
    ]
