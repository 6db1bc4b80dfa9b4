"""Draws speed-ups as bars, with a line at 1."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from perf.document import Bars
from perf.plots import BASELINE, LIMIT_COLOUR, OURS, PANEL_INCHES, literal

BAR_INCHES = 0.24
LONGEST_LABEL = 90  # characters


def draw_bars(axes: Axes, speedups: list[float | None]) -> None:
    """A bar has the colour of the faster library."""
    found = {place: speedup for place, speedup in enumerate(speedups) if speedup is not None}
    colours = [(OURS if speedup >= 1 else BASELINE)[0] for speedup in found.values()]
    drawn = axes.barh(list(found), list(found.values()), 0.7, color=colours)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 0.5}
    axes.bar_label(drawn, fmt="%.2f", padding=3, fontsize=8, bbox=backing)
    axes.axvline(1, color=LIMIT_COLOUR, lw=1, ls="--")


def figure_of_bars(bars: Bars) -> Figure:
    count = len(bars.labels)
    size = (max(PANEL_INCHES * len(bars.panels), 9), 1.3 + BAR_INCHES * count)
    figure = Figure(size, layout="constrained")
    (grid,) = figure.subplots(1, len(bars.panels), sharey=True, squeeze=False)
    for axes, (title, speedups) in zip(grid, bars.panels.items(), strict=True):
        draw_bars(axes, speedups)
        axes.set_xlim(0, 1.2 * max([1, *filter(None, speedups)]))
        axes.set_title(literal(title), fontsize=10)
        axes.set_xlabel("Speed-up")
        axes.tick_params(labelsize=8)
        axes.spines[["top", "right"]].set_visible(False)
    grid[0].set_yticks(range(count), [literal(label[:LONGEST_LABEL]) for label in bars.labels])
    grid[0].set_ylim(count - 0.4, -0.6)
    figure.suptitle(literal(bars.title), fontsize=10)
    return figure
