"""Turns results into Markdown."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from perf.results import Result
from perf.suites import SUITES, TYPES, Shape, Suite


@dataclass(frozen=True)
class Section:
    markdown: str
    results: list[Result]  # those that it shows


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


def provenance(results: Iterable[Result]) -> str:
    environments = dict.fromkeys(result.environment for result in results)
    return " ".join(
        escaped(f"Measured on {e.device} ({e.backend} back end; {e.versions}; commit {e.commit}).")
        for e in environments
    )


def suite_cell(suite: Suite, target: float, result: Result | None) -> str:
    if result is None:
        return "-"
    if result.ours.verdict == "failed":
        return "**failed**"
    amount = result.problem.bytes_moved if suite.by_bandwidth else result.problem.work
    rate = result.per_second(amount) / 1e12
    speedup = result.speedup(suite.rival)
    text = three_digits(rate) + (" (no rival)" if speedup is None else f" ({speedup:.2f}x)")
    judged = rate if suite.by_bandwidth else speedup
    if judged is not None and judged < target:
        text += " †"
    return text + (" unchecked" if result.ours.verdict == "unchecked" else "")


def target_text(suite: Suite, shape: Shape) -> str:
    unit = " TB/s" if suite.by_bandwidth else "x"
    if shape.single_target == shape.double_target:
        return f"{shape.single_target}{unit}"
    return f"s, c: {shape.single_target}{unit}; d, z: {shape.double_target}{unit}"


def suite_section(suite: Suite, results: list[Result]) -> Section:
    """One row for each shape and op pair. A later result replaces an earlier one."""
    latest = {
        (suite.shape_of(r), dict(r.problem.options)["op"], r.problem.routine): r for r in results
    }
    rows = []
    for shape in suite.shapes:
        label = extents_text(shape.extents) + (", unpadded" if shape.align == 1 else "")
        for op in sorted({op for measured, op, _ in latest if measured == shape}):
            cells = [
                suite_cell(suite, shape.target(letter), latest.get((shape, op, f"{letter}gemm")))
                for letter in TYPES
            ]
            rows.append([label, escaped(op), *cells, target_text(suite, shape)])

    unit = "TB/s" if suite.by_bandwidth else "TFLOP/s"
    body = table(["m x n x k", "op", *(f"{letter}gemm" for letter in TYPES), "Target"], rows)
    missed = any("†" in cell for row in rows for cell in row)
    caption = f"`{suite.prefix}_Xgemm` in {unit}, with the speed-up over {suite.rival}."
    caption += " † marks a missed target." if missed else ""
    shown = list(latest.values())
    return Section(f"### {suite.title}\n\n{caption}\n{provenance(shown)}\n\n{body}", shown)


def other_row(result: Result) -> list[str]:
    problem = result.problem
    shape = extents_text(problem.shape)
    speedups = (
        f"{result.per_second(rival.seconds):.2f}x {rival.implementation}" for rival in result.rivals
    )
    cells = [
        result.ours.function,
        shape if problem.batch is None else f"{problem.batch} of {shape}",
        " ".join(f"{key}={value}" for key, value in problem.options),
        f"{three_digits(result.per_second(problem.work) / 1e9)} G{problem.work_unit}/s",
        ", ".join(speedups) or "-",
        result.ours.verdict,
    ]
    return [escaped(cell) for cell in cells]


def other_section(results: list[Result]) -> Section:
    heading = ["Function", "Size", "Options", "Rate", "Speed-up", "Check"]
    body = table(heading, map(other_row, results))
    return Section(f"### Other cases\n\n{provenance(results)}\n\n{body}", results)


def by_device(results: Iterable[Result]) -> list[list[Result]]:
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        key = (result.environment.backend, result.environment.device)
        groups.setdefault(key, []).append(result)
    return list(groups.values())


def sections_of(results: list[Result], suites: Sequence[Suite]) -> list[Section]:
    """Tables for the given suites, or with none for every result. Devices never share a table."""
    sections = [
        suite_section(suite, group)
        for suite in suites or SUITES
        for group in by_device(result for result in results if suite.shape_of(result))
    ]
    if not suites:
        others = (r for r in results if not any(suite.shape_of(r) for suite in SUITES))
        sections += map(other_section, by_device(others))
    return sections
