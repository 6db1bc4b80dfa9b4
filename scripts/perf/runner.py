"""Runs the testers for some suites."""

import itertools
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from perf.results import UserError
from perf.suites import Suite


def tester_commands(
    build: Path, suites: Sequence[Suite], types: Sequence[str], ops: Sequence[str], csv_path: Path
) -> Iterator[list[str]]:
    """Sizes with the same flags share a command, because starting on a GPU takes a second."""
    sizes_by_flags: dict[tuple[str, ...], list[str]] = {}
    for suite in suites:
        version = "1" if suite.prefix == "magmablas" else "2"
        flags = ("--backend", suite.backend, "--version", version, *suite.flags)
        for shape in suite.shapes:
            sizes = sizes_by_flags.setdefault((*flags, "--align", str(shape.align)), [])
            sizes += ["-n", ",".join(map(str, shape.extents))]

    program = str(build / "testing" / "gabbro-tester")
    saving = ["--csv", str(csv_path.absolute())]
    for (flags, sizes), letter, op in itertools.product(sizes_by_flags.items(), types, ops):
        yield [program, f"testing_{letter}gemm", f"-{op}", *flags, *sizes, *saving]


def run_tester(command: list[str]) -> None:
    """Shows its rows on standard error. Failed checks are left for the tables to report."""
    print(shlex.join(command), file=sys.stderr, flush=True)
    # Under this variable a GPU's tester would spend minutes in the CPU's BLAS.
    environment = {key: value for key, value in os.environ.items() if key != "MAGMA_RUN_LAPACK"}
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    except OSError as error:
        hint = "build the testers, or name their build folder with --build"
        raise UserError(f"cannot run {command[0]}: {error.strerror}; {hint}") from error

    table = done.stdout.rpartition("====\n")[2]
    print(table, end="", file=sys.stderr, flush=True)
    for line in done.stdout.splitlines():
        if line.startswith("% cuBLAS is not available"):
            raise UserError(line.removeprefix("% "))
    complaints = [line for line in done.stderr.splitlines() if line.startswith(f"{command[1]}: ")]
    if complaints:
        raise UserError(complaints[-1])
    print(done.stderr, end="", file=sys.stderr)
    if done.returncode != 0 and not (done.returncode == 1 and " failed\n" in table):
        raise UserError(f"{command[1]} ended with status {done.returncode}")
