"""Draws rate and error against size. Only this file and bar_plots.py need matplotlib."""

import math
from collections.abc import Iterator
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatterSciNotation, NullLocator

from perf.cells import rate_unit, three_digits
from perf.document import one_line
from perf.limits import Limits, ceiling_of
from perf.results import CPU_LIBRARY, Outcome, Result
from perf.series import Chart, size_of

# Colours that stay apart for colour-blind readers, and markers that do in grey print.
OURS, BASELINE, CPU = ("#0072b2", "o"), ("#e69f00", "s"), ("#009e73", "^")
LIMIT_COLOUR, FAILURE_COLOUR = "#555555", "#d55e00"
PANEL_INCHES = 2.7
MOST_TICKS = 5
# A limit that is more times the highest rate than this would flatten the curves.
FARTHEST_LIMIT = 5


def literal(text: str) -> str:
    """Dollars would start a formula."""
    return one_line(text).replace("$", r"\$")


def lines_of(series: list[Result]) -> Iterator[tuple[str, tuple[str, str], list[Outcome | None]]]:
    """The label, look and outcomes of each implementation."""
    yield "Gabbro", OURS, [result.ours for result in series]
    for name in sorted(
        {baseline.implementation for result in series for baseline in result.baselines}
    ):
        label, look = (f"CPU ({name})", CPU) if name == CPU_LIBRARY else (name, BASELINE)
        yield literal(label), look, [result.baseline(name) for result in series]


def draw_line(
    axes: Axes, sizes: list[int], values: list[float | None], label: str, look: tuple[str, str]
) -> None:
    """Leaves a gap where there is no value."""
    heights = [math.nan if value is None else value for value in values]
    layer, marker_size = (3, 3.5) if look is OURS else (2, 5)
    axes.plot(
        sizes, heights, color=look[0], marker=look[1], ms=marker_size, label=label, zorder=layer
    )


def draw_limit(axes: Axes, letter: str, series: list[Result], limits: Limits, label: str) -> None:
    scale = rate_unit(series[0])[0]
    found = {size_of(r): ceiling for r in series if (ceiling := ceiling_of(r, letter, limits))}
    if found:
        heights = [ceiling.per_second / scale for ceiling in found.values()]
        axes.plot(list(found), heights, "--", color=LIMIT_COLOUR, lw=1, label=label)


def limit_label(chart: Chart, limits: Limits) -> str:
    ceilings = (ceiling_of(r, x, limits) for x, series in chart.series.items() for r in series)
    return "Limit: " + ", ".join(sorted({ceiling.cause for ceiling in ceilings if ceiling}))


def draw_rates(axes: Axes, series: list[Result]) -> None:
    sizes, scale = list(map(size_of, series)), rate_unit(series[0])[0]
    for label, look, outcomes in lines_of(series):
        pairs = zip(series, outcomes, strict=True)
        rates = [outcome.rate(r.problem.work / scale) if outcome else None for r, outcome in pairs]
        draw_line(axes, sizes, rates, label, look)
        points = [(size, rate) for size, rate in zip(sizes, rates, strict=True) if rate]
        if look is CPU and points and series[0].environment.backend == "cuda":
            # It lies too near the axis to be read from there.
            text = three_digits(points[-1][1])
            axes.annotate(
                text, points[-1], (5, 2), textcoords="offset points", fontsize=8, color=look[0]
            )
    if failed := [size_of(result) for result in series if result.ours.failed]:
        along_the_axis = axes.get_xaxis_transform()
        axes.plot(
            failed,
            [0] * len(failed),
            "X",
            color=FAILURE_COLOUR,
            transform=along_the_axis,
            markersize=8,
            zorder=4,
            clip_on=False,
            label="Gabbro failed its check",
        )
    unchecked = any(result.ours.verdict == "unchecked" for result in series)
    axes.set_title(literal(series[0].ours.function) + " (unchecked)" * unchecked, fontsize=10)


def draw_errors(axes: Axes, series: list[Result], measure: str) -> None:
    drawn = []
    for label, look, outcomes in lines_of(series):
        errors = (outcome.number(measure) if outcome else None for outcome in outcomes)
        values = [error if error and 0 < error < math.inf else None for error in errors]
        draw_line(axes, list(map(size_of, series)), values, label, look)
        drawn += [value for value in values if value]
    if not drawn:
        is_exact = all(result.ours.number(measure) == 0 for result in series)
        note = "exact" if is_exact else "not measured"
        axes.text(0.5, 0.5, note, transform=axes.transAxes, ha="center", color=LIMIT_COLOUR)
        axes.set_yticks([])
        return
    # Whole decades, so that a small difference does not look like a large one.
    axes.set_yscale("log")
    lowest, highest = math.floor(math.log10(min(drawn))), math.floor(math.log10(max(drawn))) + 1
    axes.set_ylim(10.0**lowest, 10.0 ** min(highest, 300))
    axes.yaxis.set_minor_formatter(LogFormatterSciNotation(labelOnlyBase=True))


def label_sizes(axes: Axes, sizes: list[int]) -> None:
    """Labels measured sizes that are far enough apart, starting from the largest."""
    least_ratio = (sizes[-1] / sizes[0]) ** (1 / MOST_TICKS)
    ticks = [sizes[-1]]
    for size in reversed(sizes):
        if ticks[-1] / size >= least_ratio:
            ticks.append(size)
    axes.set_xscale("log")
    axes.set_xticks(ticks, [str(tick) for tick in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xlabel("n")


def figure_of(chart: Chart, limits: Limits) -> Figure:
    """A column for each type, with the rate above the error."""
    count = len(chart.series)
    figure = Figure((max(PANEL_INCHES * count, 6), 4.8), layout="constrained")
    grid = figure.subplots(2, count, sharex=True, squeeze=False, height_ratios=(2, 1))
    results = [result for series in chart.series.values() for result in series]
    measure = max(result.error_measure for result in results)
    for above, below, (letter, series) in zip(*grid, chart.series.items(), strict=True):
        label_sizes(below, sorted(set(map(size_of, results))))
        draw_rates(above, series)
        highest, top = above.dataLim.ymax, above.get_ylim()[1]
        draw_limit(above, letter, series, limits, limit_label(chart, limits))
        above.set_ylim(0, top if above.dataLim.ymax > FARTHEST_LIMIT * highest > 0 else None)
        draw_errors(below, series, measure)
    for axes in grid.flat:
        axes.grid(alpha=0.25)
        axes.tick_params(labelsize=8)
        axes.spines[["top", "right"]].set_visible(False)
    grid[0, 0].set_ylabel(literal(rate_unit(results[0])[1]))
    grid[1, 0].set_ylabel(measure if measure == "residual" else f"{measure} error".lstrip())

    place = "{1}, {0} back end".format(*results[0].environment.place)
    figure.suptitle(literal(f"{place}: {chart.settings}" if chart.settings else place), fontsize=10)
    handles = {line.get_label(): line for axes in grid[0] for line in axes.get_lines()}
    figure.legend(
        handles.values(),
        map(str, handles),
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        ncol=len(handles),
        frameon=False,
        fontsize=9,
    )
    return figure


def save_figure(figure: Figure, path: Path) -> None:
    # Without a date, the same results give the same file.
    metadata = {"CreationDate": None} if path.suffix == ".pdf" else None
    figure.savefig(path, dpi=100, bbox_inches="tight", metadata=metadata)
