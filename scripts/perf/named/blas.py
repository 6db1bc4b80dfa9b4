"""The suites of the BLAS layer and of batched products."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from perf.cases import Case
from perf.named.rows import LARGE, batch, beside, row, square, variant
from perf.routines import LEVEL_1, LEVEL_2, LEVEL_3, ROUTINES, Routine
from perf.suites import Cell, Figure, Row, Suite


def lowest(routine: Routine, sizes: Sequence[int], **options: str) -> Row:
    def case(x: str, n: int) -> Case:
        return routine.case(x, n, 3 if n >= 8192 and routine in LARGE else 7, **options)

    cells = {x: Cell(tuple(case(x, n) for n in sizes), 0.95) for x in routine.types}
    return Row(", ".join((routine.label, *options.values())), cells)


def lowest_suite(level: int, sizes: str, rows: Iterable[Row]) -> Suite:
    title, subject = f"Level {level} at every size", f"The `magma_` routines {sizes}:"
    return Suite(f"sweep{level}", title, subject, list(rows), Figure.LOWEST_SPEEDUP)


def batch_suite(name: str, title: str, routine: Routine) -> Suite:
    rows = [
        batch(routine, n, *((0, 1.5) if n < 8 else (0.97, 2.3) if n <= 64 else (1.0, 0)))
        for n in (4, 8, 9, 16, 23, 32, 33, 48, 63, 64, 128)
    ]
    subject = f"`{routine.name('X')}` on unpadded squares, with 256 MiB in each operand,"
    return Suite(name, title, subject, rows, Figure.BANDWIDTH)


def variable(form: str, version: int) -> Row:
    routine = variant("gemm_vbatched", f"magmablas_Xgemm_{form}", version)
    sized = row(form, "sdcz", lambda x: replace(routine.batch(x, 32, 2**28), extents=(64,)), 0.7)
    return beside(sized, lambda case: ROUTINES["gemm_batched"].batch(case.type, 32, 2**28))


SIZES = (1024, 2048, 4096, 8192)
AT_SIZES = "at n = 1024, 2048, 4096 and 8192"

BLAS_SUITES = (
    Suite(
        "level3",
        "Level 3",
        "The `magma_` routines on squares,",
        [
            *(
                square(stem, n, (2.6, 1.25, 3.0, 2.0))
                for stem in ("syrk", "herk", "symm", "hemm")
                for n in (8192, 16384)
            ),
            square("trsm", 8192, 1.3, types="d"),
            *(square(stem, 16384, (2.0, 1.15, 2.3, 1.6)) for stem in ("trsm", "trmm")),
        ],
    ),
    Suite(
        "symv",
        "Symmetric and Hermitian matrix times vector",
        "The `magma_` routines, counting the triangle once,",
        [square(stem, n, rate=2.5) for stem in ("symv", "hemv") for n in (8192, 16384)],
        Figure.BANDWIDTH,
    ),
    lowest_suite(
        1,
        "on vectors of 1024, 8192 and 2^24 entries",
        (lowest(routine, (1024, 8192, 2**24)) for routine in LEVEL_1),
    ),
    lowest_suite(
        2, AT_SIZES, (lowest(LEVEL_2[0], SIZES, op="T"), *(lowest(r, SIZES) for r in LEVEL_2))
    ),
    lowest_suite(3, AT_SIZES, (lowest(r, SIZES) for r in LEVEL_3 if "gemm" not in r.label)),
    Suite(
        "auxiliary",
        "Auxiliary routines",
        "The `magmablas_` routines on squares,",
        [square(stem, 8192, rate=2.5) for stem in ("transpose", "lacpy", "geadd", "laset")]
        + [square("lange", 8192, rate=2.5, norm=x) for x in ("one", "inf", "max", "frobenius")],
        Figure.BANDWIDTH,
    ),
    batch_suite("batched", "Batched gemm by pointer array", ROUTINES["gemm_batched"]),
    batch_suite(
        "strided", "Batched gemm by stride", variant("gemm_batched", "magmablas_X*_strided", 2)
    ),
    Suite(
        "vbatched",
        "Batched gemm with variable sizes",
        "`magmablas_Xgemm_vbatched` with m, n and k uniform in 1 to 64,",
        (variable("vbatched", 1), variable("vbatched_max_nocheck", 4)),
        Figure.BANDWIDTH,
        beside="the rate at a fixed n = 32",
    ),
)
