"""Lays a chart out and saves it."""

import io
import math
import textwrap
from contextlib import AbstractContextManager
from typing import Any

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import ConstrainedLayoutEngine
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
    "legend.borderpad": 0,
    "legend.columnspacing": 1.2,
    "legend.fontsize": style.SMALL_SIZE,
    "legend.frameon": False,
    "legend.handlelength": 1.4,
    "legend.handletextpad": 0.5,
    "svg.hashsalt": "gameodds",  # The same chart is then the same file.
    "text.color": style.INK,
    "text.parse_math": False,
    "xtick.color": style.FADED_INK,
    "xtick.major.pad": 5,
    "ytick.color": style.FADED_INK,
    "ytick.left": False,
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}

# In inches.
_EDGE = 0.15
_TITLE_LINE = 0.27
_TEXT_LINE = 0.23
_AROUND_PLOT = 1.1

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
            vector = io.BytesIO()
            figure.savefig(vector, format=chart.format, metadata=_UNDATED[chart.format])
            files[chart.format] = vector.getvalue()
    return files


def house_style() -> AbstractContextManager[None]:
    # From matplotlib's own defaults, so that a matplotlibrc on the host changes nothing.
    return matplotlib.style.context(["default", _SETTINGS])


def lay_out(chart: Chart) -> Figure:
    """The title, then each panel with its caption above and its legend below, where they can't cover anything."""
    figure = Figure(dpi=style.DOTS_PER_INCH, layout=ConstrainedLayoutEngine(w_pad=_EDGE, h_pad=0.1))
    title = _title_lines(plain(chart.title))
    figure.suptitle("\n".join(title), x=_EDGE / style.WIDTH, ha="left", size=style.TITLE_SIZE, weight="bold")
    grid = figure.add_gridspec(len(chart.panels))
    heights = [_draw(panel, figure.add_subfigure(grid[row])) for row, panel in enumerate(chart.panels)]
    grid.set_height_ratios(heights)
    figure.set_size_inches(style.WIDTH, _EDGE + len(title) * _TITLE_LINE + sum(heights))
    return figure


def _draw(panel: Panel, area: SubFigure) -> float:
    """Returns the height that the panel needs."""
    caption = textwrap.wrap(panel.caption, _CAPTION_WIDTH)
    area.suptitle("\n".join(caption), x=_EDGE / style.WIDTH, ha="left", size=style.TEXT_SIZE, color=style.FADED_INK)
    axes = area.add_subplot(xlabel=panel.x_label)
    panel.plot(axes)
    marks, labels = axes.get_legend_handles_labels()
    rows = 0
    if labels:
        widths = [len(label) + _LEGEND_HANDLE for label in labels]
        columns = len(widths) if sum(widths) <= _LEGEND_WIDTH else max(1, _LEGEND_WIDTH // max(widths))
        area.legend(marks, labels, loc="outside lower center", ncols=columns)
        rows = math.ceil(len(widths) / columns)
    return panel.height + (len(caption) + rows) * _TEXT_LINE + _AROUND_PLOT


def _title_lines(title: str) -> list[str]:
    """Break between the title's dotted parts where that is enough."""
    lines: list[str] = []
    for part in title.split(" · "):
        if lines and len(joined := f"{lines[-1]} · {part}") <= _TITLE_WIDTH:
            lines[-1] = joined
        else:
            lines += textwrap.wrap(part, _TITLE_WIDTH, max_lines=3, placeholder=" …")
    return lines


def _png(figure: Figure) -> bytes:
    # Without an alpha channel, and lightly compressed, there is less to encode than `savefig` would.
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    png = io.BytesIO()
    Image.frombuffer("RGBA", size, pixels).convert("RGB").save(png, "png", compress_level=2)
    return png.getvalue()
