"""The suites of Hermitian eigenproblems."""

from functools import partial

from perf.cases import Case
from perf.named.rows import Target, row, variant
from perf.routines import ROUTINES
from perf.suites import Row, Suite


def eigen_row(stem: str, label: str, n: int, speedup: Target) -> Row:
    def case(x: str) -> Case:
        routine = ROUTINES[("sy" if x in "sd" else "he") + stem]
        return routine.case(x, n, 7 if n < 4096 else 3 if n < 16384 else 2)

    return row(f"{label}, {n}", "sdcz", case, speedup)


def lowest_tenth(n: int) -> Row:
    def case(x: str) -> Case:
        stem = "syevd" if x in "sd" else "heevd"
        return variant(f"{stem}_gpu", f"gabbro_X{stem}x", 7).case(x, n, 3, fraction="0,0.1")

    return row(f"lowest tenth, {n}", "sdcz", case)


EIGEN_SIZES = (1024, 2048, 8192)
EIGEN_SUITES = (
    Suite(
        "eigen",
        "Hermitian eigenproblems by size",
        "`gabbro_Xsyevd` with vectors and without, `gabbro_Xsygvd` and `gabbro_Xsyevdx`,",
        (
            *(eigen_row("evd_gpu", "vectors", n, 1.5) for n in (64, 128, 256, 512)),
            *(eigen_row("evd_gpu", "vectors", n, 1.6) for n in (1024, 2048)),
            eigen_row("evd_gpu", "vectors", 4096, 1.7),
            eigen_row("evd_gpu", "vectors", 8192, (2.5, 2.5, 2.2, 2.5)),
            *map(partial(eigen_row, "evd_gpu, values", "values"), EIGEN_SIZES, (1.6, 1.6, 4)),
            *map(partial(eigen_row, "gvd", "generalized"), EIGEN_SIZES, (1.5, 1.5, 2.3)),
            lowest_tenth(8192),
        ),
    ),
    Suite(
        "eigen-huge",
        "The largest Hermitian eigenproblems",
        "`gabbro_Xsyevd` with vectors and without,",
        (
            eigen_row("evd_gpu", "vectors", 16384, (3.2, 3.2, 3.2, 3.0)),
            eigen_row("evd_gpu, values", "values", 16384, 7),
        ),
    ),
)
