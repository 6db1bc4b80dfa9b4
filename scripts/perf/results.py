"""What the testers measured."""

import math
import shlex
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from urllib.parse import unquote

CPU_LIBRARY = "OpenBLAS"
# A result's error is the first of these that it has.
ERROR_MEASURES = ("normwise", "residual", "entrywise", "smooth")
# The testers write the name of a file under these keys, encoded as in a URL.
FILE_OPTIONS = ("matrix", "matrix_b")


class UserError(Exception):
    """A fault in the input or the setup, explained in one line."""


def words_of(options: Iterable[tuple[str, str]]) -> str:
    return " ".join(f"{key}={value}" if value else key for key, value in options)


def readable_words(options: Iterable[tuple[str, str]]) -> str:
    """With the names of files as a shell takes them."""
    return words_of(
        (key, shlex.quote(unquote(value)) if key in FILE_OPTIONS and "%" in value else value)
        for key, value in options
    )


@dataclass(frozen=True)
class Environment:
    backend: str
    device: str
    versions: str
    commit: str
    # Of the host. Files of format 1 have neither.
    processor: str = ""
    threads: int | None = None

    @property
    def threads_text(self) -> str:
        return "1 thread" if self.threads == 1 else f"{self.threads} threads"

    @property
    def place(self) -> tuple[str, str]:
        """What decides the speed of most routines."""
        if self.backend == "cpu" and self.threads is not None:
            return self.backend, f"{self.device} with {self.threads_text}"
        return self.backend, self.device


@dataclass(frozen=True)
class Problem:
    routine: str
    extents: tuple[int | None, ...]  # m, n and k
    batch: int | None
    options: tuple[tuple[str, str], ...]
    work: float
    work_unit: str
    bytes_moved: float

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(extent for extent in self.extents if extent is not None)

    @property
    def options_text(self) -> str:
        return words_of(self.options)


@dataclass(frozen=True)
class Outcome:
    implementation: str
    function: str
    seconds: float
    verdict: str
    findings: tuple[tuple[str, str], ...]  # the column `errors`
    spread: float | None  # None where the file does not give it as a number

    @property
    def failed(self) -> bool:
        return self.verdict == "failed"

    def rate(self, amount: float) -> float | None:
        """None after a failed check: the speed of a wrong answer means nothing."""
        return amount / self.seconds if self.seconds > 0 and not self.failed else None

    def number(self, key: str) -> float | None:
        try:
            return float(dict(self.findings)[key])
        except (KeyError, ValueError):
            return None


@dataclass(frozen=True)
class Result:
    """One problem, as Gabbro and its baselines solved it in one run."""

    environment: Environment
    problem: Problem
    ours: Outcome
    baselines: tuple[Outcome, ...]

    @property
    def threads(self) -> int | None:
        """The host's, where Gabbro may compute on them and the file records them."""
        is_on_host = self.environment.backend == "cpu" or self.problem.routine.endswith("geev")
        return self.environment.threads if is_on_host else None

    def per_second(self, amount: float) -> float:
        return amount / self.ours.seconds if self.ours.seconds > 0 else 0.0

    def baseline(self, name: str = "") -> Outcome | None:
        """The main one, unless another is named."""
        name = name or self.main_baseline
        return next((other for other in self.baselines if other.implementation == name), None)

    @property
    def main_baseline(self) -> str:
        """The device's own library if one ran, else the CPU's, else an empty name."""
        names = (baseline.implementation for baseline in self.baselines)
        return min(names, key=lambda name: (name == CPU_LIBRARY, name), default="")

    @property
    def error_measure(self) -> str:
        return next((key for key in ERROR_MEASURES if self.ours.number(key) is not None), "")

    def speedup(self, name: str = "") -> float | None:
        baseline = self.baseline(name)
        return self.ours.rate(baseline.seconds) if baseline and not baseline.failed else None

    def error_ratio(self) -> float | None:
        """By norm, because the largest entry of a sample varies too much from seed to seed."""
        baseline = self.baseline()
        ours, theirs = (
            self.ours.number("normwise"),
            baseline.number("normwise") if baseline else None,
        )
        if ours is None or theirs is None:
            return None
        if theirs == 0:
            return math.inf if ours else 1.0
        return ours / theirs


def by_case(
    results: list[Result], by_place: bool = True, by_threads: bool = True
) -> dict[Hashable, list[Result]]:
    cases: dict[Hashable, list[Result]] = {}
    for result in results:
        problem = result.problem
        key = (result.ours.function, problem.extents, problem.batch, frozenset(problem.options))
        threads = result.threads if by_threads else None
        place = (result.environment.backend, result.environment.device, threads)
        cases.setdefault((place if by_place else None, key), []).append(result)
    return cases


def by_device(results: Iterable[Result]) -> list[list[Result]]:
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        groups.setdefault(result.environment.place, []).append(result)
    return list(groups.values())
