"""Runs clang-tidy, for scripts/lint, on those of the files that the host compiler builds.

clang-tidy cannot parse current CUDA. It reads the kernels as the emulator compiles them, as C++.
"""

import argparse
import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def host_commands(build_dir: Path) -> dict[Path, tuple[str, list[str]]]:
    """The working folder and the arguments of one host compilation of each file."""
    commands = {}
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        arguments = shlex.split(entry["command"])
        if Path(arguments[0]).name != "nvcc":
            flags = arguments[1 : arguments.index("-o")]
            commands[Path(entry["file"]).resolve()] = (entry["directory"], flags)
    return commands


def is_clean(file: Path, directory: str, flags: list[str]) -> bool:
    result = subprocess.run(
        # The build reports the compiler's own warnings.
        ["clang-tidy-14", "--quiet", str(file), "--", *flags, "-x", "c++", "-w"],
        cwd=directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    if result.returncode != 0:
        print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build_dir", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    commands = host_commands(options.build_dir)
    files = [file.resolve() for file in options.files if file.resolve() in commands]
    if others := [str(file) for file in options.files if file.resolve() not in commands]:
        print("not built by the host compiler, so not checked:", *others, file=sys.stderr)
    with ThreadPoolExecutor(options.jobs) as pool:
        verdicts = list(pool.map(lambda file: is_clean(file, *commands[file]), files))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
