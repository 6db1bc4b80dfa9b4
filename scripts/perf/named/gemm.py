"""The suites of products."""

from dataclasses import replace

from perf.cells import extents_text
from perf.named.rows import Target, beside, row, square, variant, with_flags
from perf.routines import ROUTINES, Routine, Size
from perf.suites import Cell, Figure, Row, Suite

OPS = ("NN", "NT", "TN")
MATRICES = (
    *("rand", "rands", "randn", "mild_tails", "heavy_tails"),
    *("graded", "opposed", "triangular", "special"),
)
PRODUCTS = (
    *("gauss_squared", "gauss_applied", "matern_applied", "covariance", "features", "density"),
    *("cholesky", "lu", "sparse_gram", "softmax", "near_identity", "local_kernel"),
)
OWN_GEMM = variant("gemm", "magmablas_Xgemm", 1)


def gemm(
    size: Size,
    speedup: Target = 0,
    rate: float = 0,
    error_ratio: float = 0,
    routine: Routine = OWN_GEMM,
    label: str = "",
    **options: str,
) -> Row:
    """`label` follows the size."""
    parts = (extents_text((size,) * 3 if isinstance(size, int) else size), label)
    return row(
        ", ".join(filter(None, parts)),
        "sdcz",
        lambda x: routine.case(x, size, 0, **options),
        speedup,
        rate,
        error_ratio,
    )


def default_suite(name: str, title: str, *rows: Row) -> Suite:
    return Suite(name, title, "`magmablas_Xgemm`", rows, Figure.RATE_AND_ERROR)


def native_suite(name: str, title: str, speedup: Target, *sizes: Size) -> Suite:
    rows = [gemm(size, speedup, matrix="rand", math="native") for size in sizes]
    return Suite(name, title, "`magmablas_Xgemm` with `--math native`,", rows, ops=OPS)


def thin(speedup: float, rate: float, routine: Routine) -> list[Row]:
    # Padding 16 rows to 32 would measure another pattern of access.
    return [
        gemm(size, speedup, rate, 0, routine, "unpadded", matrix="rand", align="1")
        for size in ((16, 16, 2**22), (2**22, 16, 16), (8192, 16, 8192))
    ]


def half(n: int) -> Row:
    plain, mixed = ROUTINES["hgemm"], variant("hgemm", "magma_hgemmx", 2)
    cells = {"hgemm": Cell((plain.case("h", n),), 0.97), "hgemmx": Cell((mixed.case("h", n),))}
    return Row(extents_text((n,) * 3), cells)


def by_matrix(n: int, matrix: str, error_ratio: float = 0, **options: str) -> Row:
    cells = gemm(n, 0, 0, error_ratio, OWN_GEMM, "", matrix=matrix, **options).cells
    return Row(f"`{matrix}`", cells)


FAST = {
    2048: (1.8, 0.95, 2.2, 1.2),
    4096: (2.8, 1.0, 3.2, 2.0),
    8192: (3.2, 1.3, 4.0, 2.5),
    16384: (3.3, 1.55, 4.5, 2.8),
}
NEAR_4096 = tuple(round(0.9 * target, 3) for target in FAST[4096])
NATIVE = (1.0, 0.95, 1.0, 0.95)

GEMM_SUITES = (
    default_suite(
        "fast",
        "Squares with default settings",
        *(gemm(n, targets, error_ratio=1) for n, targets in FAST.items()),
    ),
    default_suite(
        "varied",
        "Normal data, an odd size and other op pairs",
        gemm(4096, NEAR_4096, error_ratio=1, label="`randn`", matrix="randn"),
        gemm(4097, NEAR_4096, error_ratio=1, label="unpadded", align="1"),
        *(gemm(4096, NEAR_4096, error_ratio=1, label=op, op=op) for op in ("NT", "TN", "CC")),
    ),
    default_suite(
        "fast-update",
        "Short k with default settings",
        gemm((8192, 8192, 512), (1.8, 0, 1.8, 0), error_ratio=1),
    ),
    Suite(
        "half",
        "Half precision",
        "`magma_hgemm` and `magma_hgemmx`",
        (half(4096), half(8192)),
        ops=OPS,
    ),
    Suite(
        "refused",
        "Input that the guard refuses",
        "`magmablas_Xgemm`",
        [
            beside(gemm(4096, 0.85, label=f"`{m}`", matrix=m), lambda c: c.changed(math="native"))
            for m in ("heavy_tails", "opposed")
        ],
        Figure.RATE_AND_FALLBACK,
        beside="`--math native`",
        ops=("NN",),
    ),
    Suite(
        "accuracy",
        "Errors",
        "`magmablas_Xgemm` at n = 4096",
        [by_matrix(4096, matrix, 1 if "rand" in matrix else 0) for matrix in MATRICES],
        Figure.ERRORS,
    ),
    native_suite("small", "Small squares in native mode", 0.85, 256, 512, 1024),
    native_suite("square", "Squares in native mode", NATIVE, 2048, 4096, 8192),
    native_suite("huge", "The largest square in native mode", NATIVE, 16384),
    Suite(
        "odd",
        "An odd size in native mode",
        "`magmablas_Xgemm` with `--math native`,",
        [
            gemm(4097, 1.1, label=label, matrix="rand", math="native", align=align)
            for label, align in (("", "32"), ("unpadded", "1"))
        ],
        ops=OPS,
    ),
    native_suite("update", "Short k in native mode", 0.95, (8192, 8192, 128), (8192, 8192, 512)),
    Suite(
        "thin",
        "Thin shapes",
        "`magmablas_Xgemm`",
        thin(0, 2.3, OWN_GEMM),
        Figure.BANDWIDTH,
        ops=OPS,
    ),
    Suite(
        "magma",
        "The fastest route",
        "`magma_Xgemm`",
        [
            gemm(size, 0.97, routine=ROUTINES["gemm"], matrix="rand")
            for size in (64, 256, 512, 1024, 2048, 4096, 4097, (8192, 8192, 128))
        ]
        + thin(0.97, 0, ROUTINES["gemm"]),
        ops=OPS,
    ),
    Suite(
        "cpu",
        "The cpu back end",
        "`magmablas_Xgemm`",
        with_flags(
            (gemm(n, 0.97, matrix="rand") for n in (512, 1024, 2048)), "--lapack", "--samples", "21"
        ),
        backend="cpu",
        ops=OPS,
    ),
    Suite(
        "real-data",
        "Realistic products",
        # With no C, which would hide the errors of small entries.
        "`magmablas_Xgemm` at n = 8192 with alpha 1 and beta 0",
        [by_matrix(8192, matrix, alpha="1", beta="0") for matrix in ("rands", *PRODUCTS)],
        Figure.RATES_AND_ERRORS,
    ),
    Suite(
        "dominant",
        "Level 3 with a dominant diagonal",
        "The `magma_` routines on uniform squares with n + 1 on the diagonal,",
        [
            replace(square(stem, n, types="d", matrix="dominant"), label=f"{stem}, {n}")
            for stem in ("syrk", "symm")
            for n in (8192, 16384)
        ],
    ),
)
