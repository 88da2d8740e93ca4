"""The parts that several charts share."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bot.charts import style
from bot.text import Chance, decimal

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_LABELLED_BARS = 11
_MOST_SEPARATE_BARS = 40
_MOST_LABELLED_COLUMNS = 15
_AXIS_CHARACTERS = 48  # How many digits and gaps fit along the x axis.


def whole_percent(chance: Chance) -> str:
    """For a crowded place. As in replies, only a certainty is 0 or 100."""
    if 0 < chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else decimal(chance * 100, 0)


def percent_axis(axes: Axes, top: float) -> None:
    """Make the y axis show chances from 0 to `top`."""
    step = round_step(top / 6)
    ticks = [tick * step for tick in range(int(min(top, 1) / step + 1e-9) + 1)]
    axes.set_yticks(ticks, [f"{tick * 100:.4g}%" for tick in ticks])
    axes.set_ylim(0, top)
    axes.grid(axis="y")


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least this."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def short_number(number: float) -> str:
    for size, suffix in (10**12, "T"), (10**9, "B"), (10**6, "M"):
        if abs(number) >= size and number % (size // 100) == 0 and abs(number) < 1000 * size:
            return f"{number / size:g}{suffix}".replace("-", "−")
    return (f"{number:,.0f}" if abs(number) < 10**15 else f"{number:.3g}").replace("-", "−")


def fit_along_axis(ticks: range) -> bool:
    """Whether labels for these evenly spaced numbers have room along the x axis."""
    if ticks[_AXIS_CHARACTERS:]:
        return False
    return len(ticks) * max((len(short_number(tick)) + 2 for tick in ticks), default=0) <= _AXIS_CHARACTERS


def whole_ticks(low: int, high: int, most: int | None = None) -> range:
    """Round whole numbers between two ends: `most` of them, or as many as fit along the x axis."""
    step = 1
    while True:
        ticks = range(-(-low // step) * step, high + 1, step)
        if not ticks[most:] if most else fit_along_axis(ticks):
            return ticks
        step = step * 5 // 2 if str(step).startswith("2") else step * 2


def whole_x_axis(axes: Axes, low: int, high: int) -> None:
    ticks = whole_ticks(low, high)
    axes.set_xticks(ticks, [short_number(tick) for tick in ticks])


def bars(axes: Axes, chances: Mapping[int, Chance], colour: str = style.BLUE, label: str | None = None) -> None:
    """A bar at each of a run of whole numbers. Many are drawn as one shape, which is quicker and doesn't shimmer."""
    if not chances:
        return
    outcomes = range(min(chances), max(chances) + 1)
    heights = [float(chances.get(outcome, 0)) for outcome in outcomes]
    low, high = axes.get_xlim()
    if high - low <= _MOST_SEPARATE_BARS:
        axes.bar(outcomes, heights, color=colour, label=label)
    else:
        edges = [outcome - 0.5 for outcome in range(outcomes.start, outcomes.stop + 1)]
        axes.stairs(heights, edges, fill=True, color=colour, label=label)


def bar_frame(axes: Axes, chances: Mapping[int, Chance], tallest: float = 0) -> None:
    """Set the axes for bars of these chances, and write each one's percentage above it if there is room."""
    low, high = min(chances), max(chances)
    spare = max(0, 3 - (high - low)) / 2  # One or two bars would otherwise be as wide as the chart.
    axes.set_xlim(low - 0.6 - spare, high + 0.6 + spare)
    whole_x_axis(axes, low, high)
    percent_axis(axes, max(tallest, float(max(chances.values()))) * 1.15)
    if high - low < _MOST_LABELLED_BARS and not tallest:
        unit = "%" if high - low < _MOST_LABELLED_BARS - 2 else ""
        for outcome, chance in chances.items():
            label = whole_percent(chance) + unit
            axes.text(outcome, float(chance), label, ha="center", va="bottom", size=style.SMALL_SIZE)


def heatmap(axes: Axes, cells: Sequence[Sequence[Chance | None]], rows: Sequence[str]) -> None:
    """Chances in cubehelix colours, with columns numbered from 1. A cell that is None stays empty."""
    columns = len(cells[0])
    values = [[math.nan if cell is None else float(cell) for cell in row] for row in cells]
    edges = [column + 0.5 for column in range(columns + 1)], [row - 0.5 for row in range(len(rows) + 1)]
    # The palette runs from white to black. Stopping short of both keeps a cell distinct from an empty one.
    mesh = axes.pcolormesh(
        *edges, values, cmap="cubehelix_r", vmin=-0.1, vmax=1.15, edgecolors=style.PAPER, linewidth=0.5
    )
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.set_yticks(range(len(rows)), rows)
    axes.spines["bottom"].set_visible(False)
    axes.tick_params(length=0)
    if columns > _MOST_LABELLED_COLUMNS:
        whole_x_axis(axes, 1, columns)
        # No room for figures, so a key goes in the corner, where more mafia than town leave no cells.
        key = axes.figure.colorbar(
            mesh, axes.inset_axes((0.5, 1 - 0.5 / len(rows), 0.45, 0.5 / len(rows))), orientation="horizontal"
        )
        key.ax.set_xlim(0, 1)
        key.set_ticks([0, 0.25, 0.5, 0.75, 1], labels=["0", "25", "50", "75", "100"])
        return
    axes.set_xticks(range(1, columns + 1))
    size = style.TEXT_SIZE + 1 if columns <= 10 else style.SMALL_SIZE - 2
    for y, row in enumerate(cells):
        for x, cell in enumerate(row, 1):
            if cell is not None:
                ink = style.PAPER if cell > 0.52 else "black"
                axes.text(x, y, whole_percent(cell), ha="center", va="center_baseline", size=size, color=ink)
