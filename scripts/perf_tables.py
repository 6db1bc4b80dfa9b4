#!/usr/bin/env python3
"""Measures Gabbro beside its baselines, and writes tables and plots of the results.

Without a command it does `run quick`. The exit status of run, survey and show is 1 if a result
failed its check or the work could not be done. A missed speed target is marked, and is no error.
"""

import argparse
import io
import os
import shlex
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import FrameType

from perf.arguments import output_of, parse_arguments
from perf.commands import Runs, command_of, runs_of
from perf.compare import REGRESSIONS, change_record, changes_of, comparison_of
from perf.named_suites import SUITES
from perf.output import Output
from perf.presets import BACKENDS, PRESET_NAMES, preset_suites
from perf.results import Result, UserError, by_case
from perf.results_file import read_results, require_readable
from perf.runner import default_backend, run_command
from perf.spreadsheet import result_record
from perf.suites import Suite
from perf.survey import Survey
from perf.tables import losses_of, page_of, sections_of, tables_of


class Interrupted(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def chosen_suites(names: list[str], backends: Sequence[str], runs_cpu: bool = True) -> list[Suite]:
    chosen: dict[tuple[str, str], Suite] = {}
    for name in names:
        presets = (suite for each in backends for suite in preset_suites(name, each, runs_cpu))
        for suite in SUITES.get(name, presets):
            chosen.setdefault((suite.backend, suite.title), suite)
    return list(chosen.values())


def write_tables(
    results: list[Result], names: list[str], suites: list[Suite], output: Output
) -> bool:
    """With no names, every result gets a table. Returns whether no check failed."""
    sections = sections_of(results, suites, shows_all=not names)
    if not sections:
        raise UserError("no result belongs to " + " or ".join(names))
    document = page_of(sections) if "published" in names else tables_of(sections)
    output.write(document, map(result_record, document.results))
    return not any(result.ours.failed for result in document.results)


def suites_to_run(arguments: argparse.Namespace, names: list[str]) -> list[Suite]:
    named = "" if arguments.backend in (None, "auto") else arguments.backend
    backend = named
    if not named and any(name in PRESET_NAMES for name in names):
        backend = default_backend(arguments.build)
    suites = chosen_suites(names, [backend], runs_cpu=not arguments.nolapack)
    for suite in suites:
        if named not in ("", suite.backend):
            raise UserError(f"{suite.name} runs on {suite.backend}, and not on {named}")
    return suites


def measured(arguments: argparse.Namespace, runs: dict[str, Runs]) -> tuple[list[Result], bool]:
    """All results in the file, and whether the new ones passed their checks."""
    csv_path = arguments.csv or Path("results.csv")
    if arguments.csv:
        require_readable(csv_path)  # now, and not after minutes of measuring
    if arguments.dry_run:
        print(shlex.join(command_of(arguments.build, runs, csv_path)))
        return [], True
    if not arguments.csv:
        descriptor, name = tempfile.mkstemp(prefix="gabbro-", suffix=".csv")
        os.close(descriptor)
        csv_path = Path(name)
    try:
        passed = run_command(command_of(arguments.build, runs, csv_path))
    finally:
        if csv_path.is_file() and csv_path.read_bytes().count(b"\n") > 1:
            print(f"The finished rows are in {csv_path}", file=sys.stderr)
        elif not arguments.csv:
            csv_path.unlink()
    return read_results([csv_path]), passed


def run(arguments: argparse.Namespace, output: Output) -> bool:
    names = [name for words in arguments.suites for name in words] or ["quick"]
    output.require_usable([arguments.csv] if arguments.csv else [])
    suites = suites_to_run(arguments, names)
    runs = runs_of([suite.with_ops(arguments.ops) for suite in suites], arguments.types)
    if not runs:
        types = ",".join(arguments.types)
        raise UserError(f"--types {types} leaves no routine of {' or '.join(names)}")
    results, passed = measured(arguments, runs)
    return arguments.dry_run or (write_tables(results, names, suites, output) and passed)


def survey(arguments: argparse.Namespace, output: Output) -> bool:
    output.require_usable([arguments.csv] if arguments.csv else [])
    if arguments.smallest > arguments.largest:
        raise UserError("--smallest is above --largest")
    plan = Survey(
        arguments.routines,
        arguments.types,
        arguments.smallest,
        arguments.largest,
        arguments.seed,
        arguments.extreme,
    )
    runs = plan.runs(arguments.cases, arguments.backend or default_backend(arguments.build))
    if not runs:
        raise UserError(f"--types {','.join(arguments.types)} leaves no routine")
    results, passed = measured(arguments, runs)
    latest = [repeats[-1] for repeats in by_case(results).values()]
    if not arguments.dry_run:
        output.write(losses_of(latest), map(result_record, latest))
    return passed and not any(result.ours.failed for result in latest)


def show(arguments: argparse.Namespace, output: Output) -> bool:
    names = [name for words in arguments.suites for name in words]
    output.require_usable(arguments.files)
    suites = chosen_suites(names or ["quick", "curves", "routines", "all"], BACKENDS)
    return write_tables(read_results(arguments.files), names, suites, output)


def compare(arguments: argparse.Namespace, output: Output) -> bool:
    output.require_usable([arguments.old, arguments.new])
    old, new = read_results([arguments.old]), read_results([arguments.new])
    changes = changes_of(old, new, arguments.threshold, arguments.across_machines)
    output.write(comparison_of(changes, arguments.across_machines), map(change_record, changes))
    return not any(change.verdict in REGRESSIONS for change in changes)


def main(words: Sequence[str]) -> int:
    arguments = parse_arguments(words, __doc__, (*SUITES, *PRESET_NAMES))
    command = {"run": run, "survey": survey, "show": show, "compare": compare}[arguments.command]
    try:
        return 0 if command(arguments, output_of(arguments)) else 1
    except (UserError, OSError) as error:
        print(f"perf_tables.py: {error}", file=sys.stderr)
        return 2 if command is compare else 1


def interrupt(number: int, _frame: FrameType | None) -> None:
    raise Interrupted(number)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # the tables are UTF-8 in any locale
    # A signal stops the tester, and then ends the script without a traceback.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, interrupt)
    try:
        sys.exit(main(sys.argv[1:]))
    except Interrupted as interruption:
        signal.signal(interruption.number, signal.SIG_DFL)
        signal.raise_signal(interruption.number)
