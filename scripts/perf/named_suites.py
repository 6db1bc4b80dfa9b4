"""The names that stand for suites of fixed cases."""

from perf.named.blas import BLAS_SUITES
from perf.named.eigen import EIGEN_SUITES
from perf.named.gemm import GEMM_SUITES
from perf.named.julia import JULIA_SUITES
from perf.named.lapack import LAPACK_SUITES
from perf.named.opencl import OPENCL_SUITES
from perf.named.shapes import SHAPE_SUITES

NAMED_SUITES = (
    *(*GEMM_SUITES, *JULIA_SUITES, *BLAS_SUITES, *LAPACK_SUITES),
    *(*SHAPE_SUITES, *EIGEN_SUITES, *OPENCL_SUITES),
)
SUITES = {
    **{suite.name: [suite] for suite in NAMED_SUITES},
    "blas": list(BLAS_SUITES),
    "lapack": [suite for suite in LAPACK_SUITES if suite.backend == "cuda"],
    "shapes": list(SHAPE_SUITES),
    "opencl": list(OPENCL_SUITES),
    "gpu": [suite for suite in NAMED_SUITES if suite.backend == "cuda"],
    "all": list(NAMED_SUITES),
}
