"""Runs the testers for some suites."""

import itertools
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from perf.results import UserError
from perf.suites import Suite


def tester_commands(
    build: Path,
    suites: Sequence[Suite],
    types: Sequence[str],
    ops: Sequence[str] | None,
    csv_path: Path,
) -> Iterator[list[str]]:
    """One process for each tester, because starting on a GPU takes a second. A case that several
    suites share runs once."""
    runs: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for suite in suites:
        for routine, case in itertools.product(suite.routines, suite.cases):
            if routine.name[0] not in types:
                continue
            options = (word for key, value in case.options for word in (f"--{key}", value))
            flags = ("--backend", suite.backend, *routine.flags, *suite.flags, *options)
            for op in ops if ops and any(case.ops) and not suite.keeps_its_ops else case.ops:
                run = (f"-{op}", *flags) if op else flags
                sizes = runs.setdefault(routine.tester, {}).setdefault(run, [])
                sizes.append(",".join(map(str, case.extents)))

    for tester, sizes_by_flags in runs.items():
        words = []
        for flags, sizes in sizes_by_flags.items():
            words += ["--then", tester, *flags, "--csv", str(csv_path.absolute())]
            words += (word for size in dict.fromkeys(sizes) for word in ("-n", size))
        yield [str(build / "testing" / "gabbro-tester"), *words[1:]]


def progress_lines(output: str) -> Iterator[str]:
    """The settings and the rows of each table, without the banners."""
    in_table = False
    for line in output.splitlines():
        if re.match(r"% \w+: \w+=", line):
            yield line
        elif line.startswith("%="):
            in_table = True
        elif in_table and re.match(r"[^%]|% \w+: ", line):
            yield line
        else:
            in_table = False


def run_tester(command: list[str]) -> None:
    """Shows its rows on standard error. Failed checks are left for the tables to report."""
    print(f"Running {command[1]}", file=sys.stderr, flush=True)
    # Under this variable a GPU's tester would spend minutes in the CPU's BLAS.
    environment = {key: value for key, value in os.environ.items() if key != "MAGMA_RUN_LAPACK"}
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    except OSError as error:
        hint = "build the testers, or name their build folder with --build"
        raise UserError(f"cannot run {command[0]}: {error.strerror}; {hint}") from error

    table = "".join(f"{line}\n" for line in progress_lines(done.stdout))
    print(table, end="", file=sys.stderr, flush=True)
    for line in done.stdout.splitlines():
        if line.startswith("% cuBLAS is not available"):
            raise UserError(line.removeprefix("% "))
    complaints = [line for line in done.stderr.splitlines() if line.startswith(f"{command[1]}: ")]
    if complaints:
        raise UserError(complaints[0])
    print(done.stderr, end="", file=sys.stderr)
    if done.returncode != 0 and not (done.returncode == 1 and " failed\n" in table):
        raise UserError(f"{command[1]} ended with status {done.returncode}")
