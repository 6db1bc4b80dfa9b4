"""Times unedited Python programs with and without gabbro-run, in double precision.

Usage: benchmark_programs.py BUILD [--short] [wheels] [direct] [sizes]

wheels  PyPI's NumPy and SciPy at n = 6000
direct  PyTorch and CuPy at n = 8192, beside calls of libgabbro on a copy of the same array
sizes   NumPy and PyTorch at smaller sizes, and the extra time of a forwarded call of cuBLAS

--short leaves out SciPy's eigh and svd, and times fewer sizes. The interpreter needs the packages.
The time of a call of cuBLAS needs its folder in CUDA_LIBRARIES.
"""

import argparse
import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from nvidia_libraries import CUDA_LIBRARIES, search_path

ROUTINES = ["matmul", "solve", "cholesky", "qr", "eigh", "svd"]


def times(launcher: list[str], library: str, cases: list[str], *options: str) -> dict[str, float]:
    script = Path(__file__).with_name("benchmark_cases.py")
    command = [*launcher, sys.executable, str(script), library, *cases, *options]
    return json.loads(subprocess.check_output(command))


def show(title: str, ours: dict[str, float], others: dict[str, float], other: str) -> None:
    print(f"\n{title:22} {other + ', ms':>14} {'gabbro-run, ms':>15} {'speed':>7}")
    for case, seconds in ours.items():
        row = f"{case:22} {1e3 * others[case]:14.3f} {1e3 * seconds:15.3f}"
        print(f"{row} {others[case] / seconds:6.2f}x", flush=True)


def wheels(launcher: list[str], order: int, is_short: bool) -> None:
    for library, routines in ("numpy", ROUTINES), ("scipy", ROUTINES[1 : 4 if is_short else 6]):
        cases = [f"{routine}:{order}" for routine in routines]
        ours = times(launcher, library, cases, "--calls=2")
        show(library, ours, times([], library, cases, "--calls=2"), "alone")


def direct(launcher: list[str], order: int, build: Path) -> None:
    for library in filter(importlib.util.find_spec, ("torch", "cupy")):
        cases = [f"{routine}:{order}" for routine in ROUTINES]
        both = times(launcher, library, cases, "--calls=3", f"--direct={build}/lib/libgabbro.so")
        others = {case: both.pop(f"direct {case}") for case in cases}
        show(library, both, others, "libgabbro")


def sizes(launcher: list[str], build: Path, is_short: bool) -> None:
    on_host = [16, 128, 512] if is_short else [4, 16, 64, 128, 256, 384, 512, 768, 1024]
    on_gpu = [64, 256, 512] if is_short else [16, 64, 128, 256, 384, 512, 768, 1024]
    larger = ["solve:2048", "cholesky:2048", "qr:2048", "matmul:3584", "solve:4096"]
    for library, orders, more in ("numpy", on_host, []), ("torch", on_gpu, larger):
        if importlib.util.find_spec(library):
            cases = [f"{routine}:{order}" for routine in ROUTINES for order in orders] + more
            ours, others = (times(how, library, cases, "--once-warm") for how in (launcher, []))
            # Two processes differ by several per cent, so a case that seems to lose is repeated.
            if losers := [case for case in cases if others[case] < 0.97 * ours[case]]:
                for how, found in (launcher, ours), ([], others):
                    again = times(how, library, losers, "--once-warm")
                    found.update({case: min(found[case], again[case]) for case in losers})
            show(library, ours, others, "alone")
    client = build / "testing" / "dropin_cublas_client"
    if client.exists() and CUDA_LIBRARIES:
        path = f"LD_LIBRARY_PATH={search_path()}"
        commands = (["env", path, *how, client, "time"] for how in (launcher, []))
        ours, alone = (float(subprocess.check_output(command)) for command in commands)
        print(f"\nA forwarded call of cuBLAS takes {ours:.0f} ns, and {alone:.0f} ns alone.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("parts", nargs="*", default=["direct", "sizes", "wheels"])
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--order", type=int, help="instead of 6000 and 8192")
    given = parser.parse_intermixed_args()
    build = given.build.resolve()
    launcher = [str(build / "bin" / "gabbro-run")]
    parts = {
        "wheels": lambda: wheels(launcher, given.order or 6000, given.short),
        "direct": lambda: direct(launcher, given.order or 8192, build),
        "sizes": lambda: sizes(launcher, build, given.short),
    }
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    for part in given.parts:
        parts[part]()
