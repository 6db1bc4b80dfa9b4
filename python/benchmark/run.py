"""Times gabbro on GPU arrays beside the same calls from C, torch.linalg and CuPy.

It prints two tables in Markdown. Without PyTorch and a GPU it uses NumPy arrays, and leaves out the
peers. It needs a C compiler.
"""

import argparse
import ctypes
import importlib
import importlib.util
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import gabbro
from gabbro._installation import PREFIX

HERE = Path(__file__).resolve().parent
FUNCTIONS = ("matmul", "solve", "cholesky", "qr", "eigh", "svd")
SMALL_ORDER = 16
SLOW_SECONDS = 0.1

Timer = Callable[[int], float]  # the seconds of so many calls


class Problem(ctypes.Structure):
    _fields_ = (("queue", ctypes.c_void_p), ("n", ctypes.c_int), ("arrays", ctypes.c_void_p * 6))


def compile_c(dtype: str, folder: Path) -> Any:
    library = folder / f"{dtype}.so"
    (folder / "magma_config.h").touch()
    options = ["-DT=double", "-DX=d"] if dtype == "float64" else ["-DT=float", "-DX=s"]
    options += ["-DGABBRO_NO_CUDA_HEADERS", f"-I{HERE.parents[1] / 'include'}", f"-I{folder}"]
    files = [str(HERE / "from_c.c"), str(PREFIX / "lib" / "libgabbro.so.0")]
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", *options, *files, "-o", library], check=True)
    compiled = ctypes.CDLL(str(library))
    compiled.measure.restype = ctypes.c_double
    return compiled


def optional(name: str) -> Any:
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


class Bench:
    def __init__(self, dtype: str, on_gpu: bool, folder: Path) -> None:
        self.dtype = dtype
        self.torch = optional("torch") if on_gpu else None
        self.cupy = optional("cupy") if self.torch else None
        self.c = compile_c(dtype, folder)
        self.queue = ctypes.c_void_p()
        if self.torch:
            gabbro.linalg.inv(self.put(np.eye(1)))  # finds cuBLAS
            self.c.magma_queue_create_from_cuda(0, None, None, None, ctypes.byref(self.queue))
        else:
            self.c.gabbro_queue_create_on_host(ctypes.byref(self.queue))

    def put(self, x: Any) -> Any:
        x = x.astype(self.dtype)
        return self.torch.from_numpy(x).cuda() if self.torch else x

    def random(self, n: int) -> Any:
        if self.torch:
            return self.torch.rand(n, n, dtype=getattr(self.torch, self.dtype), device="cuda") - 0.5
        return self.put(np.random.default_rng(n).uniform(-0.5, 0.5, (n, n)))

    def python_timer(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Timer:
        wait = self.torch.cuda.synchronize if self.torch else lambda: None

        def timer(calls: int) -> float:
            wait()
            start = time.perf_counter()
            for _ in range(calls):
                function(*arguments)
            wait()
            return time.perf_counter() - start

        return timer

    def c_timer(self, name: str, a: Any, b: Any, calls: int) -> float:
        arrays = [a, b, a + 0, a + 0, a[0] + 0, a + 0]
        addresses = [x.data_ptr() if self.torch else x.ctypes.data for x in arrays]
        problem = Problem(self.queue, len(a), tuple(addresses))
        seconds: float = self.c.measure(name.encode(), calls, ctypes.byref(problem))
        if seconds < 0:
            raise RuntimeError(f"{name} failed in C")
        return seconds

    def timers(self, name: str, n: int) -> dict[str, Timer]:
        a, b = self.random(n), self.random(n)
        if name in ("cholesky", "eigh"):
            a = a + a.T
        if name == "cholesky":
            a[np.arange(n), np.arange(n)] += n
        arguments = {"matmul": (a, b), "solve": (a, b[0])}.get(name, (a,))
        ours = getattr(gabbro.linalg, name)
        timers: dict[str, Timer] = {
            "C": partial(self.c_timer, name, a, b),
            "ours": self.python_timer(ours, arguments),
        }
        if self.torch:
            timers["torch"] = self.python_timer(getattr(self.torch.linalg, name), arguments)
        if self.cupy:
            arguments = tuple(map(self.cupy.from_dlpack, arguments))
            theirs = getattr(self.cupy if name == "matmul" else self.cupy.linalg, name)
            timers["CuPy"] = self.python_timer(theirs, arguments)
            timers["ours on CuPy"] = self.python_timer(ours, arguments)
        return timers


def least_times(timers: dict[str, Timer], calls: int, rounds: int) -> dict[str, float]:
    """For one call. The sides take turns, so that a drifting clock favours none."""
    orders = [list(timers), list(reversed(timers))]
    samples = [
        {side: timers[side](calls) / calls for side in orders[turn % 2]} for turn in range(rounds)
    ]
    return {side: min(sample[side] for sample in samples) for side in timers}


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(cells), "|")
    print(flush=True)


