"""The command line."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from perf.cases import ALL_OPS, TYPES
from perf.limits import Limits, parse_limits
from perf.output import FORMAT_OF_SUFFIX, FORMATS, Output
from perf.presets import BACKENDS
from perf.survey import LABELS

SCRIPTS = Path(__file__).resolve().parents[1]
# An installed copy has the testers beside it.
DEFAULT_BUILD = SCRIPTS if (SCRIPTS / "testing").is_dir() else SCRIPTS.parent / "build"
COMMANDS = ("run", "survey", "show", "compare")


def one_of(choices: Sequence[str], **aliases: str) -> Callable[[str], str]:
    """Reads a name in any letter case."""
    spelling = {choice.lower(): choice for choice in choices} | aliases

    def parse(word: str) -> str:
        if word.strip().lower() not in spelling:
            raise argparse.ArgumentTypeError(f"{word!r} is not one of {', '.join(choices)}")
        return spelling[word.strip().lower()]

    return parse


def list_of(choices: Sequence[str]) -> Callable[[str], list[str]]:
    """Reads names separated by commas or blanks."""

    def parse(text: str) -> list[str]:
        words = re.findall(r"[^,;\s]+", text) or [text]
        return list(dict.fromkeys(map(one_of(choices), words)))

    return parse


def percentage(text: str) -> float:
    number = re.fullmatch(r"\s*([0-9]{1,6}\.?|[0-9]{0,6}\.[0-9]+)\s*%?\s*", text)
    if not number:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage such as 5 or 2.5%")
    return float(number[1]) / 100


def whole_number(least: int, most: int = 2**31 - 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*[0-9]{1,18}\s*", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least} to {most}"
            )
        return int(text)

    return parse


def limits(text: str) -> Limits:
    try:
        return parse_limits(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def add_output_options(
    command: argparse.ArgumentParser, has_plots: bool, has_curves: bool = True
) -> None:
    command.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    command.add_argument(
        "--format",
        type=one_of(FORMATS, md="markdown", tex="latex"),
        help="markdown, csv or latex (default: by the ending of --output, else markdown)",
    )
    command.set_defaults(plots=None, limits={})
    if not has_plots:
        return
    command.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="also draw plots there; needs matplotlib"
    )
    if not has_curves:
        return
    command.add_argument(
        "--limits",
        type=limits,
        default={},
        help="the device's TFLOP/s and TB/s for the plots, such as fp32=19.5,fp64=9.7,memory=2",
    )


def add_run_options(run: argparse.ArgumentParser) -> None:
    run.add_argument(
        "--csv", type=Path, help="the file that results are added to (default: a temporary one)"
    )
    run.add_argument(
        "--build",
        type=Path,
        default=os.environ.get("GABBRO_BUILD_DIR") or DEFAULT_BUILD,
        help="the folder that holds testing/ (default: %(default)s)",
    )
    run.add_argument(
        "--backend",
        type=one_of(("auto", *BACKENDS)),
        help="where presets and surveys run (default: GABBRO_BACKEND, else the best)",
    )
    run.add_argument("--types", type=list_of(TYPES), default=TYPES, help="default: s,d,c,z,h")
    run.add_argument("--dry-run", action="store_true", help="only print the testers' commands")


def add_survey_options(survey: argparse.ArgumentParser) -> None:
    routines = list(LABELS)
    survey.add_argument(
        "--routines", type=list_of(routines), default=routines, help="of " + ", ".join(routines)
    )
    survey.add_argument(
        "--extreme",
        type=percentage,
        default="10",
        metavar="PERCENT",
        help="the share of extreme shapes, and of batches of a few large items (default: 10)",
    )
    for name, default, least, most in (
        ("cases", 1000, 1, 5000),
        ("seed", 1, 0, 2**32),
        ("smallest", 64, 1, 50000),
        ("largest", 20000, 1, 50000),
    ):
        survey.add_argument(
            f"--{name}", type=whole_number(least, most), default=default, help=f"default: {default}"
        )


def parse_arguments(
    words: Sequence[str], description: str | None, suite_names: Sequence[str]
) -> argparse.Namespace:
    # An abbreviation would stop working when a later option shared it.
    parser = argparse.ArgumentParser(description=description, allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    suites, suite_help = list_of(suite_names), "any of " + ", ".join(suite_names)

    run = commands.add_parser("run", allow_abbrev=False, help="run suites and print their tables")
    run.add_argument(
        "suites", nargs="*", type=suites, metavar="SUITE", help=suite_help + " (default: quick)"
    )
    add_run_options(run)
    run.add_argument("--ops", type=list_of(ALL_OPS), help="default: those of each suite")
    run.add_argument("--nolapack", action="store_true", help="leave the CPU out of a GPU's curves")
    add_output_options(run, has_plots=True)

    survey = commands.add_parser(
        "survey", allow_abbrev=False, help="time random shapes, and list the losses"
    )
    add_survey_options(survey)
    add_run_options(survey)
    add_output_options(survey, has_plots=True, has_curves=False)

    show = commands.add_parser("show", allow_abbrev=False, help="print tables of saved results")
    show.add_argument("files", nargs="+", type=Path, metavar="CSV")
    show.add_argument("--suites", action="append", type=suites, default=[], help=suite_help)
    add_output_options(show, has_plots=True)

    compare = commands.add_parser(
        "compare",
        allow_abbrev=False,
        help="list what changed between two result files",
        epilog="The exit status is 1 for a regression, and 2 if the files cannot be compared.",
    )
    compare.add_argument("old", type=Path, metavar="OLD")
    compare.add_argument("new", type=Path, metavar="NEW")
    compare.add_argument(
        "--threshold",
        type=percentage,
        default="5",
        metavar="PERCENT",
        help="the least change that counts, however low the measured noise (default: 5)",
    )
    compare.add_argument(
        "--across-machines",
        action="store_true",
        help="list every case of two devices or numbers of threads side by side",
    )
    add_output_options(compare, has_plots=False)

    first = words[0].lower() if words else ""
    is_named = first in (*COMMANDS, "-h", "--help")
    return parser.parse_args([first, *words[1:]] if is_named else ["run", *words])


def output_of(arguments: argparse.Namespace) -> Output:
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    chosen = arguments.format or FORMAT_OF_SUFFIX.get(suffix, "markdown")
    file = None if arguments.output == Path("-") else arguments.output
    return Output(chosen, file, arguments.plots, arguments.limits)
