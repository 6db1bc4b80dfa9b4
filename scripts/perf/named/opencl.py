"""The suites of the opencl back end."""

from perf.named.gemm import gemm
from perf.named.rows import square
from perf.suites import Suite

OPENCL_SUITES = (
    Suite(
        "opencl-gemm",
        "gemm on the opencl back end",
        "`magmablas_Xgemm`",
        [gemm(n, 0.95, matrix="rand") for n in (2048, 4096, 8192)],
        backend="opencl",
        ops=("NN",),
    ),
    Suite(
        "opencl-lapack",
        "Factorizations on the opencl back end",
        "The `magma_` routines on squares,",
        [square(stem, 8192, 1.0, types="d") for stem in ("getrf_gpu", "potrf_gpu")],
        backend="opencl",
    ),
)
