"""`/odds`: any dice roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bot.charts.dice import rolls_chart
from bot.commands.options import Typed, command_line
from bot.reply import FollowUp, Reply
from bot.text import as_json, bold_chance, decimal, dotted, percent, shorten
from gameodds import OddsError, dice
from gameodds.dice import Distribution, Odds, Roll
from gameodds.errors import quoted

_MOST_ROLLS = 5
_MOST_SECONDS = 15
_QUICK_SECONDS = 0.003
_MOST_NOTES = 3
_LONGEST_READING = 600


def odds(roll: str, /, *, chart: bool | None = None, at_least: bool | None = None) -> "RollQuestion":
    """Dice: the exact odds of any roll.

    Args:
        roll: A roll (4d6kh3), a question (d20+5 >= 15), or up to five to compare (2d6; d12; 3d4).
        chart: Add a chart of the chance of each result.
        at_least: Add a chart of the chance of each result or more.
    """
    typed = Typed(roll)
    chart, at_least = typed.flag("chart", chart), typed.flag("at_least", at_least)
    texts = [text for text in typed.rest.split(";") if text.strip()] or [""]
    if len(texts) > _MOST_ROLLS:
        raise OddsError(f"That is {len(texts)} rolls. I can compare up to {_MOST_ROLLS}, as in `2d6; d12; 3d4`.")
    rolls = tuple(map(dice.parse, texts))
    if sum(each.estimated_seconds for each in rolls) > _MOST_SECONDS:
        raise OddsError(
            f"Together those rolls could take over my limit of {_MOST_SECONDS} s. Ask for them one at a time."
        )
    return RollQuestion(rolls, chart or at_least, at_least)


@dataclass(frozen=True)
class RollQuestion:
    rolls: tuple[Roll, ...]
    chart: bool
    at_least: bool

    @property
    def reading(self) -> str:
        return "; ".join(shorten(roll.reading, _LONGEST_READING // len(self.rolls)) for roll in self.rolls)

    @property
    def is_quick(self) -> bool:
        return not self.chart and sum(roll.estimated_seconds for roll in self.rolls) < _QUICK_SECONDS

    def answer(self) -> Reply:
        answers = [(roll, roll.evaluate()) for roll in self.rolls]
        headline, *lines = _alone(answers[0][1]) if len(answers) == 1 else _side_by_side(answers)
        notes = list(dict.fromkeys(note for roll in self.rolls for note in roll.notes))
        is_exact = all(found.distribution.is_exact for _, found in answers)
        figures = [{"roll": roll.notation, **_figures(found)} for roll, found in answers]
        return Reply(
            reading=self.reading,
            headline=headline,
            lines=[*lines, *notes[:_MOST_NOTES]],
            small_print="" if is_exact else "Explosions are followed until under 1 in 10¹² of the chance is left.",
            figures={**figures[0], "rolls": figures} if len(figures) > 1 else figures[0],
            charts=[rolls_chart(self.reading, answers, headline, at_least=self.at_least)] if self.chart else [],
            follow_ups=self._other_charts(),
        )

    def _other_charts(self) -> list[FollowUp]:
        rolls = "; ".join(roll.notation for roll in self.rolls)
        exactly = FollowUp("Chart: exactly", command_line("odds", rolls, chart=True), "chart:True")
        at_least = FollowUp("Chart: at least", command_line("odds", rolls, at_least=True), "at_least:True")
        return [exactly] if self.at_least else [at_least] if self.chart else [exactly, at_least]


def _alone(found: Odds) -> list[str]:
    rolled = found.distribution
    if found.probability is not None:
        sides = [f"The roll: {_summary(rolled)}"]
        if isinstance(found.against, Distribution):
            sides = [f"Left: {_summary(rolled)}", f"Right: {_summary(found.against)}"]
        return [f"The chance is {bold_chance(found.probability, rare=0.5)}.", *sides]
    mean = rolled.mean
    is_readable = isinstance(mean, Fraction) and 2 < mean.denominator < 10_000 and abs(mean) < 1000
    fraction = f" ({mean})".replace("-", "−") if is_readable else ""
    low, high = (
        f"no {name}" if end is None else f"{name} {_number(end)}"
        for name, end in [("minimum", rolled.lowest), ("maximum", rolled.highest)]
    )
    return [
        f"The mean is **{_number(mean)}**{fraction}, with standard deviation {_number(rolled.standard_deviation)}.",
        dotted([f"Median {_number(rolled.median)}", _likely_range(rolled), f"{low}, {high}"]),
    ]


def _side_by_side(answers: list[tuple[Roll, Odds]]) -> list[str]:
    chances = {roll: found.probability for roll, found in answers if found.probability is not None}
    means = {roll: found.distribution.mean for roll, found in answers if found.probability is None}
    if means:
        headline = f"Highest mean: {_leaders(means)}, at **{_number(max(means.values()))}**."
    else:
        headline = f"Likeliest: {_leaders(chances)}, at **{percent(max(chances.values()), 2)}**."
    lines = [
        f"{quoted(roll.notation)} {bold_chance(chances[roll]) if roll in chances else _summary(found.distribution)}"
        for roll, found in answers
    ]
    return [headline, *lines]


def _leaders(scores: Mapping[Roll, Fraction | float]) -> str:
    best = max(scores.values())
    # Exploding dice give floats, whose last digits say nothing.
    tolerance = 1e-9 if any(isinstance(score, float) for score in scores.values()) else 0
    tied = [roll for roll, score in scores.items() if best - score <= abs(float(best)) * tolerance]
    return " and ".join(quoted(roll.notation) for roll in tied)


def _summary(rolled: Distribution) -> str:
    return dotted([
        f"mean {_number(rolled.mean)}",
        f"SD {_number(rolled.standard_deviation)}",
        f"median {_number(rolled.median)}",
        _likely_range(rolled),
    ])  # fmt: skip


def _likely_range(rolled: Distribution) -> str:
    low, high = _number(rolled.quantile(0.05)), _number(rolled.quantile(0.95))
    return f"likely (90%) {low}" + (f" to {high}" if low != high else "")


def _number(number: Fraction | float) -> str:
    if 0 < abs(float(number)) < 0.01:
        return f"{float(number):.2g}".replace("-", "−")
    return decimal(number).rstrip("0").removesuffix(".")


def _figures(found: Odds) -> dict[str, object]:
    rolled = found.distribution
    return {
        **({} if found.probability is None else {"probability": as_json(found.probability)}),
        "mean": as_json(rolled.mean),
        "standard_deviation": rolled.standard_deviation,
        "median": rolled.median,
        "likely_range": [rolled.quantile(0.05), rolled.quantile(0.95)],
    }
