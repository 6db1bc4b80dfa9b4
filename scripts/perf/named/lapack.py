"""The suites of factorizations."""

from dataclasses import replace

from perf.cases import ELEMENT_BYTES, Case
from perf.named.rows import Target, batch, beside, row, square, variant
from perf.routines import ROUTINES, Routine
from perf.suites import Row, Suite


def factorization_suite(stem: str, *speedups: Target) -> Suite:
    routine = ROUTINES[f"{stem}_gpu"]

    def sized(n: int, samples: int, speedup: Target) -> Row:
        return row(n, "sdcz", lambda x: routine.case(x, n, samples), speedup)

    rows = list(map(sized, (2048, 8192, 16384), (7, 3, 2), speedups))
    return Suite(stem, routine.curve, f"`{routine.name('X')}` on squares,", rows)


def small_factorization_suite(stem: str, *rates: float) -> Suite:
    routine = ROUTINES[f"{stem}_batched"]
    rows = [batch(routine, 8 << step, 0, rate, "d") for step, rate in enumerate(rates)]
    subject = f"`{routine.name('d')}` on 256 MiB of unpadded squares,"
    return Suite(f"{stem}-batched", routine.curve, subject, rows)


def variable_factorization_suite(stem: str) -> Suite:
    routine = variant(f"{stem}_vbatched", "magma_X*_max_nocheck", 2)

    def at_mean(which: Routine, x: str, largest: int) -> Case:
        mean = largest // 2
        return which.batch(x, mean, min(2**29, 2**17 * mean**2 * ELEMENT_BYTES[x]), 3)

    def sized(n: int) -> Row:
        own = row(n, "sdcz", lambda x: replace(at_mean(routine, x, n), extents=(n,)), 0.6)
        return beside(own, lambda case: at_mean(ROUTINES[f"{stem}_batched"], case.type, n))

    return Suite(
        f"{stem}-vbatched",
        f"Batched {stem} with variable sizes",
        f"`{routine.name('X')}` on squares whose order is uniform from 1 to that given,",
        [sized(16 << step) for step in range(7)],
        beside="the rate at half that order, fixed",
    )


LAPACK_SUITES = (
    factorization_suite("getrf", 1.1, (1.3, 2.1, 1.3, 1.3), (1.6, 2.0, 1.6, 1.25)),
    factorization_suite("potrf", 0.9, (1.2, 1.4, 1.2, 1.0), (1.6, 1.5, 1.6, 1.3)),
    factorization_suite("geqrf", 1.1, (1.3, 2.7, 1.3, 1.3), (1.7, 2.7, 1.7, 1.3)),
    Suite(
        "dsgesv",
        "Mixed precision",
        "`magma_dsgesv_gpu` with one right-hand side, beside dgetrf plus dgetrs,",
        [row(16384, "d", lambda x: ROUTINES["dsgesv_gpu"].case(x, 16384, 2), 1.4)],
    ),
    small_factorization_suite("getrf", 0.9, 1.85, 2.6, 2.0, 2.5),
    small_factorization_suite("potrf", 0.4, 0.9, 1.8, 2.6, 3.3),
    *map(variable_factorization_suite, ("getrf", "potrf")),
    Suite(
        "lapack-cpu",
        "Factorizations on the cpu back end",
        "The host interface on squares,",
        [square(stem, n, 0.95) for stem in ("getrf", "potrf", "geqrf") for n in (1000, 2000)],
        backend="cpu",
    ),
)
