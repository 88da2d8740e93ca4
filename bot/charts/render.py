"""Lays a chart out and saves it."""

import io
import textwrap
from contextlib import AbstractContextManager
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from bot.charts import style
from bot.charts.chart import Chart, Panel
from bot.text import plain

_SETTINGS: Any = {
    "axes.axisbelow": True,
    "axes.edgecolor": style.FADED_INK,
    "axes.labelcolor": style.FADED_INK,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.facecolor": style.PAPER,
    "font.size": style.TEXT_SIZE,
    "grid.color": style.GRID,
    "legend.fontsize": style.SMALL_SIZE,
    "svg.hashsalt": "gameodds",  # The same chart is then the same file.
    "text.color": style.INK,
    "text.parse_math": False,
    "xtick.color": style.FADED_INK,
    "xtick.major.pad": 5,
    "ytick.color": style.FADED_INK,
    "ytick.left": False,
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}

# In inches. Margins are fixed because measuring them, as `tight_layout` does, costs as much as drawing.
_EDGE = 0.18
_RIGHT = 0.35
_TITLE_LINE = 0.27
_TEXT_LINE = 0.23
_ABOVE_PLOT = 0.14
_BELOW_PLOT = 0.68

# In characters.
_TITLE_WIDTH = 40
_CAPTION_WIDTH = 60
_LEGEND_WIDTH = 58
_LEGEND_HANDLE = 6


def images(chart: Chart) -> dict[str, bytes]:
    """The chart's files, by their extension."""
    with house_style():
        figure = lay_out(chart)
        files = {"png": _png(figure)}
        if chart.format != "png":
            figure.savefig(vector := io.BytesIO(), format=chart.format, metadata=_UNDATED[chart.format])
            files[chart.format] = vector.getvalue()
    return files


def house_style() -> AbstractContextManager[None]:
    # From matplotlib's own defaults, so that a matplotlibrc on the host changes nothing.
    return matplotlib.style.context(["default", _SETTINGS])


def lay_out(chart: Chart) -> Figure:
    """Stack the title and the panels from the top down, and make the figure as tall as they are."""
    figure = Figure(dpi=style.DOTS_PER_INCH)
    title = _title_lines(plain(chart.title))
    texts = [(figure.text(0, 0, "\n".join(title), size=style.TITLE_SIZE, weight="bold", va="top"), _EDGE)]
    plots = []
    depth = _EDGE + len(title) * _TITLE_LINE + 0.04
    for panel in chart.panels:
        caption = textwrap.wrap(panel.caption, _CAPTION_WIDTH)
        texts.append((figure.text(0, 0, "\n".join(caption), color=style.FADED_INK, va="top"), depth))
        axes = figure.add_axes((0, 0, 1, 1), xlabel=panel.x_label)
        panel.plot(axes)
        depth += (len(caption) + _add_legend(axes, panel)) * _TEXT_LINE + _ABOVE_PLOT + panel.height
        plots.append((axes, panel, depth))
        depth += _BELOW_PLOT

    figure.set_size_inches(style.WIDTH, depth)
    for text, top in texts:
        text.set_position((_EDGE / style.WIDTH, 1 - top / depth))
    for axes, panel, bottom in plots:
        axes.set_position(
            (panel.left / style.WIDTH, 1 - bottom / depth, _width(panel) / style.WIDTH, panel.height / depth)
        )
    return figure


def _title_lines(title: str) -> list[str]:
    """Break between the title's dotted parts where that is enough."""
    lines: list[str] = []
    for part in title.split(" · "):
        if lines and len(joined := f"{lines[-1]} · {part}") <= _TITLE_WIDTH:
            lines[-1] = joined
        else:
            lines += textwrap.wrap(part, _TITLE_WIDTH, max_lines=3, placeholder=" …")
    return lines


def _width(panel: Panel) -> float:
    return style.WIDTH - panel.left - _RIGHT


def _add_legend(axes: Axes, panel: Panel) -> int:
    """Put the legend above the plot, where it can't cover anything. Returns its rows."""
    handles, labels = axes.get_legend_handles_labels()
    if not labels:
        return 0
    widths = [len(label) + _LEGEND_HANDLE for label in labels]
    columns = len(labels) if sum(widths) <= _LEGEND_WIDTH else max(1, _LEGEND_WIDTH // max(widths))
    axes.legend(
        handles,
        labels,
        loc="lower left",
        bbox_to_anchor=((_EDGE - panel.left) / _width(panel), 1 + _ABOVE_PLOT / panel.height),
        ncols=columns,
        frameon=False,
        borderpad=0,
        borderaxespad=0,
        handlelength=1.4,
        handletextpad=0.5,
        columnspacing=1.2,
        labelspacing=0.4,
    )
    return -(-len(labels) // columns)


def _png(figure: Figure) -> bytes:
    # Without an alpha channel, and lightly compressed, there is less to encode than `savefig` would.
    canvas = FigureCanvasAgg(figure)
    pixels, size = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    Image.frombuffer("RGBA", size, pixels).convert("RGB").save(png := io.BytesIO(), "png", compress_level=2)
    return png.getvalue()
