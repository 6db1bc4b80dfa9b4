"""Every tester, with the function that stands for it in the presets, suites and survey."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from perf.cases import ELEMENT_BYTES, Case


class Cost(Enum):
    """How a routine's time grows with n, which decides the sizes that suit it."""

    LINEAR = auto()
    QUADRATIC = auto()
    CUBIC = auto()
    BATCHED = auto()
    PRINTED = auto()


Size = int | tuple[int, ...]


@dataclass(frozen=True)
class Routine:
    label: str
    # What the survey draws, if anything: the extents (r is the right-hand sides), then any of
    # "tall", "few" (large items in a batch) and the names of survey.FLAGS.
    drawn: str = ""
    weight: int = 1  # its share of the survey
    curve: str = ""  # the title of its table in the preset `curves`, which two may share
    is_quick: bool = False
    types: str = "sdcz"
    function: str = "magma_X*"  # X is the type and * the stem; or a name for each type
    stem: str = ""  # of the tester, where that is not the label
    version: int = 1
    norm: str = ""
    jobz: str = ""
    cost: Cost = Cost.CUBIC
    # Bounds, or 0 for none, where a call, its baseline or its check is slow.
    largest: int = 0
    most_items: int = 0
    least_element_bytes: int = 0  # for a batch that takes narrower types in as few items

    def bounded(self, n: int) -> int:
        return min(n, self.largest or n)

    def items(self, x: str, n: int, operand_bytes: int) -> int:
        count = operand_bytes // (n * n * max(ELEMENT_BYTES[x], self.least_element_bytes))
        return min(count, self.most_items or count)

    def name(self, x: str) -> str:
        names = self.function.replace("X", x).replace("*", self.stem or self.label).split()
        return names[self.types.index(x)] if len(names) > 1 else names[0]

    def case(self, x: str, size: Size, samples: int = 0, **options: str) -> Case:
        """Without a number of samples, the tester chooses."""
        tester = f"testing_{x}{self.stem or self.label}"
        flags = ("--version", str(self.version), *("--samples", str(samples)) * bool(samples))
        extents = (size,) if isinstance(size, int) else size
        case = Case(self.name(x), extents, tester=tester, flags=flags)
        own = {key: value for key, value in (("norm", self.norm), ("jobz", self.jobz)) if value}
        return case.changed(**own | options)

    def batch(self, x: str, n: int, operand_bytes: int, samples: int = 7) -> Case:
        """Of unpadded squares."""
        count = max(self.items(x, n, operand_bytes), 2)
        return replace(self.case(x, n, samples, align="1"), batch=count)


def group(cost: Cost, *routines: Routine) -> tuple[Routine, ...]:
    return tuple(replace(routine, cost=cost) for routine in routines)


def up_to(largest: int, *routines: Routine) -> tuple[Routine, ...]:
    return tuple(replace(routine, largest=largest) for routine in routines)


def vector(label: str, stems: str, types: str = "sdcz") -> Routine:
    function = " ".join(f"magma_{stem}" for stem in stems.split())
    return Routine(label, types=types, function=function, stem="blas1")


OWN = "magmablas_X*"
HERMITIAN = (("sy", "sd"), ("he", "cz"))
UNITARY = (("or", "sd"), ("un", "cz"))

