"""What is printed, apart from its format.

Text here is a small part of Markdown: `code`, **bold** and backslash escapes. Text from a result
file must pass through escaped(), so that every format shows it as it is.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from perf.results import Result


@dataclass(frozen=True)
class Table:
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Picture:
    path: str  # from the document's folder
    description: str


@dataclass(frozen=True)
class Bars:
    """Speed-ups to draw."""

    name: str  # of the file
    title: str
    labels: Sequence[str]
    panels: dict[str, list[float | None]]  # by title, with a value or a gap for each label


@dataclass
class Section:
    title: str
    text: str
    table: Table
    results: list[Result]  # those that it shows
    is_named: bool = False  # whether it is that of a named suite
    bars: Bars | None = None
    pictures: list[Picture] = field(default_factory=list)


@dataclass(frozen=True)
class Document:
    sections: list[Section]
    title: str = ""  # only a whole page has one
    introduction: str = ""
    has_curves: bool = True

    @property
    def results(self) -> list[Result]:
        return list(dict.fromkeys(r for section in self.sections for r in section.results))


def one_line(text: str) -> str:
    """Without control characters, which a terminal or TeX would act on."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


def escaped(text: str) -> str:
    """Text that shows as it is, on one line. An underscore within a word is harmless."""
    special = r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(special, r"\\\g<0>", one_line(text))


def spans(text: str) -> Iterator[tuple[str, str]]:
    """The pieces of a text, each after its style: code, bold or plain."""
    pattern = r"`(?P<code>[^`]+)`|\*\*(?P<bold>[^*]+)\*\*|\\?(?P<plain>.)"
    for match in re.finditer(pattern, text, re.DOTALL):
        style = match.lastgroup or "plain"
        yield style, match[style]
