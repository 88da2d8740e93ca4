"""Mafia's charts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.charts import style
from bot.charts.chart import Chart, Format, Panel
from bot.charts.heatmap import heatmap
from bot.charts.plots import percent_axis, short_number, whole_ticks, whole_x_axis
from bot.text import percent, plain, shorten
from gameodds.mafia import BreakEven, Candidate, Curve, TableCell

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MAX_DOTS = 40


def ev_heatmap(title: str, table: Sequence[TableCell], finding: str, format: Format) -> Chart:
    evs = {(cell.players, cell.mafia): cell.town_wins for cell in table if cell.mafia}
    rows = sorted({players for players, _ in evs})
    columns = range(1, max(mafia for _, mafia in evs) + 1)

    def plot(axes: Axes) -> None:
        cells = [[evs.get((players, mafia)) for mafia in columns] for players in rows]
        heatmap(axes, cells, [str(players) for players in rows], fair=(0.45, 0.55))
        axes.set_ylabel("Players")

    row_height = 0.33 if len(rows) <= 15 else 0.23
    return Chart(
        name="mafia-table",
        title=title,
        alt_text=f"Heatmap. {title}. {plain(finding)}",
        panels=[
            Panel(
                caption="Percent chance that town wins",
                plot=plot,
                x_label="Mafia",
                height=max(0.8, row_height * len(rows)),
            )
        ],
        format=format,
    )


def town_size_chart(title: str, curve: Curve, mafia: int, asked: int | None, target: int) -> Chart:
    evs, even = curve.town_wins, curve.break_even

    def plot(axes: Axes) -> None:
        axes.plot(
            list(evs), [float(ev) for ev in evs.values()], ".-" if len(evs) <= _MAX_DOTS else "-", color=style.BLUE
        )
        axes.axhline(target / 100, color=style.FADED_INK, linestyle="--", linewidth=1, label=f"Target: {target}%")
        if even:
            label = f"Break-even: {even:,} town, {even + mafia:,} players"
            axes.plot(
                even,
                float(evs[even]),
                "D",
                color=style.GREEN,
                markersize=10,
                label=label,
                clip_on=False,
            )
        if asked:
            label = f"This setup: {percent(evs[asked])}"
            axes.plot(asked, float(evs[asked]), "o", color=style.ORANGE, markersize=8, label=label, clip_on=False)
        percent_axis(axes, min(1, max(target / 100, *map(float, evs.values())) * 1.15))
        whole_x_axis(axes, min(evs), max(evs))

    ends = " to ".join(f"{percent(evs[town])} with {town:,} town" for town in (min(evs), max(evs)))
    finding = f"first reaches {target}% with {even:,} town" if even else f"goes from {ends}"
    return Chart(
        name="mafia-ev",
        title=title,
        alt_text=f"Line chart. {title}: town's chance {finding}.",
        panels=[Panel(caption="Town's chance as town grows", plot=plot, x_label="Town players")],
    )


def break_even_chart(title: str, evens: Sequence[BreakEven], target: int) -> Chart:
    first, last = evens[0], evens[-1]
    ticks = whole_ticks(0, last.players * 11 // 10, most=6)
    labels = [short_number(tick) for tick in ticks]

    def plot(axes: Axes) -> None:
        line = "o-" if len(evens) <= _MAX_DOTS else "-"
        axes.plot([even.mafia for even in evens], [even.players for even in evens], line, color=style.BLUE)
        axes.set_yticks(ticks, labels)
        axes.set_ylim(0, last.players * 1.1)
        axes.grid(axis="y")
        whole_x_axis(axes, first.mafia, last.mafia)

    return Chart(
        name="mafia-break-even",
        title=title,
        alt_text=f"Line chart. For town to win {target}%, the game needs {first.players:,} players with "
        f"{first.mafia:,} mafia, and {last.players:,} with {last.mafia:,}.",
        panels=[
            Panel(
                caption=f"Players needed for town to win {target}%",
                plot=plot,
                x_label="Mafia",
            )
        ],
    )


def candidates_chart(title: str, candidates: Sequence[Candidate], target: int) -> Chart:
    def plot(axes: Axes) -> None:
        rows = range(len(candidates))
        percentages = [float(each.town_wins) * 100 for each in candidates]
        reach = max(2, *(abs(each - target) * 1.15 for each in percentages))
        low, high = max(0, target - reach), min(100, target + reach)
        axes.axvline(target, color=style.FADED_INK, linestyle="--", linewidth=1, label=f"Target: {target}%")
        axes.hlines(rows, target, percentages, color=style.PALE_BLUE, linewidth=6)
        axes.plot(percentages, rows, "o", color=style.BLUE, markersize=10, clip_on=False)
        # Above its dot and not beside the axis, since a setup's name can be as wide as the chart.
        backing = {"facecolor": style.PAPER, "edgecolor": "none", "pad": 1}
        for row, each in enumerate(candidates):
            name = f"{percent(each.town_wins)}  {shorten(str(each.setup), 52)}"
            axes.text(low, row - 0.22, name, va="bottom", size=style.SMALL_SIZE, bbox=backing)
        ticks = whole_ticks(math.ceil(low), int(high), most=7)
        axes.set_xticks(ticks, [f"{tick}%" for tick in ticks])
        axes.set(xlim=(low, high), ylim=(len(candidates) - 0.6, -0.7), yticks=[])

    best = candidates[0]
    return Chart(
        name="mafia-balance",
        title=title,
        alt_text=f"Dot chart. {title}: the best is {best.setup}, at {percent(best.town_wins)}.",
        panels=[Panel(caption="Best first", plot=plot, x_label="Town wins", height=0.1 + 0.55 * len(candidates))],
    )
