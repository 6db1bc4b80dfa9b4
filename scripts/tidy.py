"""Runs clang-tidy, for scripts/lint, on those of the files that the host compiler builds.

clang-tidy cannot parse current CUDA. It reads the kernels as the emulator compiles them, as C++.

Nearly all of its time goes to the headers, so it reads files with the same options in batches,
each as one translation unit. Only a file that fails alone is reported.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
LARGEST_BATCH = 40
# Options that do not change what clang-tidy sees, and would keep files apart.
IRRELEVANT = re.compile(r" -include \S*cmake_pch\.hxx| -[OWf]\S+| -x c\+\+")

# What a line at namespace scope defines, in code that clang-format has laid out: a type, a
# variable, or a function with its parameters.
DEFINITION = re.compile(
    r"^(?:class|struct|enum class|enum) (\w+)|^using [\w:]+::(\w+);"
    r"|^\w[^(={\n]* (\w+(?=[\[{]| =)|\w+\(.*)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Command:
    directory: str
    flags: tuple[str, ...]


@dataclass
class Batch:
    command: Command
    uses_cxx: bool  # the C++ interface, which has some names of the library's own classes
    files: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def sources_of(file: Path) -> list[Path]:
    """The file, or those that it includes if CMake wrote it for a unity build."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(name).resolve() for name in re.findall(r'#include "(.*)"', file.read_text())]


def host_commands(build_dir: Path) -> dict[Path, Command]:
    """One host compilation of each file, without optimization or precompiled headers."""
    commands: dict[Path, Command] = {}
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        line = IRRELEVANT.sub("", entry["command"])
        arguments = shlex.split(line)
        for file in sources_of(Path(entry["file"]).resolve()):
            is_second_width = "-DMAGMA_ILP64" in arguments and file in commands
            if Path(arguments[0]).name != "nvcc" and not is_second_width:
                flags = tuple(arguments[1 : arguments.index("-o")])
                commands[file] = Command(entry["directory"], flags)
    return commands


def batches_of(commands: dict[Path, Command]) -> list[Batch]:
    """Keeps files apart that define the same name. A clash that this misses only costs time."""
    batches: list[Batch] = []
    for file, command in sorted(commands.items()):
        text = file.read_text()
        names = {"".join(groups) for groups in DEFINITION.findall(text)}
        uses_cxx = "<gabbro.hpp>" in text or '"cxx/bench.hpp"' in text
        for batch in batches:
            is_alike = batch.command == command and batch.uses_cxx == uses_cxx
            if is_alike and len(batch.files) < LARGEST_BATCH and batch.names.isdisjoint(names):
                break
        else:
            batch = Batch(command, uses_cxx)
            batches.append(batch)
        batch.files.append(file)
        batch.names |= names
    return sorted(batches, key=lambda batch: -len(batch.files))


def faults_in(file: Path, command: Command) -> str:
    # The build reports the compiler's own warnings.
    flags = [*command.flags, "-x", "c++", "-w"]
    result = subprocess.run(
        ["clang-tidy-14", "--quiet", f"--config-file={CONFIG}", str(file), "--", *flags],
        cwd=command.directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    return "" if result.returncode == 0 else result.stdout or f"clang-tidy failed on {file}\n"


def are_clean(files: list[Path], command: Command) -> bool:
    if len(files) == 1:
        faults = faults_in(files[0], command)
        print(faults, end="", flush=True)
        return not faults

    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as together:
        together.writelines(f'#include "{file}"\n' for file in files)
        together.flush()
        faults = faults_in(Path(together.name), command)
    if not faults:
        return True
    # The files with errors are read alone, since they may only clash with the others.
    named = [file for file in files if re.search(rf"{re.escape(str(file))}:[\d:]+ error", faults)]
    if named:
        parts = [*([file] for file in named), [file for file in files if file not in named]]
    else:
        parts = [files[: len(files) // 2], files[len(files) // 2 :]]
    verdicts = [are_clean(part, command) for part in parts if part]
    return all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build_dir", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    commands = host_commands(options.build_dir)
    wanted = {file.resolve() for file in options.files}
    if others := [str(file) for file in options.files if file.resolve() not in commands]:
        print("not built by the host compiler, so not checked:", *others, file=sys.stderr)
    batches = batches_of({file: commands[file] for file in wanted if file in commands})
    with ThreadPoolExecutor(options.jobs) as pool:
        verdicts = list(pool.map(lambda batch: are_clean(batch.files, batch.command), batches))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
