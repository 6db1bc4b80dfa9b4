"""What the package does to a process, and what it needs of one."""

import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import gabbro
from gabbro import _core, _installation, linalg
from homes import MockFramework, backend, framework, use_mock

TESTS = Path(__file__).parent


def run(program: str, **variables: str) -> str:
    finished = subprocess.run(
        [sys.executable, "-B", "-c", textwrap.dedent(program)],
        env=os.environ | variables,
        cwd=TESTS,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert finished.returncode == 0, finished.stdout
    return finished.stdout


def test_importing_and_small_calls_need_no_framework_and_start_no_back_end() -> None:
    program = """
        import sys
        import gabbro
        assert gabbro.linalg.inv([[2.0]]) == 0.5
        assert not {"torch", "cupy", "jax", "scipy"} & set(sys.modules)
        loaded = open("/proc/self/maps").read()
        assert not any(name in loaded for name in ("libcuda", "libcublas", "libgabbro_"))
    """
    assert run(program, GABBRO_LOG="backend", GABBRO_OFFLOAD="auto") == ""


def test_large_calls_choose_a_back_end_unless_forbidden() -> None:
    program = """
        import os, gabbro, numpy
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        gabbro.linalg.eigvalsh(numpy.eye(900))
    """
    assert f"using {backend()}" in run(program, GABBRO_LOG="backend", GABBRO_OFFLOAD="auto")
    assert run(program, GABBRO_LOG="backend", GABBRO_OFFLOAD="never") == ""


@pytest.mark.parametrize("ours_first", [False, True])
def test_another_magma_never_mixes_with_ours(ours_first: bool, tmp_path: Path) -> None:
    source, other = tmp_path / "other.c", tmp_path / "libother.so"
    source.write_text(
        "#include <stdlib.h>\n"
        "int magma_init(void) { return 1234; }\n"
        "void magma_dgemm(void) { abort(); }\n"
        "void magma_getvector(void) { abort(); }\n"
        "int other_init(void) { return magma_init(); }\n"
    )
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", other], check=True)
    steps = [f"other = ctypes.CDLL({str(other)!r}, os.RTLD_GLOBAL)", "import gabbro"]
    run(f"""
        import ctypes, os, sys, numpy
        sys.setdlopenflags(os.RTLD_GLOBAL | os.RTLD_NOW)
        {steps[ours_first]}
        {steps[not ours_first]}
        os.environ["GABBRO_OFFLOAD"] = "always"
        with gabbro.math_mode("native"):
            assert gabbro.matmul([[2.0]], gabbro.linalg.inv([[0.25]])) == 8
        assert other.other_init() == 1234
        assert not hasattr(ctypes.CDLL(None), "magma_queue_create")
    """)


@pytest.mark.parametrize("imports", ["gabbro, torch", "torch, gabbro"])
def test_torch_gpu_keeps_its_own_magma_and_shares_its_cublas(imports: str) -> None:
    framework("torch", on_gpu=True)
    run(f"""
        import {imports}
        torch.backends.cuda.preferred_linalg_library("magma")
        a = torch.randn(5, 300, 300, dtype=torch.float64, device="cuda") + 40 * torch.eye(300).cuda()
        for _ in range(2):
            torch.testing.assert_close(gabbro.linalg.solve(a, a.mT), torch.linalg.solve(a, a.mT))
        assert len({{line.split()[-1] for line in open("/proc/self/maps") if "libcublas.so" in line}}) == 1
    """)  # noqa: E501


def test_cublas_comes_from_pip_unless_one_is_loaded(tmp_path: Path) -> None:
    name = _installation.CUBLAS
    packaged = tmp_path / "nvidia" / f"cu{_core.cuda_major_version}" / "lib" / name
    packaged.parent.mkdir(parents=True)
    for path in (packaged, tmp_path / name):
        command = ["cc", "-shared", "-xc", "/dev/null", f"-Wl,-soname,{name}", "-o", str(path)]
        subprocess.run(command, check=True)
    for loaded in (None, str(tmp_path / name)):
        output = run(f"""
            import ctypes, sys
            from gabbro import _installation
            sys.path.insert(0, {str(tmp_path)!r})
            ctypes.CDLL({loaded!r})
            _installation.load_cublas()
            print(*{{line.split()[-1] for line in open("/proc/self/maps") if {name!r} in line}})
        """)
        assert output.split() == [loaded or str(packaged)]


def test_scratch_comes_from_the_framework_when_the_device_has_none() -> None:
    """The mock's pool is mapped before the address space is limited."""
    use_mock(MockFramework(np))
    program = """
        import math, resource, numpy as np, gabbro, homes
        from gabbro._frameworks import CORE_TYPES

        class Pooled(homes.MockFramework):
            pool, used, releases, limit = np.empty(1 << 28, "u1"), 0, 0, 1 << 20

            def empty(self, like, shape, core_type):
                size = math.prod(shape) * CORE_TYPES[core_type].itemsize
                if size > self.limit:
                    raise MemoryError
                self.used += -(-size // 256) * 256
                entries = self.pool[-self.used :][:size].view(CORE_TYPES[core_type])
                return entries.reshape(shape), None

            def release_cache(self, like):
                self.releases += 1

        mock = Pooled(np)
        homes.use_mock(mock)
        a = np.ones((1 << 22, 1)).view(homes.MockArray)
        gabbro.linalg.svdvals(a[:4])
        pages = int(open("/proc/self/statm").read().split()[0])
        resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + (8 << 20), -1))
        try:
            gabbro.linalg.svdvals(a)
        except MemoryError:
            print("refused", mock.releases)
        mock.limit = 1 << 28
        print(round(gabbro.linalg.svdvals(a).item()), mock.used > a.nbytes)
    """
    assert run(program, GABBRO_BACKEND="reference").split() == ["refused", "2", "2048", "True"]


def test_an_array_on_a_gpu_never_reaches_a_host_back_end() -> None:
    program = """
        import numpy, gabbro, homes, pytest
        gabbro._frameworks._by_class[homes.MockArray] = homes.MockFramework(numpy)
        with pytest.raises(RuntimeError, match="needs the cuda back end, but ."):
            gabbro.linalg.inv(numpy.eye(2).view(homes.MockArray))
    """
    run(program, GABBRO_BACKEND="reference")


def test_a_forked_child_can_call() -> None:
    program = """
        import os, warnings, gabbro
        warnings.simplefilter("ignore")
        assert gabbro.linalg.inv([[2.0]]) == 0.5
        if os.fork() == 0:
            os._exit(int(gabbro.linalg.inv([[0.25]]).item()))
        assert os.waitstatus_to_exitcode(os.wait()[1]) == 4
    """
    run(program, GABBRO_OFFLOAD="always")


@pytest.mark.parametrize("shape", [(1, 1), (30, 1, 1)])
def test_a_program_may_end_while_a_daemon_thread_calls(shape: tuple[int, ...]) -> None:
    run(f"""
        import threading, gabbro, numpy
        a, has_called = numpy.eye(100) * numpy.ones({shape}), threading.Event()
        def work():
            while True:
                gabbro.linalg.inv(a)
                has_called.set()
        threading.Thread(target=work, daemon=True).start()
        has_called.wait()
    """)


def test_the_gil_is_released() -> None:
    """With so long an interval, only a release lets this thread run while the other has work."""
    a, seen, calls = np.eye(200), threading.Event(), []

    def work() -> None:
        while not seen.is_set() and len(calls) < 2000:
            calls.append(gabbro.matmul(a, a).shape)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        seen.set()
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(calls) < 2000


@pytest.mark.parametrize("offload", ["never", "always"])
def test_threads_may_call_at_once(offload: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GABBRO_OFFLOAD", offload)

    def solve(power: int) -> None:
        for _ in range(30):
            assert (linalg.solve(np.eye(50) * 2**power, np.ones(50)) == 0.5**power).all()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(solve, range(16)))


def test_the_math_mode_nests_and_belongs_to_its_thread() -> None:
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(_core.math_mode.get).result() is None
        with gabbro.math_mode("native"):
            with pytest.raises(linalg.LinAlgError), gabbro.math_mode("auto"):
                assert _core.math_mode.get() == 0
                linalg.inv([[0.0]])
            assert _core.math_mode.get() == 1
            assert pool.submit(_core.math_mode.get).result() is None
    assert _core.math_mode.get() is None


def test_info_is_that_of_the_program() -> None:
    printed = run("from gabbro._installation import gabbro_info; gabbro_info()")
    assert printed.startswith(f"Gabbro {gabbro.__version__} ")
    assert repr(gabbro.info()) == printed.rstrip()


def test_the_example_and_the_benchmark_run() -> None:
    root = TESTS.parents[1]
    for command, line in (
        ([root / "examples" / "gaussian_process.py", "300"], "best length scale 0.3"),
        ([TESTS.parent / "benchmark" / "run.py", "-n", "16"], "| svd |"),
    ):
        assert line in subprocess.check_output([sys.executable, "-B", *command], text=True)


def test_openblas_gets_kernels_that_suit_the_processor(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("OPENBLAS_CORETYPE", raising=False)
    if "avx2" not in Path("/proc/cpuinfo").read_text() or "OpenBLAS" not in gabbro.info():
        pytest.skip("there is no choice to make")
    assert f"{_installation.kernel_choice()['OPENBLAS_CORETYPE']} kernels" in gabbro.info()
    assert run("import gabbro, os; print('OPENBLAS_CORETYPE' in os.environ)") == "False\n"
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Nehalem")
    assert "Nehalem kernels" in gabbro.info()
