"""What a program on cuBLAS and cuSOLVER can see of their drop-in.

The client is linked to mock libraries. CUDA_LIBRARIES names the folder of NVIDIA's, which then come
first.
"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from nvidia_libraries import CUDA_LIBRARIES, search_path
from preloading import BUILD, SILENCE, Run, main, preloaded, require_backend

DROP_IN = BUILD / "lib" / "libgabbro_cublas.so"
CLIENT = BUILD / "testing" / "dropin_cublas_client"
MOCKS = BUILD / "testing" / "mock_cuda"
NOT_ROUTINES = {"dlclose", "cusolverDnDestroyGesvdjInfo"}
NOT_ROUTINES |= {"cusolverDnXgesvdjGetResidual", "cusolverDnXgesvdjGetSweeps"}
TAKEN = "enqueued on (nil)\n"


def client(*words: str, **variables: str) -> Run:
    return preloaded([CLIENT, *words], "", None, **{"LD_PRELOAD": str(DROP_IN)} | variables)


def exported(library: Path) -> set[str]:
    listing = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    return {line.split()[-1].split("@")[0] for line in listing.splitlines()}


class CublasOnMocks(unittest.TestCase):
    """On the mock libraries and a back end of the host."""

    def client(self, *words: str, **variables: str) -> Run:
        run = client(*words, **variables)
        self.assertEqual((run.status, run.output, run.errors), (0, "", ""), run.log)
        self.assertEqual([name for name, calls, _ in run.report if calls == 0], [])
        return run

    def test_every_routine_is_served(self) -> None:
        for shape in "5 4 3", "45 37 9":
            run = self.client("every", *shape.split())
            served = {name for name, calls, offloaded in run.report if calls == offloaded}
            self.assertEqual(served, exported(DROP_IN) - NOT_ROUTINES)

    def test_every_routine_is_forwarded_untouched(self) -> None:
        for mode in "never", "auto":
            run = self.client("every", "45", "37", "9", GABBRO_OFFLOAD=mode)
            forwarded = {name for name, _, offloaded in run.report if offloaded == 0}
            self.assertEqual(forwarded, exported(DROP_IN) - NOT_ROUTINES)

    def test_threads(self) -> None:
        self.assertEqual(self.client("threads").report, [("cublasDgemm_v2", 120, 120)])

    def test_only_so_many_streams_hold_scratch(self) -> None:
        self.assertEqual(self.client("streams", "12", "2").report, [("cublasDgemm_v2", 24, 16)])
        self.assertEqual(self.client("streams", "12", "10").report, [("cublasDgemm_v2", 120, 120)])


class CublasOnNvidia(CublasOnMocks):
    """On NVIDIA's libraries, where forwarding checks the client's idea of each routine."""

    @classmethod
    def setUpClass(cls) -> None:
        require_backend()

    def client(self, *words: str, **variables: str) -> Run:
        variables["LD_LIBRARY_PATH"] = search_path()
        self.assertNotIn(str(MOCKS), preloaded(["ldd", CLIENT], "", None, **variables).output)
        return super().client(*words, **variables)


class CublasDeciding(unittest.TestCase):
    """With a mock module too, so that calls may have any size."""

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, folder)
        shutil.copy(BUILD / "testing" / "libmock_offloader.so", folder / "libgabbro_offload.so")
        cls.library = shutil.copy(DROP_IN, str(folder))

    def large(self, *statements: str, **variables: str) -> Run:
        script = Path(__file__).parent / "cublas" / "large_calls.py"
        settings = {"LD_PRELOAD": self.library, "GABBRO_OFFLOAD": "", "MOCK_OUTCOME": "done"}
        settings |= {"MOCK_FOLDER": str(MOCKS)} | variables
        run = preloaded([sys.executable, "-S", script, *statements], "", None, **settings)
        self.assertEqual(run.status, 0, run.log)
        return run

    def expect_forwarded(self, reason: str, *statements: str, **variables: str) -> None:
        """The last statement calls one routine."""
        run = self.large(*statements, **variables)
        self.assertRegex(run.log, f": 1 calls, 0 offloaded{reason and '; .*' + reason + '.*'}\n")
        self.assertNotIn("enqueued", run.output)

    def test_large_calls_are_taken(self) -> None:
        calls = ["gemm()", "gemm(1024, 1024, 1024, 'Sgemm_v2')", "gemm(name='Zgemm_v2_64')"]
        calls += ["gemm_ex()", "gemm_ex(algorithm=99)", "gemm_ex(C_64F, C_64F, 70)"]
        calls += ["strided(2048, 4, 1 << 32)", "trsm(N, N)", "getrf()", "syevd()", "gesvd(N, 256)"]
        calls += ["trsm(N, 1)"]
        run = self.large("call(blas, 'cublasSetMathMode', 16)", *calls)
        self.assertEqual((run.output, run.errors), (len(calls) * TAKEN, ""))

    def test_calls_that_would_not_gain_are_forwarded(self) -> None:
        calls = ["gemm(2048, 2048, 2048)", "gemm(k=256, name='Cgemm_v2')", "gemm(n=1)"]
        calls += ["gemm(-N, -N)", "gemm((1 << 32) + N, name='Dgemm_v2_64')", "strided(1024, 64, N)"]
        calls += ["trsm(N, 2)", "trsm(2048, 1)"]
        calls += ["getrf(100, 100)", "getrf(100000, 300)", "syevd(32)"]
        run = self.large(*calls)
        self.assertEqual((run.output, run.errors), ("", ""))
        self.assertEqual(sum(count for _, count, _ in run.report), len(calls))

    def test_the_handles_stream_is_used(self) -> None:
        blas, solver = (
            "call(blas, 'cublasSetStream_v2', 17)",
            "call(solver, 'cusolverDnSetStream', 2)",
        )
        run = self.large(blas, solver, "gemm()", "getrf()")
        self.assertEqual(run.output, "enqueued on 0x11\nenqueued on 0x2\n")

    def test_the_handles_settings_are_honoured(self) -> None:
        for math in 1, 2, 3, 4, 8, 16 + 3:
            self.expect_forwarded("TF32", f"call(blas, 'cublasSetMathMode', {math})", "gemm()")
        for reason, setter, routine in (
            ("TF32", "solver, 'cusolverDnSetMathMode', 2", "getrf()"),
            ("device memory", "blas, 'cublasSetPointerMode_v2', 1", "gemm()"),
            ("SMs", "blas, 'cublasSetSmCountTarget', 100", "gemm()"),
            ("capturing", "blas, 'cublasSetStream_v2', -5", "gemm()"),
            ("capturing", "solver, 'cusolverDnSetStream', -5", "getrf()"),
        ):
            self.expect_forwarded(reason, f"call({setter})", routine, GABBRO_OFFLOAD="always")

    def test_what_it_does_not_understand_is_forwarded(self) -> None:
        for reason, *statements in (
            ("TF32", "gemm_ex(compute=77)"),
            ("pedantic", "gemm_ex(compute=69)"),
            ("types", "gemm_ex(R_16F, R_16F)"),
            ("types", "gemm_ex(R_16F)"),
            ("types", "syevd(of_w=R_32F)"),
            ("types", "syevd(compute=R_64F)"),
            ("algorithm", "gemm_ex(algorithm=3)"),
            ("batch", "syevd(count=2)"),
            ("no pivoting", "getrf(pivots=None)"),
            ("unusual", "getrf(info=None)"),
            ("unusual", "gemm(alpha=None)"),
            ("unusual", "strided(N, 2, 0)"),
            ("unusual", "gesvd(256, N)"),
            ("handle", "handle = None", "gemm()"),
            ("handle", "solver_handle = None", "getrf()"),
        ):
            self.expect_forwarded(reason, *statements)

    def test_the_environment_and_the_gpu_are_honoured(self) -> None:
        self.expect_forwarded("TF32", "gemm()", NVIDIA_TF32_OVERRIDE="1")
        self.expect_forwarded("Hopper", "gemm()", MOCK_GPU="8")
        self.expect_forwarded("", "gemm()", GABBRO_OFFLOAD="never")
        self.assertEqual(self.large("gemm()", MOCK_GPU="8", GABBRO_OFFLOAD="always").output, TAKEN)

    def test_a_full_device_forwards_and_a_lost_one_fails(self) -> None:
        run = self.large("gemm()", "print_calls(blas)", MOCK_OUTCOME="declined")
        self.assertEqual((run.output, run.errors), ("1\n", ""))
        run = self.large("gemm()", "print_calls(blas)", "getrf()", MOCK_OUTCOME="failed")
        self.assertEqual(run.output, "status 13\n0\nstatus 6\n")
        self.assertIn("gabbro: cublasDgemm_v2 cannot be completed: the device is lost", run.errors)

    def test_inner_calls_never_come_back(self) -> None:
        run = self.large("gemm()", "print_calls(old)", MOCK_OUTCOME="nested", MOCK_OLD_FIRST="")
        self.assertEqual((run.output, run.report), (TAKEN + "1\n", [("cublasDgemm_v2", 1, 1)]))
        run = self.large("getrf(9, 9)", "print_calls(blas)")
        self.assertEqual((run.output, run.report), ("1\n", [("cusolverDnDgetrf", 1, 0)]))

    def test_each_caller_keeps_its_version_of_cublas(self) -> None:
        counts = "print_calls(old, blas)"
        steps = ["getrf(9, 9)", counts, "gemm(9)", counts]
        self.assertEqual(self.large(*steps, MOCK_OLD_FIRST="").output, "0 1\n1 0\n")

    def test_the_back_ends_cublas_does_not_pass_for_the_programs(self) -> None:
        back_end = Path(self.library).with_name("libgabbro_cuda.so")
        shutil.copy(MOCKS / "libcusolver.so", back_end)  # which needs the current cuBLAS
        settings = {"MOCK_BACK_END": str(back_end), "LD_LIBRARY_PATH": str(MOCKS)}
        self.assertEqual(
            self.large("gemm(9)", "print_calls(old, blas)", **settings).output, "1 0\n"
        )

    def test_silence_has_a_reason(self) -> None:
        self.assertRegex(dict(SILENCE.findall(self.large().log))["cuBLAS or cuSOLVER"], "cuBLASLt")

    def test_illegal_arguments_go_to_the_library(self) -> None:
        self.expect_forwarded(
            "illegal", "gemm(-1)", LD_PRELOAD=str(DROP_IN), GABBRO_OFFLOAD="always"
        )

    def test_a_matrix_that_is_not_finite_is_left_to_jacobi(self) -> None:
        run = client("nan")
        self.assertEqual(run, Run(0, "0 sweeps\n7 sweeps\n", "", [("cusolverDnDgesvdj", 2, 1)]))

    def test_a_gpus_memory_never_goes_to_the_host(self) -> None:
        message = (
            "gabbro: nothing is offloaded: cuBLAS's calls need the cuda back end, not reference\n"
        )
        run = client("streams", "1", "2", MOCK_GPU="real")
        self.assertEqual(run, Run(0, "", message, [("cublasDgemm_v2", 2, 0)]))

    def test_it_brings_nothing_else_into_the_program(self) -> None:
        needed = subprocess.check_output(["ldd", DROP_IN], text=True)
        self.assertNotRegex(needed, r"lib\w*(blas|lapack|gabbro|cuda|solver|stdc)")
        self.assertEqual(
            exported(BUILD / "lib" / "libgabbro_offload.so"), {"gabbro_open_offloader"}
        )
        if not CUDA_LIBRARIES:
            return
        real = [
            exported(next(Path(CUDA_LIBRARIES).glob(f"lib{name}.so.*")))
            for name in ("cublas", "cusolver")
        ]
        self.assertEqual(exported(DROP_IN).difference(*real), {"dlclose"})


if __name__ == "__main__":
    main()
