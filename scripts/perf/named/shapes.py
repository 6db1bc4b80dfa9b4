"""The suites of shapes far from a square, and of batches of very small or large items."""

from perf.cases import Case
from perf.cells import extents_text
from perf.named.gemm import OWN_GEMM
from perf.named.rows import Target, batch, row
from perf.routines import ROUTINES, Routine
from perf.suites import Row, Suite


def in_double(speedup: float) -> Target:
    return (0, speedup, 0, 0)


def tall(m: int, n: int, speedup: float, types: str = "sdcz") -> Row:
    qr = ROUTINES["geqrf_gpu"]
    return row(extents_text((m, n)), types, lambda x: qr.case(x, (m, n), 2), in_double(speedup))


def batch_suite(name: str, title: str, label: str, speedups: dict[int, float]) -> Suite:
    routine = ROUTINES[label]
    rows = [batch(routine, n, in_double(speedup), 0) for n, speedup in speedups.items()]
    return Suite(name, title, f"`{routine.name('X')}` on 256 MiB of unpadded squares,", rows)


def extreme(routine: Routine, size: tuple[int, ...], speedup: float, types: str = "sdcz") -> Row:
    # Padding a few rows to 32 would measure another pattern of access.
    def case(x: str) -> Case:
        return routine.case(x, size, 5, align="1")

    return row(f"{routine.label}, {extents_text(size)}", types, case, in_double(speedup))


TALL_QR = Suite(
    "tall-qr",
    "QR of tall matrices",
    "`magma_Xgeqrf2_gpu`",
    (
        tall(10**6, 64, 3.4),
        tall(10**6, 256, 3.4),
        tall(10**5, 1024, 3.0),
        tall(50000, 8192, 2.2, "d"),
    ),
)
SHAPE_SUITES = (
    TALL_QR,
    batch_suite("geqrf-batched", "Batched QR", "geqrf_batched", {64: 5.0, 128: 7.0, 256: 10.0}),
    batch_suite(
        "getrf-batched-ends",
        "Batched LU of the smallest and largest orders",
        "getrf_batched",
        {3: 1.0, 4: 1.0, 256: 4.0, 512: 5.0, 1024: 6.0},
    ),
    Suite(
        "extreme",
        "Extreme shapes",
        "`magma_Xtrmm` from the left and `magmablas_Xgemm`, unpadded,",
        (
            *(
                extreme(ROUTINES["trmm"], size, 0.95)
                for size in ((20000, 2), (20000, 16), (8, 10**7))
            ),
            *(extreme(OWN_GEMM, (8192, 8192, k), 0.95, "d") for k in (64, 96, 128)),
            *(
                extreme(OWN_GEMM, size, 0.9)
                for size in ((3_000_000, 5, 7), (20, 2_000_000, 20), (5, 7, 3_000_000))
            ),
        ),
    ),
)
