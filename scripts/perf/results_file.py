"""Reads the testers' CSV files. docs/testers.md describes the format."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from perf.results import Environment, Outcome, Problem, Result, UserError

FORMAT_VERSIONS = (1, 2)
VERDICTS = ("ok", "failed", "unchecked")
PROBLEM_COLUMNS = ("routine", "m", "n", "k", "batch", "options", "work", "work_unit", "bytes")
COLUMNS = (
    *("format_version", "run", "case", "implementation", "function", "seconds"),
    *PROBLEM_COLUMNS,
    *("backend", "device", "versions", "commit", "verdict"),
)
# Any two of these give the third, which shows whether a spreadsheet has rounded them.
REDUNDANT = ("seconds", "work_per_second", "work")
HARMLESS_ROUNDING = 1e-4
# A point that is taken for a thousands separator makes a number at least 1000 times as large.
LOST_POINT = 999


@dataclass(frozen=True)
class Row:
    where: str
    cells: dict[str, str]
    delimiter: str

    def text(self, column: str) -> str:
        # The testers put an apostrophe before text that a spreadsheet would run.
        return self.cells[column].removeprefix("'")

    def refuse(self, column: str, wanted: str) -> UserError:
        return UserError(f"{self.where}: {column} is {self.cells[column]!r}, not {wanted}")

    def with_decimal_point(self, column: str) -> str:
        """Where commas do not separate fields, one is a decimal mark, unless it could group."""
        text = self.cells.get(column, "")
        could_group = re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", text)
        return text if self.delimiter == "," or could_group else text.replace(",", ".")

    def optional_real(self, column: str) -> float | None:
        try:
            value = float(self.with_decimal_point(column))
        except ValueError:
            return None
        return value if 0 <= value < math.inf else None

    def real(self, column: str) -> float:
        value = self.optional_real(column)
        if value is None:
            raise self.refuse(column, "a number such as 0.25 or 1e-3, without thousands separators")
        return value

    def last_digit(self, column: str) -> float:
        """Its place value: 0.01 for 2.50."""
        number = Decimal(self.with_decimal_point(column))
        return float(Decimal((0, (1,), int(number.as_tuple().exponent))))

    def require_full_digits(self) -> None:
        """A spreadsheet saves numbers as it shows them, so 4.7716e-06 can return as 4.77E-06."""
        seconds, rate, work = map(self.optional_real, REDUNDANT)
        if seconds is None or not rate or work is None:
            return
        cells = ", ".join(f"{column} {self.cells[column]}" for column in REDUNDANT)
        if seconds * rate > LOST_POINT * work > 0:
            raise UserError(
                f"{self.where}: a number has lost its decimal point ({cells}); "
                "use the original file, or import it with the point as the decimal mark"
            )
        # What rounding each of them could do to seconds * rate - work.
        of_seconds, of_rate, of_work = (
            weight * self.last_digit(column) / 2
            for column, weight in zip(REDUNDANT, (rate, seconds, 1), strict=True)
        )
        mismatch = abs(seconds * rate - work)
        matters = min(mismatch, of_seconds + of_work) > HARMLESS_ROUNDING * work
        # A mismatch beyond rounding comes from an edit, which is the user's to make.
        if matters and mismatch <= of_seconds + of_rate + of_work:
            raise UserError(
                f"{self.where}: a spreadsheet has rounded the numbers until they disagree "
                f"({cells}); use the original file, or show 6 significant digits before saving"
            )

    def whole(self, column: str) -> int:
        digits = re.fullmatch(r"([0-9]{1,18})([.,]0{1,2})?", self.cells[column])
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
        device, versions = self.text("device"), self.text("versions")
        processor = self.text("processor") if "processor" in self.cells else ""
        threads = self.whole("threads") if self.cells.get("threads") else None
        return Environment(backend, device, versions, commit, processor, threads)

    def pairs(self, column: str) -> tuple[tuple[str, str], ...]:
        words = self.text(column).split() if column in self.cells else []
        return tuple((key, value) for key, _, value in (word.partition("=") for word in words))

    def problem(self) -> Problem:
        return Problem(
            routine=self.required_text("routine").lower(),
            extents=tuple(self.whole(name) if self.cells[name] else None for name in "mnk"),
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
        faults = self.text("faults").split(";") if "faults" in self.cells else [""]
        if implementation != "Gabbro" and all("padding written" in fault for fault in faults):
            verdict = "ok"  # its result is right, so its time counts
        function, seconds = self.text("function"), self.real("seconds")
        spread = self.optional_real("spread")
        return Outcome(implementation, function, seconds, verdict, self.pairs("errors"), spread)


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


def header_line(text: str) -> str:
    """The first line with the cell format_version, or an empty one. A title may hold the words."""
    cell = re.compile(r'(^|[,;\t|])[\s"\ufeff]*format[_ -]version[\s"]*([,;\t|]|$)', re.IGNORECASE)
    return next(filter(cell.search, text.splitlines()), "")


def read_rows(path: Path) -> Iterator[Row]:
    text = read_text(path)
    if not (line := header_line(text)):
        raise UserError(f"{path} has no format_version column, so it is not a tester's CSV file")

    headers: list[list[str]] = []  # the latest first, where files were joined
    delimiter = max(",;\t|", key=line.count)
    for where, cells in records(path, text, delimiter):
        if cells[0].count(delimiter) >= len(COLUMNS):
            raise UserError(
                f"{where}: a spreadsheet has put the whole row in one cell; "
                "use the original file, or import it with the comma as the separator"
            )
        names = [column_name(cell) for cell in cells]
        if "format_version" in names:
            headers.insert(0, names)
        elif headers:
            # A tester adds rows in the format of the file's first header.
            header = next((known for known in headers if fits(known, cells)), headers[0])
            yield checked_row(where, header, cells, delimiter)


def fits(header: list[str], cells: list[str]) -> bool:
    return not any(header[len(cells) :]) and not any(cells[len(header) :])


def checked_row(where: str, header: list[str], cells: list[str], delimiter: str) -> Row:
    if not fits(header, cells):
        raise UserError(f"{where} has {len(cells)} fields, and the header has {len(header)}")
    row = Row(where, dict(zip(header, cells, strict=False)), delimiter)
    known = " or ".join(map(str, FORMAT_VERSIONS))
    if not row.cells["format_version"][:1].isdecimal():
        raise row.refuse("format_version", f"{known}; remove any row that is not a result")
    if row.whole("format_version") not in FORMAT_VERSIONS:
        raise row.refuse("format_version", f"{known}; use a later release of Gabbro")
    for column in COLUMNS:
        if header.count(column) != 1:
            raise UserError(f"{where}: the header needs exactly one column named {column}")
    return row


def disagreement(row: Row, other: Row, columns: Iterable[str]) -> UserError:
    names = ", ".join(name for name in columns if row.cells[name] != other.cells.get(name))
    return UserError(
        f"{row.where} disagrees in {names} with {other.where}, which has the same run and case"
    )


def result_of(rows: list[Row]) -> Result:
    outcomes = {row.outcome().implementation: row.outcome() for row in rows}
    if "Gabbro" not in outcomes:
        raise UserError(f"{rows[0].where}: this case has no row whose implementation is Gabbro")
    for row in rows:
        outcome = row.outcome()
        if row.problem() != rows[0].problem():
            raise disagreement(row, rows[0], PROBLEM_COLUMNS)
        if outcomes[outcome.implementation] != outcome:
            twin = next(r for r in rows if r.outcome() == outcomes[outcome.implementation])
            raise disagreement(row, twin, row.cells)
    for row in rows:
        row.require_full_digits()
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