LEVEL_1 = group(
    Cost.LINEAR,
    vector("amax", "iXamax"),
    vector("amin", "iXamin"),
    vector("asum", "sasum dasum scasum dzasum"),
    vector("nrm2", "snrm2 dnrm2 scnrm2 dznrm2"),
    vector("dot, dotu", "sdot ddot cdotu zdotu"),
    vector("dotc", "Xdotc", "cz"),
    *(vector(stem, f"X{stem}") for stem in ("axpy", "copy", "swap", "scal", "rot")),
    vector("scal, real", "csscal zdscal", "cz"),
    vector("rot, real", "csrot zdrot", "cz"),
    vector("rotm", "Xrotm", "sd"),
)
# Version 2 is the magma_ name, where version 1 is the magmablas_ name.
LEVEL_2 = group(
    Cost.QUADRATIC,
    Routine("gemv", "mn op", curve="Matrix times vector", is_quick=True, version=2),
    Routine("symv", "n uplo", curve="Symmetric matrix times vector", version=2),
    Routine("hemv", "n uplo", types="cz", version=2),
    Routine("ger", "mn", types="sd"),
    Routine("geru", types="cz"),
    Routine("gerc", "mn", types="cz"),
    Routine("syr", "n uplo"),
    Routine("her", "n uplo", types="cz"),
    Routine("syr2", "n uplo"),
    Routine("her2", "n uplo", types="cz"),
    Routine("trmv", "n uplo op", version=2),
    Routine("trsv", "n uplo op", version=2),
)
LEVEL_3 = (
    Routine("gemm", "mnk ops", 6, "Matrix product", is_quick=True, version=2),
    Routine("syrk", "nk uplo op", curve="Symmetric rank-k update", is_quick=True, version=2),
    Routine("herk", "nk uplo op", types="cz", version=2),
    Routine("symm", "mn side uplo", version=2),
    Routine("hemm", "mn side uplo", types="cz", version=2),
    Routine("syr2k", "nk uplo op", version=2),
    Routine("her2k", "nk uplo op", types="cz", version=2),
    Routine("trsm", "mn side uplo op", 2, "Triangular solve", is_quick=True, version=2),
    Routine("trmm", "mn side uplo op", 2, version=2),
    Routine("hgemm", types="h", stem="gemm"),
)
AUXILIARY = (
    *group(
        Cost.QUADRATIC,
        *(Routine(stem, function=OWN) for stem in ("lacpy", "laset", "lascl", "laswp", "geadd")),
        *(Routine(stem, function=OWN) for stem in ("geam", "transpose", "symmetrize")),
        Routine("lange", function=OWN, norm="one"),
        Routine("lansy", function=OWN, norm="one"),
        Routine("lanhe", function=OWN, norm="one", types="cz"),
        *(Routine(f"lag2{to}", function=OWN, types=x) for x, to in ("sh", "ds", "zc")),
    ),
    Routine("set_pointer", cost=Cost.BATCHED),
    Routine("print", cost=Cost.PRINTED),
    Routine("julia", function="gabbro_X*", types="cz"),
)
IN_DEVICE_MEMORY = (
    Routine("getrf_gpu", "mn", 2, "LU", is_quick=True),
    Routine("gesv_gpu", "nr"),
    Routine("getri_gpu", "n"),
    Routine("potrf_gpu", "n uplo", 2, "Cholesky", is_quick=True),
    Routine("posv_gpu", "nr uplo"),
    Routine(
        "sytrf_gpu",
        "n uplo",
        curve="Symmetric indefinite factorization",
        stem="sytrf",
        function="magma_X*_gpu",
        version=2,
        largest=8000,
    ),
    Routine("hetrf_gpu", stem="hetrf", function="magma_X*_gpu", version=2, types="cz"),
    Routine("sysv_nopiv_gpu"),
    Routine("hesv_nopiv_gpu", types="cz"),
    Routine("potri_gpu", "n uplo"),
    Routine("trtri_gpu", "n uplo"),
    *map(Routine, ("trtrs_gpu", "lauum_gpu", "gelqf_gpu")),
    # geqrf2_gpu gives LAPACK's result, as cuSOLVER does.
    Routine("geqrf_gpu", "mn", 2, "QR", is_quick=True, function="magma_Xgeqrf2_gpu", version=2),
    Routine("geqp3_gpu", largest=1500),
    *map(Routine, ("gegqr_gpu", "larfb_gpu")),
    Routine("larfg", function=OWN, cost=Cost.LINEAR),
    Routine("gelsd", function="gabbro_X*", largest=1500),
    Routine("gels_gpu", "mnr tall"),
    Routine("orgqr_gpu", "mn tall", types="sd"),
    Routine("ungqr_gpu", "mn tall", types="cz"),
    Routine("ormqr_gpu", "mn side op", types="sd"),
    Routine("unmqr_gpu", "mn side op", types="cz"),
    *(
        Routine(label, types=label[0], stem=label[1:])
        for label in ("dsgesv_gpu", "zcgesv_gpu", "dsposv_gpu", "zcposv_gpu")
    ),
)
REDUCTIONS_IN_HOST_MEMORY = up_to(
    1500,
    *map(Routine, ("geqp3", "gebrd")),
    Routine("syevd", types="sd", jobz="V"),
    Routine("heevd", types="cz", jobz="V"),
    *(
        Routine(kind + stem, types=types, jobz="V" if "vd" in stem else "")
        for kind, types in HERMITIAN
        for stem in ("evdx_2stage", "gvdx", "gvdx_2stage", "gst", "trd")
    ),
    *(Routine(kind + stem, types=types) for kind, types in UNITARY for stem in ("gtr", "mtr")),
    *(Routine(kind + stem, types=types) for kind, types in UNITARY for stem in ("gbr", "mbr")),
    Routine("gesdd", jobz="V"),
    *map(Routine, ("geqlf", "gehrd")),
    *(
        Routine(kind + stem, types=types)
        for kind, types in UNITARY
        for stem in ("glq", "mlq", "gql", "mql", "ghr")
    ),
)
IN_HOST_MEMORY = (
    *map(Routine, ("getrf", "gesv", "potrf", "posv", "geqrf", "gels")),
    *map(Routine, ("potri", "trtri", "trtrs", "lauum", "gelqf")),
    Routine("sysv"),
    Routine("hesv", types="cz"),
    Routine("orgqr", types="sd"),
    Routine("ungqr", types="cz"),
    Routine("ormqr", types="sd"),
    Routine("unmqr", types="cz"),
    *REDUCTIONS_IN_HOST_MEMORY,
)
# The queue forms, as cuSOLVER's data is on the device too.
EIGENPROBLEMS = tuple(
    replace(routine, types=types, version=6, largest=8000)
    for kind, types in HERMITIAN
    for routine in (
        Routine(
            f"{kind}evd_gpu",
            "n uplo jobz",
            curve="Hermitian eigenvalues and vectors",
            function=f"gabbro_X{kind}evd",
            jobz="V",
        ),
        Routine(
            f"{kind}evd_gpu, values", function=f"gabbro_X{kind}evd", stem=f"{kind}evd_gpu", jobz="N"
        ),
        Routine(f"{kind}gvd", "n uplo jobz", function="gabbro_X*", jobz="V"),
        Routine(f"{kind}gst_gpu", function=f"gabbro_X{kind}gst"),
        Routine(f"{kind}trd_gpu", "n uplo", function=f"gabbro_X{kind}trd"),
    )
) + tuple(
    Routine(f"{kind}mtr_gpu", types=types, function=f"gabbro_X{kind}mtr", version=6)
    for kind, types in UNITARY
)
NONSYMMETRIC = tuple(
    Routine(label, function="gabbro_Xgeev", stem="geev", version=6, jobz=jobz, largest=600)
    for label, jobz in (("geev", "V"), ("geev, values", "N"))
)
SINGULAR_VALUES = up_to(
    8000,
    Routine(
        "gesvd",
        "mn jobz",
        curve="Singular values and vectors",
        function="gabbro_X*",
        version=6,
        jobz="V",
    ),
    Routine("gesvd, values", function="gabbro_X*", stem="gesvd", version=6, jobz="N"),
)


