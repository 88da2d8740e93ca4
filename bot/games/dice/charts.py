"""The chart of one roll, or of several side by side."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from bot.charts import style
from bot.charts.chart import Chart, Panel
from bot.charts.plots import bar_frame, bars, labels_that_fit, percent_axis, short_number, whole_ticks
from bot.text import plain, shorten

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COMPARISONS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
_SIGNS = {">=": "≥", "<=": "≤", "==": "=", "!=": "≠"}
_MAX_WHOLE = 41  # Up to this many outcomes are all shown, however rare.
_HIDDEN_TAIL = 0.001
_MAX_PLACES = 400
_GROUPS = 60
_MARKERS = "osD^v"


class Asked(NamedTuple):
    """The outcomes that a question asks about, such as `>= 15`."""

    comparison: str
    target: int

    def includes(self, outcome: int) -> bool:
        return bool(_COMPARISONS[self.comparison](outcome, self.target))


class Scale(NamedTuple):
    """Evenly spaced places along the x axis, each holding one outcome or a group of them."""

    first: int
    step: int
    places: int
    is_grouped: bool
    hides_tails: bool

    def outcome(self, place: int) -> int:
        return self.first + place * self.step

    def heights(self, chances: Mapping[int, float], *, at_least: bool = False) -> dict[int, float]:
        sums = [0.0] * (self.places + 1)  # The last holds all that is off the right edge.
        for outcome, chance in chances.items():
            if outcome >= self.first:
                sums[min((outcome - self.first) // self.step, self.places)] += chance
        if at_least:
            sums = [min(total, 1) for total in accumulate(reversed(sums))][::-1]
        return dict(enumerate(sums[:-1]))


def rolls_chart(
    title: str, rolls: Mapping[str, Mapping[int, float]], asked: Asked | None, finding: str, *, at_least: bool
) -> Chart:
    scale = _scale(list(rolls.values()), asked)

    def plot(axes: Axes) -> None:
        if len(rolls) == 1:
            _plot_one(axes, scale, next(iter(rolls.values())), asked, at_least)
        else:
            _plot_several(axes, {name: scale.heights(chances, at_least=at_least) for name, chances in rolls.items()})
        if asked:
            _shade(axes, scale, asked)
        _label_outcomes(axes, scale)

    caption = "Chance of each result or more" if at_least else "Chance of each result"
    if scale.is_grouped and not at_least:
        caption += f", in groups of {short_number(scale.step)}"
    return Chart(
        name="odds",
        title=title,
        alt_text=f"{caption}. {plain(finding)} The dice: {title}.",
        panels=[
            Panel(
                caption=caption,
                plot=plot,
                x_label="Result (rarest left out)" if scale.hides_tails else "Result",
            )
        ],
    )


def _scale(rolls: Sequence[Mapping[int, float]], asked: Asked | None) -> Scale:
    lowest, highest = min(min(chances) for chances in rolls), max(max(chances) for chances in rolls)
    ends = [end for chances in rolls for end in _visible_ends(chances)]
    low, high = min(ends), max(ends)
    # Reach out to the asked range, unless that would squash the rest.
    if asked and max(lowest, 2 * low - high) <= asked.target <= min(highest, 2 * high - low):
        low, high = min(low, asked.target), max(high, asked.target)
    # The outcomes of 2*d6 are two apart. Groups of any other size would hold uneven numbers of them.
    spacing = math.gcd(*(outcome - lowest for chances in rolls for outcome in chances)) or 1
    low -= (low - lowest) % spacing
    span = (high - low) // spacing
    step = spacing * (1 if span < _MAX_PLACES else whole_ticks(0, span, most=_GROUPS)[1])
    first = low if step == spacing else low - low % step
    return Scale(first, step, (high - first) // step + 1, step > spacing, (low, high) != (lowest, highest))


def _visible_ends(chances: Mapping[int, float]) -> tuple[int, int]:
    if len(chances) <= _MAX_WHOLE and min(chances.values()) > 1e-9:
        return min(chances), max(chances)
    held = dict(zip(chances, accumulate(chances.values()), strict=True))
    return (
        next(outcome for outcome, total in held.items() if total >= _HIDDEN_TAIL),
        next(outcome for outcome, total in held.items() if total >= 1 - _HIDDEN_TAIL),
    )


def _plot_one(axes: Axes, scale: Scale, chances: Mapping[int, float], asked: Asked | None, at_least: bool) -> None:
    heights = scale.heights(chances, at_least=at_least)
    bar_frame(axes, heights)
    # The bars of "or more" answer only a question that asks for more.
    if not asked or (at_least and ">" not in asked.comparison):
        bars(axes, heights)
        return
    if at_least:
        wanted = {place: height * asked.includes(scale.outcome(place)) for place, height in heights.items()}
    else:
        wanted = scale.heights({outcome: chance for outcome, chance in chances.items() if asked.includes(outcome)})
    bars(axes, heights, style.PALE_BLUE)
    bars(axes, wanted, style.ORANGE)


def _shade(axes: Axes, scale: Scale, asked: Asked) -> None:
    """Tint the asked range from top to bottom, so that it shows even where its bars are too short to see."""
    axes.stairs(
        [float(asked.includes(scale.outcome(place))) for place in range(scale.places)],
        [place - 0.5 for place in range(scale.places + 1)],
        transform=axes.get_xaxis_transform(),
        fill=True,
        color=style.ORANGE,
        alpha=0.15,
        zorder=0,
        label=f"Asked: {_SIGNS.get(asked.comparison, asked.comparison)} {asked.target:,}",
    )


def _plot_several(axes: Axes, rolls: Mapping[str, Mapping[int, float]]) -> None:
    for (name, heights), colour, marker in zip(rolls.items(), style.SERIES, _MARKERS, strict=False):
        possible = [place for place, height in heights.items() if height]
        places = range(possible[0], possible[-1] + 1)
        axes.plot(
            places,
            [heights[place] for place in places],
            color=colour,
            linewidth=2,
            marker=marker if len(places) <= _MAX_WHOLE else None,
            markersize=5,
            label=shorten(name, 40),
            clip_on=False,
        )
    percent_axis(axes, max(max(heights.values()) for heights in rolls.values()) * 1.08)


def _label_outcomes(axes: Axes, scale: Scale) -> None:
    outcomes = range(scale.first, scale.outcome(scale.places), scale.step)
    all_fit = scale.places <= labels_that_fit(outcomes[0], outcomes[-1])
    ticks = outcomes if all_fit else whole_ticks(outcomes[0], outcomes[-1])
    # A group's bar starts at its first outcome, and a single outcome's is centred on it.
    shift = 0.5 if scale.is_grouped else 0
    axes.set_xticks(
        [(tick - scale.first) / scale.step - shift for tick in ticks], [short_number(tick) for tick in ticks]
    )
