"""The luck meter's charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from bot.charts import style
from bot.charts.chart import Axes, Chart, Panel
from bot.charts.plots import whole_ticks, whole_x_axis
from bot.text import count, decimal, percent
from gameodds.traitors import Luck

_BAND = "Guessing, middle 80%"


def _band(luck: Luck) -> tuple[int, int]:
    return luck.guessing.quantile(0.1), luck.guessing.quantile(0.9)


def catches_chart(title: str, history: Sequence[Luck]) -> Chart:
    def plot(axes: Axes) -> None:
        tables = range(1, len(history) + 1)
        lows, highs = zip(*map(_band, history), strict=True)
        caught = [after.caught for after in history]
        size = 7 if len(history) <= 30 else 0
        axes.plot(
            tables, caught, "o-", color=style.ORANGE, linewidth=2.5, markersize=size, zorder=3, label="Really caught"
        )
        guessed = [float(after.expected) for after in history]
        axes.plot(tables, guessed, "D--", color=style.BLUE, markersize=size * 0.6, label="Guessing, on average")
        # A little past each end, so that a band of one value still shows.
        axes.stairs(
            [high + 0.12 for high in highs],
            [table - 0.5 for table in range(1, len(history) + 2)],
            baseline=[low - 0.12 for low in lows],
            fill=True,
            color=style.PALE_BLUE,
            label=_BAND,
        )
        top = max(*highs, *caught, 1)
        axes.set(xlim=(0.5, len(history) + 0.5), ylim=(-0.3, top + 0.3), yticks=whole_ticks(0, top, most=7))
        whole_x_axis(axes, 1, len(history))
        axes.grid(axis="y")

    latest = history[-1]
    expected = decimal(latest.expected, 1)
    return Chart(
        name="traitors-luck",
        title=title,
        alt_text=f"Line chart of catches, table by table. {title}: {latest.caught} caught at "
        f"{count(len(history), 'round table')}, where guessing would catch {expected}.",
        panels=[
            Panel(
                caption=f"Traitors caught: {latest.caught}, where guessing catches {expected}",
                plot=plot,
                x_label="Round table",
            )
        ],
    )


def ranking_chart(title: str, ranking: Mapping[str, Luck]) -> Chart:
    def plot(axes: Axes) -> None:
        rows, seasons = range(len(ranking)), ranking.values()
        lows, highs = zip(*map(_band, seasons), strict=True)
        caught = [season.caught for season in seasons]
        axes.plot(caught, rows, "o", color=style.ORANGE, markersize=11, label="Really caught")
        expected = [float(season.expected) for season in seasons]
        axes.plot(expected, rows, "D", color=style.BLUE, markersize=5, label="Guessing, on average")
        widths = [high - low + 0.3 for low, high in zip(lows, highs, strict=True)]
        axes.barh(rows, widths, 0.6, [low - 0.15 for low in lows], color=style.PALE_BLUE, label=_BAND)
        top = max(*highs, *caught, 1)
        axes.set(xlim=(-0.3, top + 0.3), ylim=(len(ranking) - 0.5, -0.5))
        axes.set_yticks(rows, list(ranking), size=style.SMALL_SIZE)
        whole_x_axis(axes, 0, top)
        axes.grid(axis="x")

    name, best = next(iter(ranking.items()))
    return Chart(
        name="traitors-luck",
        title=title,
        alt_text=f"Each season's catches against guessing. {title}: {name} leads with {best.caught} caught, "
        f"which guessing matches {percent(best.at_least)} of the time.",
        panels=[
            Panel(
                caption="Furthest above guessing first",
                plot=plot,
                x_label="Traitors caught",
                height=0.42 * len(ranking),
            )
        ],
    )