def spectral_batch(label: str, drawn: str, curve: str, types: str = "sdcz") -> Routine:
    """By strides, which is the form that cuSOLVER has."""
    strided = Routine(label, drawn, 1, curve, types=types, function="gabbro_X*_strided", version=2)
    return replace(strided, jobz="V", largest=1000, most_items=2**14)


BATCHES = group(
    Cost.BATCHED,
    Routine("gemm_batched", "mnk ops few", 2, "Batched products", is_quick=True, version=3),
    Routine("gemv_batched", "mn op few", function=OWN),
    Routine("trsm_batched", "mn side uplo few", function=OWN),
    Routine("syrk_batched", function=OWN),
    Routine("herk_batched", function=OWN, types="cz"),
    *(Routine(f"{stem}_vbatched", function=OWN) for stem in ("gemm", "gemv", "trsm")),
    *(
        Routine(f"{stem}_{kind}", function=OWN, types="cz" if stem.startswith("he") else "sdcz")
        for stem in ("symv", "hemv", "trsv", "symm", "hemm", "syr2k", "her2k", "trmm")
        for kind in ("batched", "vbatched")
    ),
    *(
        Routine(stem + kind, function=OWN)
        for stem in ("lacpy", "geadd")
        for kind in ("_batched", "_vbatched")
    ),
    Routine("syrk_vbatched", function=OWN),
    Routine("herk_vbatched", function=OWN, types="cz"),
    *(
        Routine(f"h{stem}", function=OWN, types="h", stem=stem)
        for stem in ("gemm_batched", "gemm_vbatched")
    ),
    *(Routine(f"{stem}_vbatched") for stem in ("getrf", "potrf")),
    *(Routine(f"{kind}mqr_batched", types=types) for kind, types in UNITARY),
    *up_to(
        1000,
        Routine("getrf_batched", "n few", curve="Batched LU"),
        Routine("gesv_batched", "n few"),
        Routine("getri_batched", "n few", function="magma_Xgetri_outofplace_batched"),
    ),
    Routine("potrf_batched", "n few", curve="Batched Cholesky"),
    Routine("posv_batched", "n few"),
    # Not "few", because cuBLAS's QR is too slow on large items.
    Routine("geqrf_batched", "mn tall", curve="Batched QR", largest=1000),
    *(
        spectral_batch(f"{kind}evd_batched", "n uplo jobz few", "Batched eigenproblems", types)
        for kind, types in HERMITIAN
    ),
    # cuSOLVER's gesvda refuses as many items of order 60 as s would have.
    *up_to(
        250,
        replace(
            spectral_batch("gesvd_batched", "mn tall jobz few", "Batched SVD"),
            least_element_bytes=8,
        ),
    ),
)

GROUPS = {
    "Level 1": LEVEL_1,
    "Level 2": LEVEL_2,
    "Level 3": LEVEL_3,
    "Auxiliary routines": AUXILIARY,
    "Factorizations in device memory": IN_DEVICE_MEMORY,
    "Factorizations in host memory": IN_HOST_MEMORY,
    "Eigenproblems": EIGENPROBLEMS + NONSYMMETRIC,
    "Singular values": SINGULAR_VALUES,
    "Batches": BATCHES,
}
ROUTINES = {routine.label: routine for routines in GROUPS.values() for routine in routines}
