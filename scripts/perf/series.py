"""Finds the results that differ only in size, which is what a plot can show."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

from perf.cases import TYPES, unusual_options
from perf.results import Result

FEWEST_SIZES = 3


def size_of(result: Result) -> int:
    return max(result.problem.shape, default=0)


def type_and_stem(function: str) -> tuple[str, str]:
    """d and gemm for magma_dgemm. A mere complex spelling, such as heevd, gives the real one."""
    parts = re.fullmatch(r"[a-z]+_(i?)([sdczh])(.+)", function)
    if not parts:
        return "", function
    stem = re.sub("^he(?=ev|gv|gst|trd)", "sy", re.sub("^un(?=[gm])", "or", parts[3]))
    return parts[2], parts[1] + stem


def shape_of(result: Result) -> str:
    """Such as n x n x 128, where n is the largest extent."""
    size = size_of(result)
    return " x ".join("n" if extent == size else str(extent) for extent in result.problem.shape)


@dataclass(frozen=True)
class Chart:
    """One routine with one set of options."""

    stem: str
    settings: str
    series: dict[str, list[Result]]  # by the letter of the type, in order of size


def settings_of(result: Result, names_batch: bool) -> str:
    shape = shape_of(result)
    parts = (
        shape if re.search("[0-9]", shape) else "",
        f"batch={result.problem.batch}" if names_batch else "",
        unusual_options(result.problem),
    )
    return " ".join(filter(None, parts))


def charts_of(results: list[Result]) -> list[Chart]:
    """Takes results of one device, oldest first. The latest of each size counts."""
    # The suites shrink a batch as n grows. Several batches at one size are separate curves.
    batches: dict[Hashable, set[int | None]] = {}
    for result in results:
        batches.setdefault((result.ours.function, size_of(result)), set()).add(result.problem.batch)
    mixed = {r.ours.function for r in results if len(batches[r.ours.function, size_of(r)]) > 1}

    groups: dict[tuple[str, str, str], dict[str, dict[int, Result]]] = {}
    for result in filter(size_of, results):
        function = result.ours.function
        letter, stem = type_and_stem(function)
        key = (function.partition("_")[0], stem, settings_of(result, function in mixed))
        groups.setdefault(key, {}).setdefault(letter, {})[size_of(result)] = result

    charts = []
    for (_, stem, settings), by_type in groups.items():
        series = {
            letter: [by_type[letter][size] for size in sorted(by_type[letter])]
            for letter in (*TYPES, "")
            if len(by_type.get(letter, ())) >= FEWEST_SIZES
        }
        if series:
            charts.append(Chart(stem, settings, series))
    return charts
