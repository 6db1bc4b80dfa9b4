"""Reads the testers' CSV files. docs/testers.md describes the format."""

import csv
import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FORMAT_VERSION = 1
VERDICTS = ("ok", "failed", "unchecked")
COLUMNS = (
    *("format_version", "run", "case", "routine", "implementation", "function"),
    *("m", "n", "k", "batch", "options", "seconds", "work", "work_unit", "bytes"),
    *("backend", "device", "versions", "commit", "verdict"),
)


class UserError(Exception):
    """A fault in the input or the setup, explained in one line."""


@dataclass(frozen=True)
class Environment:
    backend: str
    device: str
    versions: str
    commit: str


@dataclass(frozen=True)
class Problem:
    routine: str
    shape: tuple[int, ...]
    batch: int | None
    options: tuple[tuple[str, str], ...]
    work: float
    work_unit: str
    bytes_moved: float


@dataclass(frozen=True)
class Outcome:
    implementation: str
    function: str
    seconds: float
    verdict: str
    findings: tuple[tuple[str, str], ...]  # the column `errors`

    def number(self, key: str) -> float | None:
        try:
            return float(dict(self.findings)[key])
        except (KeyError, ValueError):
            return None


@dataclass(frozen=True)
class Result:
    """One problem, as Gabbro and its rivals solved it in one run."""

    environment: Environment
    problem: Problem
    ours: Outcome
    rivals: tuple[Outcome, ...]

    def per_second(self, amount: float) -> float:
        return amount / self.ours.seconds if self.ours.seconds > 0 else 0.0

    def rival(self, name: str) -> Outcome | None:
        return next((rival for rival in self.rivals if rival.implementation == name), None)

    def speedup(self, name: str) -> float | None:
        rival = self.rival(name)
        return self.per_second(rival.seconds) if rival else None

    def error_ratio(self, name: str) -> float | None:
        """By norm, because the largest entry of a sample varies too much from seed to seed."""
        rival = self.rival(name)
        ours, theirs = self.ours.number("normwise"), rival.number("normwise") if rival else None
        if ours is None or theirs is None:
            return None
        if theirs == 0:
            return math.inf if ours else 1.0
        return ours / theirs


@dataclass(frozen=True)
class Row:
    where: str
    cells: dict[str, str]

    def text(self, column: str) -> str:
        # The testers put an apostrophe before text that a spreadsheet would run.
        return self.cells[column].removeprefix("'")

    def refuse(self, column: str, wanted: str) -> UserError:
        return UserError(f"{self.where}: {column} is {self.cells[column]!r}, not {wanted}")

    def real(self, column: str) -> float:
        try:
            value = float(self.cells[column])
        except ValueError:
            value = math.nan
        if not 0 <= value < math.inf:
            raise self.refuse(column, "a number such as 0.25 or 1e-3")
        return value

    def whole(self, column: str) -> int:
        digits = re.fullmatch(r"([0-9]{1,18})(\.0{1,2})?", self.cells[column])
        if not digits:
            raise self.refuse(column, "a whole number such as 4096")
        return int(digits[1])

    def required_text(self, column: str) -> str:
        if not self.text(column):
            raise self.refuse(column, "a name")
        return self.text(column)

    def environment(self) -> Environment:
        backend = self.required_text("backend").lower()
        commit = self.text("commit").removeprefix("git:")
        return Environment(backend, self.text("device"), self.text("versions"), commit)

    def pairs(self, column: str) -> tuple[tuple[str, str], ...]:
        words = self.text(column).split() if column in self.cells else []
        return tuple((key, value) for key, _, value in (word.partition("=") for word in words))

    def problem(self) -> Problem:
        return Problem(
            routine=self.required_text("routine").lower(),
            shape=tuple(self.whole(extent) for extent in "mnk" if self.cells[extent]),
            batch=self.whole("batch") if self.cells["batch"] else None,
            options=self.pairs("options"),
            work=self.real("work"),
            work_unit=self.required_text("work_unit"),
            bytes_moved=self.real("bytes"),
        )

    def outcome(self) -> Outcome:
        verdict = self.text("verdict").lower()
        if verdict not in VERDICTS:
            raise self.refuse("verdict", " or ".join(VERDICTS))
        implementation = self.required_text("implementation")
        function, seconds = self.text("function"), self.real("seconds")
        return Outcome(implementation, function, seconds, verdict, self.pairs("errors"))


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text; save it as CSV UTF-8") from error


def column_name(cell: str) -> str:
    return re.sub(r"[ -]", "_", cell.strip().lower())


def records(path: Path, text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    """The rows that are not empty, each with its place in the file."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield f"{path}, line {reader.line_num}", [cell.strip() for cell in cells]
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}") from error


def read_rows(path: Path) -> Iterator[Row]:
    text = read_text(path)
    header_line = re.search(r"^.*format[_ -]version.*$", text, re.IGNORECASE | re.MULTILINE)
    if not header_line:
        raise UserError(f"{path} has no format_version column, so it is not a tester's CSV file")

    header: list[str] = []
    for where, cells in records(path, text, max(",;\t|", key=header_line[0].count)):
        names = [column_name(cell) for cell in cells]
        if "format_version" in names:
            header = names  # again, where files were joined
        elif header:
            yield checked_row(where, header, cells)


def checked_row(where: str, header: list[str], cells: list[str]) -> Row:
    if any(header[len(cells) :]) or any(cells[len(header) :]):
        raise UserError(f"{where} has {len(cells)} fields, and the header has {len(header)}")
    row = Row(where, dict(zip(header, cells, strict=False)))
    if row.whole("format_version") != FORMAT_VERSION:
        raise row.refuse("format_version", f"{FORMAT_VERSION}; use a later release of Gabbro")
    for column in COLUMNS:
        if header.count(column) != 1:
            raise UserError(f"{where}: the header needs exactly one column named {column}")
    return row


def result_of(rows: list[Row]) -> Result:
    outcomes = {row.outcome().implementation: row.outcome() for row in rows}
    if "Gabbro" not in outcomes:
        raise UserError(f"{rows[0].where}: this case has no row whose implementation is Gabbro")
    for row in rows:
        outcome = row.outcome()
        if row.problem() != rows[0].problem() or outcomes[outcome.implementation] != outcome:
            raise UserError(f"{row.where} disagrees with another row of the same run and case")
    ours = outcomes.pop("Gabbro")
    return Result(rows[0].environment(), rows[0].problem(), ours, tuple(outcomes.values()))


def read_results(paths: list[Path]) -> list[Result]:
    """All results, oldest first: the name of a run starts with its time."""
    cases: dict[tuple[str, int], list[Row]] = {}
    for path in paths:
        rows = list(read_rows(path))
        if not rows:
            raise UserError(f"{path} holds no results")
        for row in rows:
            cases.setdefault((row.required_text("run"), row.whole("case")), []).append(row)
    return [result_of(cases[key]) for key in sorted(cases)]


def require_readable(path: Path) -> None:
    """Refuses a file that will not be readable once results are added. It may be new or empty."""
    try:
        has_content = path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if has_content and any(read_rows(path)):
        read_results([path])
