"""Pieces of Markdown that every table uses."""

import math
import re
from collections.abc import Iterable, Sequence


def escaped(text: str) -> str:
    """Text that Markdown shows as it is, on one line. An underscore within a word is harmless."""
    special = r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(special, r"\\\g<0>", " ".join(text.split()))


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(cells) + " |" for cells in lines)


def three_digits(value: float) -> str:
    decimals = max(2 - math.floor(math.log10(value)), 0) if 0 < value < math.inf else 0
    return f"{value:.{decimals}f}"


def extents_text(extents: Sequence[int]) -> str:
    return " x ".join(map(str, extents))


def marked(text: str, missed: bool) -> str:
    return text + " †" if missed else text
