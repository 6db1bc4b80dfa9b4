"""Every family of testers, with the function that stands for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from perf.blas_suites import (
    FULL_BY_DEFAULT,
    HAVE_TWO_NAMES,
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    Call,
    types_of,
)


class Cost(Enum):
    """How a routine's time grows with n, which decides the sizes that suit it."""

    LINEAR = auto()
    QUADRATIC = auto()
    CUBIC = auto()
    BATCHED = auto()
    PRINTED = auto()


@dataclass(frozen=True)
class Family:
    label: str
    cost: Cost
    calls: dict[str, Call]  # by the letter of the type, with n still 0


def family(
    stem: str,
    cost: Cost,
    *,
    function: str = "",
    types: str = "sdcz",
    version: int = 1,
    op: str = "N",
    uplo: str = "L",
    norm: str = "",
) -> Family:
    """X in `function` stands for the type."""
    pattern = function or f"magma_X{stem}"
    plain = Call("", 0, op=op, uplo=uplo, norm=norm, version=version)
    calls = {
        x: replace(plain, function=pattern.replace("X", x), tester=f"testing_{x}{stem}")
        for x in types
    }
    return Family(stem, cost, calls)


def own(stem: str, cost: Cost, types: str = "sdcz", op: str = "N", norm: str = "") -> Family:
    """A routine that has only a magmablas_ name."""
    uplo = "F" if stem in FULL_BY_DEFAULT else "L"
    function = f"magmablas_X{stem}"
    return family(stem, cost, function=function, types=types, op=op, uplo=uplo, norm=norm)


def blas(stem: str, cost: Cost) -> Family:
    return family(stem, cost, types=types_of(stem), version=2 if stem in HAVE_TWO_NAMES else 1)


def level_1(label: str, names: tuple[str, ...]) -> Family:
    named = ((x, name) for x, name in zip("sdcz", names, strict=True) if name)
    calls = {x: Call(f"magma_{name}", 0, tester=f"testing_{x}blas1") for x, name in named}
    return Family(label, Cost.LINEAR, calls)


def dense(*stems: str) -> Iterator[Family]:
    for stem in stems:
        types = {"or": "sd", "un": "cz"}.get(stem[:2], "sdcz")
        yield family(stem, Cost.CUBIC, types=types)


def refined(stem: str) -> Iterator[Family]:
    for x, lower in ("ds", "zc"):
        yield replace(family(lower + stem, Cost.CUBIC, types=x), label=x + lower + stem)


GEMM = family("gemm", Cost.CUBIC, version=2, op="NN")
# geqrf2_gpu gives LAPACK's result, as cuSOLVER does.
GEQRF = family("geqrf_gpu", Cost.CUBIC, function="magma_Xgeqrf2_gpu", version=2)

IN_HOST_MEMORY = (
    *dense("getrf", "gesv", "potrf", "posv", "geqrf", "gels"),
    *dense("orgqr", "ungqr", "ormqr", "unmqr"),
)

FAMILIES = {
    "Level 1": tuple(level_1(label, names) for label, names in LEVEL_1.items()),
    "Level 2": tuple(blas(stem, Cost.QUADRATIC) for stem in ("gemv", *LEVEL_2)),
    "Level 3": (
        GEMM,
        *(blas(stem, Cost.CUBIC) for stem in LEVEL_3),
        replace(family("gemm", Cost.CUBIC, types="h", op="NN"), label="hgemm"),
    ),
    "Auxiliary routines": (
        *(own(stem, Cost.QUADRATIC) for stem in ("lacpy", "laset", "lascl", "laswp", "geadd")),
        own("geam", Cost.QUADRATIC, op="NN"),
        *(own(stem, Cost.QUADRATIC) for stem in ("transpose", "symmetrize")),
        *(own(stem, Cost.QUADRATIC, norm="one") for stem in ("lange", "lansy")),
        own("lanhe", Cost.QUADRATIC, "cz", norm="one"),
        *(own(f"lag2{to}", Cost.QUADRATIC, x) for x, to in ("sh", "ds", "zc")),
        family("set_pointer", Cost.BATCHED),
        family("print", Cost.PRINTED),
        family("julia", Cost.CUBIC, function="gabbro_Xjulia", types="cz"),
    ),
    "Factorizations in device memory": (
        *dense("getrf_gpu", "gesv_gpu", "getri_gpu"),
        *dense("potrf_gpu", "posv_gpu", "potri_gpu", "trtri_gpu"),
        GEQRF,
        *dense("gels_gpu", "orgqr_gpu", "ungqr_gpu", "ormqr_gpu", "unmqr_gpu"),
        *refined("gesv_gpu"),
        *refined("posv_gpu"),
    ),
    "Factorizations in host memory": IN_HOST_MEMORY,
    "Batches": (
        family("gemm_batched", Cost.BATCHED, version=3, op="NN"),
        *(own(f"{stem}_batched", Cost.BATCHED) for stem in ("gemv", "trsm", "syrk")),
        own("herk_batched", Cost.BATCHED, "cz"),
        own("gemm_vbatched", Cost.BATCHED, op="NN"),
        *(own(f"{stem}_vbatched", Cost.BATCHED) for stem in ("gemv", "trsm")),
        *(family(f"{stem}_batched", Cost.BATCHED) for stem in ("getrf", "gesv")),
        family("getri_batched", Cost.BATCHED, function="magma_Xgetri_outofplace_batched"),
        *(family(f"{stem}_batched", Cost.BATCHED) for stem in ("potrf", "posv", "geqrf")),
    ),
}
BY_LABEL = {member.label: member for group in FAMILIES.values() for member in group}
