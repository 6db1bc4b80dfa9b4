"""Sends a document, and its plots, where the user asked."""

import importlib.util
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from perf.document import Document, Picture, Section, escaped
from perf.files import can_fill, can_write, write_whole
from perf.latex import latex_of
from perf.limits import Limits
from perf.markdown import MARK, markdown_of
from perf.results import UserError
from perf.results_file import header_line
from perf.series import FEWEST_SIZES, Chart, charts_of
from perf.spreadsheet import Record, csv_of

FORMATS = ("markdown", "csv", "latex")
FORMAT_OF_SUFFIX = {".csv": "csv", ".tex": "latex"}


def charts_by_section(document: Document) -> list[tuple[Section, Chart]]:
    """The named suites have few sizes, so they give way to any other section."""
    found = [(s, chart) for s in document.sections for chart in charts_of(s.results)]
    return [(section, chart) for section, chart in found if not section.is_named] or found


@dataclass(frozen=True)
class Output:
    format: str
    file: Path | None  # None for standard output
    plots: Path | None = None
    limits: Limits = field(default_factory=dict)

    def earlier_text(self) -> str:
        if self.file and self.file.is_file():
            return self.file.read_text(encoding="utf-8", errors="surrogateescape")
        return ""

    def require_replaceable(self, file: Path, result_files: Sequence[Path]) -> None:
        earlier = self.earlier_text()
        if file.resolve() in (path.resolve() for path in result_files) or header_line(earlier):
            raise UserError(f"--output would replace the results in {file}")
        # A workbook, or results saved as UTF-16, whose header cannot be seen.
        if "\0" in earlier:
            raise UserError(f"--output would replace {file}, which is not UTF-8 text")
        if MARK in earlier and self.format != "markdown":
            raise UserError(f"--output would replace the Markdown page {file} with {self.format}")

    def require_usable(self, result_files: Sequence[Path]) -> None:
        """Called before minutes are spent on measuring."""
        if self.file:
            self.require_replaceable(self.file, result_files)
            if self.file.is_dir() or not self.file.parent.is_dir():
                raise UserError(f"--output {self.file} must name a file in a folder that exists")
            if not can_write(self.file):
                raise UserError(f"--output {self.file}, or its folder, is read-only")
        if self.plots:
            if importlib.util.find_spec("matplotlib") is None:
                raise UserError(
                    f"--plots needs matplotlib: {sys.executable} -m pip install matplotlib"
                )
            if not can_fill(self.plots):
                raise UserError(f"--plots {self.plots} must name a folder that can be written")

    def add_plots(self, document: Document, folder: Path) -> None:
        # Here, so that all else runs without matplotlib.
        from perf.bar_plots import figure_of_bars
        from perf.plots import figure_of, save_figure

        counts: Counter[str] = Counter()

        def linked_path(section: Section, stem: str, description: str) -> Path:
            name = re.sub(r"[^a-z0-9_]+", "_", stem.lower())[:60] or "plot"
            counts[name] += 1
            name += f"-{counts[name]}" if counts[name] > 1 else ""
            path = folder / (name + (".pdf" if self.format == "latex" else ".png"))
            folder.mkdir(parents=True, exist_ok=True)
            link = os.path.relpath(path, self.file.parent) if self.file else str(path)
            section.pictures.append(Picture(link, escaped(description)))
            return path

        for section in document.sections:
            if bars := section.bars:
                save_figure(figure_of_bars(bars), linked_path(section, bars.name, bars.title))
        for section, chart in charts_by_section(document) if document.has_curves else ():
            path = linked_path(section, chart.stem, f"Rate and error of {chart.stem} against size")
            save_figure(figure_of(chart, self.limits), path)
        if not counts:
            lack = f"{FEWEST_SIZES} sizes or more" if document.has_curves else "a loss"
            print(f"No plots: no function has {lack}.", file=sys.stderr)

    def write(self, document: Document, records: Iterable[Record]) -> None:
        if self.plots:
            self.add_plots(document, self.plots)
        if self.format == "csv":
            text = csv_of(records)
        elif self.format == "latex":
            text = latex_of(document)
        else:
            text = markdown_of(document, self.earlier_text())
        if not self.file:
            sys.stdout.write(text)
            return
        try:
            write_whole(self.file, text.encode("utf-8", errors="surrogateescape"))
        except OSError as error:
            raise UserError(f"cannot write {self.file}: {error.strerror}") from error
