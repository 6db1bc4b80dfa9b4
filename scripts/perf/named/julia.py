"""The suites of Julia sets."""

from perf.cases import Case
from perf.named.rows import Target, row, with_flags
from perf.routines import ROUTINES
from perf.suites import Row, Suite


def never_escaping(n: int, speedup: Target, rate: Target) -> Row:
    # Every orbit falls to a fixed point, which is not 0, so that no value is subnormal.
    def case(x: str) -> Case:
        return ROUTINES["julia"].case(x, n, 0, constant="-0.1+0.1i", zoom="4")

    return row(f"{n} x {n}", "cz", case, speedup, rate)


JULIA = "`gabbro_Xjulia` on a window whose points never escape,"
JULIA_SUITES = (
    Suite("julia", "Julia sets", JULIA, [never_escaping(8192, 0, (0, 0, 4, 2))]),
    Suite(
        "julia-cpu",
        "Julia sets on the cpu back end",
        JULIA,
        with_flags([never_escaping(512, (0, 0, 3, 0), 0)], "--lapack"),
        backend="cpu",
    ),
)