def large_table(bench: Bench, order: int, largest_peer_svd: int) -> None:
    rows = []
    cases = [(name, order) for name in FUNCTIONS]
    for name, n in cases + [("svd", largest_peer_svd)] * (order > largest_peer_svd):
        timers = bench.timers(name, n)
        own = {side: timers[side] for side in ("C", "ours")}
        is_slow = least_times(own, 1, 1)["ours"] > SLOW_SECONDS
        times = least_times(own, 1, 4 if is_slow else 12)
        ours = times["ours"]
        row = [
            name,
            str(n),
            f"{1e3 * ours:.2f}",
            f"{1e3 * times['C']:.2f} ({ours / times['C'] - 1:+.1%})",
        ]
        for peer in ("torch", "CuPy"):
            if peer not in timers or (name == "svd" and n > largest_peer_svd):
                row.append("-")
                continue
            seconds = timers[peer](1)
            for _ in range(0 if seconds > 10 * SLOW_SECONDS else 2):
                seconds = min(seconds, timers[peer](1))
            row.append(f"{1e3 * seconds:.1f} ({seconds / ours:.2f}x)")
        rows.append(row)
    print_table([f"{bench.dtype}, ms", "n", "gabbro", "From C", "torch.linalg", "CuPy"], rows)


def small_table(bench: Bench) -> None:
    rows = []
    for name in FUNCTIONS:
        times = least_times(bench.timers(name, SMALL_ORDER), 30, 16)
        cells = [f"{1e6 * times['C']:.1f}"]
        for side in ("ours", "ours on CuPy"):
            cells.append(f"{1e6 * (times[side] - times['C']):+.1f}" if side in times else "-")
        for side in ("torch", "CuPy"):
            cells.append(f"{1e6 * times[side]:.1f}" if side in times else "-")
        rows.append([name, *cells])
    first = "gabbro on tensors" if bench.torch else "gabbro on NumPy arrays"
    header = [f"{bench.dtype}, n = {SMALL_ORDER}, µs", "From C", first, "gabbro on CuPy arrays"]
    print_table([*header, "torch.linalg", "CuPy"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=8192, help="the order of the large calls")
    parser.add_argument("--type", choices=("float32", "float64"), default="float64")
    parser.add_argument(
        "--largest-peer-svd",
        type=int,
        default=4096,
        metavar="N",
        help="the peers' SVDs take many seconds, and are timed at no more than this order",
    )
    parser.add_argument("--small", action="store_true", help="time only the small calls")
    options = parser.parse_args()
    if options.n < 2:
        parser.error("-n must be at least 2")
    on_gpu = gabbro.info().endswith("selected: cuda")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.type, on_gpu, Path(folder))
        if bench.torch:
            versions = [f"{x.__name__} {x.__version__}" for x in (bench.torch, bench.cupy) if x]
            print(bench.torch.cuda.get_device_name(), *versions, sep=", ", end="\n\n")
        small_table(bench)
        if not options.small:
            large_table(bench, options.n, options.largest_peer_svd)


if __name__ == "__main__":
    main()
