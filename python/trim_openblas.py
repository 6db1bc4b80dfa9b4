"""Gives a wheel only the parts of OpenBLAS and LAPACKE that it calls, which are a third.

Usage: trim_openblas.py COMPILER NM LIB SHARED...

Those parts of the static archives beside the SHARED libraries become one library in the folder LIB.
It has a name of its own, so that nothing else in a process takes it for a whole OpenBLAS. Without
archives that can be so linked, nothing changes, and the wheel gets the shared libraries whole.
"""

import re
import subprocess
import sys
from pathlib import Path

NAME = "libhostblas.so"  # no longer than the names that it replaces
REPLACED = re.compile(rb"(?<=\0)lib(openblas|lapacke)\.so\.\d+(?=\0)")
# These old processors get the kernels of another that has no instruction which they lack.
SHARED_KERNELS = {
    "PRESCOTT": "ATOM BARCELONA BOBCAT CORE2 DUNNINGTON NANO OPTERON_SSE3 PENRYN",
    "SANDYBRIDGE": "BULLDOZER EXCAVATOR PILEDRIVER STEAMROLLER",
}


def symbols(nm: str, file: Path, kind: str) -> set[str]:
    listing = subprocess.check_output([nm, "-D", "-P", f"--{kind}-only", file], text=True)
    return {line.split()[0] for line in listing.splitlines()}


def trim(lib: Path, compiler: str, nm: str, shared: list[Path]) -> bool:
    archives = [path.with_suffix(".a") for path in shared]
    users = [path for path in lib.glob("libgabbro*") if REPLACED.search(path.read_bytes())]
    if not users or not all(map(Path.is_file, archives)):
        return False
    offered = set().union(*(symbols(nm, path, "defined") for path in shared))
    called = set().union(*(symbols(nm, path, "undefined") for path in users)) & offered
    command = [compiler, "-shared", "-s", "-pthread", "-o", str(lib / NAME)]
    command += [f"-Wl,-soname,{NAME},-rpath,$ORIGIN,-z,defs,-z,noexecstack,--as-needed"]
    command += [f"-Wl,-u,{name}" for name in sorted(called)]
    for kept, dropped in SHARED_KERNELS.items():
        tables = {f"gotoblas_{name}" for name in dropped.split()} & offered
        if f"gotoblas_{kept}" in offered:
            command += [f"-Wl,--defsym,{table}=gotoblas_{kept}" for table in sorted(tables)]
    command += ["-Wl,--start-group", *map(str, archives), "-Wl,--end-group"]
    if subprocess.run([*command, "-l:libgfortran.so.5", "-lm"], check=False).returncode != 0:
        return False
    for path in users:
        renamed = REPLACED.sub(
            lambda old: NAME.encode().ljust(len(old[0]), b"\0"), path.read_bytes()
        )
        path.write_bytes(renamed)
    return True


if __name__ == "__main__":
    compiler, nm, folder, *libraries = sys.argv[1:]
    if not trim(Path(folder), compiler, nm, list(map(Path, dict.fromkeys(libraries)))):
        print("OpenBLAS and LAPACKE have no usable static archives, so the wheel gets them whole.")
