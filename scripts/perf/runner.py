"""Runs the testers for some suites."""

import itertools
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from perf.blas_suites import BlasSuite
from perf.results import UserError
from perf.suites import Suite

# The sizes to run with each list of flags.
Runs = dict[tuple[str, ...], list[str]]


def command_of(build: Path, runs_by_tester: dict[str, Runs], csv_path: Path) -> list[str]:
    words = []
    for tester, runs in runs_by_tester.items():
        for flags, sizes in runs.items():
            words += ["--then", tester, *flags, "--csv", str(csv_path.absolute())]
            words += (word for size in dict.fromkeys(sizes) for word in ("-n", size))
    return [str(build / "testing" / "gabbro-tester"), *words[1:]]


def blas_commands(
    build: Path, suites: Sequence[BlasSuite], types: Sequence[str], csv_path: Path
) -> list[list[str]]:
    """At most one process: there are too many testers to start a GPU for each."""
    runs: dict[str, Runs] = {}
    for suite in suites:
        for call in suite.calls(types):
            flags = (*call.flags(), "--backend", suite.backend)
            runs.setdefault(call.tester, {}).setdefault(flags, []).append(str(call.n))
    return [command_of(build, runs, csv_path)] if runs else []


def tester_commands(
    build: Path,
    suites: Sequence[Suite],
    types: Sequence[str],
    ops: Sequence[str] | None,
    csv_path: Path,
) -> Iterator[list[str]]:
    """One process for each tester, because starting on a GPU takes a second. A case that several
    suites share runs once."""
    runs: dict[str, Runs] = {}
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
        yield command_of(build, {tester: sizes_by_flags}, csv_path)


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
        elif line:
            in_table = False


def run_tester(command: list[str]) -> None:
    """Shows its rows on standard error. Failed checks are left for the tables to report."""
    testers = {word for word in command[1:] if re.fullmatch(r"testing_\w+", word)}
    name = command[1] if len(testers) == 1 else f"{len(testers)} testers"
    print(f"Running {name}", file=sys.stderr, flush=True)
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
        if re.match(r"% (cuBLAS|cuSOLVER) is not available", line):
            raise UserError(line.removeprefix("% "))
    complaints = [line for line in done.stderr.splitlines() if re.match(r"testing_\w+: ", line)]
    if complaints:
        raise UserError(complaints[0])
    print(done.stderr, end="", file=sys.stderr)
    if done.returncode != 0 and not (done.returncode == 1 and " failed\n" in table):
        raise UserError(f"{name} ended with status {done.returncode}")
