#!/usr/bin/env python3
"""Checks every tester's routines on many cases, and prints a command for each that fails."""

import argparse
import asyncio
import os
import random
import shlex
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from perf.arguments import whole_number
from sweeps.cases import Case, Sizes, edge_cases, random_cases
from sweeps.subjects import SetupError, list_subjects, matching
from sweeps.tally import Tally, TooManyFailuresError
from sweeps.workers import WorkerPool

DEFAULT_BUILD = Path(__file__).resolve().parent.parent / "build"
DEFAULT_LARGEST = {"reference": 129, "cpu": 257, "opencl": 257, "cuda": 1025}


def command_words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{str(error).lower()} in {text}") from error


def parse_arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("mode", type=str.lower, choices=("edges", "random"), help="sizes at tile edges, or drawn")
    add("--backend", type=str.lower, choices=DEFAULT_LARGEST, required=True)
    add("--dev", type=whole_number(0), default=0, help="the device (default: 0)")
    add(
        "--testers", action="append", help="names or patterns, as in 'zgemm,?getrf*' (default: all)"
    )
    add("--smallest", type=whole_number(0), default=0, help="the smallest size (default: 0)")
    defaults = ", ".join(f"{size} on {backend}" for backend, size in DEFAULT_LARGEST.items())
    add("--largest", type=whole_number(0, 2**24), help=f"the largest size (default: {defaults})")
    add("--all-flags", action="store_true", help="edges: every set of flags with every shape")
    add("--cases", type=whole_number(1, 10**6), help="random: how many (default: 20000)")
    add("--seed", type=whole_number(0, 2**64), help="random: the seed (default: 1)")
    jobs = len(os.sched_getaffinity(0))
    add("--jobs", type=whole_number(1, 1024), default=jobs, help="default: %(default)s")
    add("--timeout", type=whole_number(1), default=300, help="seconds a case (default: 300)")
    add("--max-failures", type=whole_number(1), default=100, help="stop there (default: 100)")
    add("--under", type=command_words, default=[], help="a command that starts each process")
    build = os.environ.get("GABBRO_BUILD_DIR") or DEFAULT_BUILD
    add("--build", type=Path, default=build, help="holds testing/ (default: %(default)s)")
    arguments = parser.parse_args(words)

    if arguments.mode == "edges" and (arguments.cases, arguments.seed) != (None, None):
        parser.error("--cases and --seed belong to the mode random")
    if arguments.mode == "random" and arguments.all_flags:
        parser.error("--all-flags belongs to the mode edges")
    if arguments.largest is None:
        arguments.largest = DEFAULT_LARGEST[arguments.backend]
    if arguments.smallest > arguments.largest:
        parser.error(f"--smallest is above --largest, which is {arguments.largest}")
    return arguments


def plan(arguments: argparse.Namespace, program: Path) -> list[Case]:
    patterns = ",".join(arguments.testers or ["*"]).lower().replace(",", " ").split() or [""]
    subjects = matching(list_subjects(program), patterns)
    sizes = Sizes(arguments.smallest, arguments.largest)
    if arguments.mode == "random":
        seed = 1 if arguments.seed is None else arguments.seed
        return random_cases(subjects, sizes, seed, arguments.cases or 20000)
    cases = edge_cases(subjects, sizes, arguments.all_flags)
    random.Random(0).shuffle(cases)  # a run that is cut short has then seen some of everything
    return cases


async def run_until_signal(workers: WorkerPool, cases: Sequence[Case], jobs: int) -> None:
    run = asyncio.ensure_future(workers.run(cases, jobs))
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, run.cancel)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        loop.add_signal_handler(signal.SIGHUP, run.cancel)
    await run


def sweep(arguments: argparse.Namespace) -> bool:
    program = arguments.build.absolute() / "testing" / "gabbro-tester"
    cases = plan(arguments, program)
    command = [*arguments.under, str(program)]
    tally = Tally(command, len(cases), arguments.max_failures)
    options = ["--backend", arguments.backend, "--dev", str(arguments.dev), "--checkonly"]
    workers = WorkerPool(command, options, arguments.timeout, tally)
    try:
        asyncio.run(run_until_signal(workers, cases, arguments.jobs))
    except TooManyFailuresError:
        tally.say("Stopped at --max-failures")
    except asyncio.CancelledError:
        tally.say("Interrupted")
        tally.sum_up()
        return False
    except SetupError as error:
        if not tally.runs:
            raise
        tally.say(f"Stopped: {error}")
    return tally.sum_up()


def main(words: Sequence[str] | None = None) -> int:
    try:
        return 0 if sweep(parse_arguments(words)) else 1
    except SetupError as error:
        print(f"sweep.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:  # while the cases are planned
        print("sweep.py: interrupted", file=sys.stderr)
        return 1
    except OSError as error:  # such as a closed pipe or a full disk
        print(f"sweep.py: {error.strerror}", file=sys.stderr)
        # Or Python would try again to write the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


if __name__ == "__main__":
    sys.exit(main())
