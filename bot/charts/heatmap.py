"""A grid of chances."""

import math
from collections.abc import Sequence
from typing import Any

from bot.charts import style
from bot.charts.chart import Axes
from bot.charts.plots import whole_percent, whole_x_axis
from bot.text import Chance

_MAX_LABELLED_COLUMNS = 15
# Each palette stops short of its ends, so that no cell is as white as an empty one or too dark to read.
_RISING: dict[str, Any] = {"cmap": "cubehelix_r", "vmin": -0.1, "vmax": 1.15}
_DIVERGING: dict[str, Any] = {"cmap": "RdBu", "vmin": -0.1, "vmax": 1.1}


def heatmap(
    axes: Axes,
    cells: Sequence[Sequence[Chance | None]],
    rows: Sequence[str],
    *,
    fair: tuple[float, float] | None = None,
) -> None:
    """Columns are numbered from 1. A cell that is None stays empty, an impossible one has a dash, a certain one 100.

    With `fair`, the cells are a side's chances of winning: red below 50%, blue above, and outlined within that band.
    """
    columns = len(cells[0])
    values = [[float(cell) if cell else math.nan for cell in row] for row in cells]
    edges = [column + 0.5 for column in range(columns + 1)], [row - 0.5 for row in range(len(rows) + 1)]
    mesh = axes.pcolormesh(*edges, values, edgecolors=style.PAPER, linewidth=0.5, **_DIVERGING if fair else _RISING)
    chances = {(x, y): cell for y, row in enumerate(cells) for x, cell in enumerate(row, 1) if cell is not None}
    if fair:
        _outline(axes, [place for place, chance in chances.items() if fair[0] <= chance <= fair[1]], fair)
    axes.set(xlim=(0.5, columns + 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set_yticks(range(len(rows)), rows)
    axes.spines["bottom"].set_visible(False)
    axes.tick_params(length=0)
    if columns > _MAX_LABELLED_COLUMNS:  # No room for figures, so there is a key.
        whole_x_axis(axes, 1, columns)
        key = axes.figure.colorbar(mesh, ax=axes, location="top", aspect=30, pad=0.01)
        key.ax.set_xlim(0, 1)
        key.set_ticks([0, 0.25, 0.5, 0.75, 1], labels=["0", "25", "50", "75", "100"])
        return
    axes.set_xticks(range(1, columns + 1))
    size = style.TEXT_SIZE + 1 if columns <= 10 else style.SMALL_SIZE - 2
    for (x, y), chance in chances.items():
        is_dark = abs(chance - 0.5) > 0.36 if fair else chance > 0.52
        label, ink = (whole_percent(chance), style.PAPER if is_dark else "black") if chance else ("–", style.FADED_INK)
        axes.text(x, y, label, ha="center", va="center_baseline", size=size, color=ink, in_layout=False)


def _outline(axes: Axes, places: Sequence[tuple[int, int]], fair: tuple[float, float]) -> None:
    if places:
        xs, bottoms = [x for x, _ in places], [y - 0.5 for _, y in places]
        label = f"Fair: {fair[0]:.0%} to {fair[1]:.0%}"
        axes.bar(xs, 1, 1, bottoms, fill=False, edgecolor=style.INK, linewidth=1.2, label=label)
