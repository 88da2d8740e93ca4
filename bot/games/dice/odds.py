"""`/odds`: any dice roll."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from bot.charts.chart import Chart
from bot.command import Command
from bot.games.dice.charts import Asked, rolls_chart
from bot.options import Option
from bot.reply import Effort, FollowUp, Reply
from bot.text import Chance, as_json, bold_chance, decimal, dotted, percent, shorten
from gameodds import OddsError, dice
from gameodds.dice import Distribution, Roll
from gameodds.errors import quoted

_MAX_ROLLS = 5
_MAX_SECONDS = 15
_QUICK_SECONDS = 0.003
_MAX_NOTES = 3
_LONGEST_READING = 600


@dataclass(frozen=True)
class Odds(Command):
    """Dice: the exact odds of any roll."""

    name = "odds"
    examples = ("4d6kh3 >= 15", "8d6", "2d6; d12; 3d4", "d20adv+5 >= 15", "7d10!cs>=8 >= 3")

    roll: Annotated[str, Option("A roll (4d6kh3), a question (d20+5 >= 15), or up to five to compare (2d6; d12; 3d4).")]
    chart: Annotated[bool, Option("Add a chart of the chance of each result.")] = False
    at_least: Annotated[bool, Option("Add a chart of the chance of each result or more.")] = False

    def read(self) -> "RollQuestion":
        texts = [text for text in self.roll.split(";") if text.strip()] or [""]
        if len(texts) > _MAX_ROLLS:
            raise OddsError(f"That is {len(texts)} rolls. I can compare up to {_MAX_ROLLS}, as in `2d6; d12; 3d4`.")
        rolls = tuple(map(dice.parse, texts))
        if sum(each.estimated_seconds for each in rolls) > _MAX_SECONDS:
            raise OddsError(
                f"Together those rolls could take over my limit of {_MAX_SECONDS} s. Ask for them one at a time."
            )
        notation = "; ".join(roll.notation for roll in rolls)
        return RollQuestion(rolls, replace(self, roll=notation, chart=self.chart or self.at_least))


@dataclass(frozen=True)
class _Spread:
    """All that a reply needs of a distribution. Five whole ones, each up to 140 MB, would not fit in a worker."""

    mean: Fraction | float
    standard_deviation: float
    median: int
    likely: tuple[int, int]
    lowest: int | None
    highest: int | None
    is_exact: bool
    chances: Mapping[int, float]


@dataclass(frozen=True)
class _Result:
    notation: str
    sides: list[tuple[str, _Spread]]  # Two for a question whose right side is a roll too.
    probability: Chance | None
    asked: Asked | None

    @property
    def rolled(self) -> _Spread:
        return self.sides[0][1]


@dataclass(frozen=True)
class RollQuestion:
    rolls: tuple[Roll, ...]
    options: Odds

    @property
    def reading(self) -> str:
        return "; ".join(shorten(roll.reading, _LONGEST_READING // len(self.rolls)) for roll in self.rolls)

    @property
    def effort(self) -> Effort:
        seconds = sum(roll.estimated_seconds for roll in self.rolls)
        if seconds < _QUICK_SECONDS and not self.options.chart:
            return Effort.INSTANT
        return Effort.SHORT if seconds < 1 else Effort.LONG

    def answer(self) -> Reply:
        results = [_result(roll, for_chart=self.options.chart) for roll in self.rolls]
        first = results[0]
        headline, *lines = _alone(first) if len(results) == 1 else _side_by_side(results)
        notes = list(dict.fromkeys(note for roll in self.rolls for note in roll.notes))
        is_exact = all(result.rolled.is_exact for result in results)
        return Reply(
            reading=self.reading,
            headline=headline,
            lines=[*lines, *notes[:_MAX_NOTES]],
            small_print="" if is_exact else "Explosions are followed until under 1 in 10¹² of the chance is left.",
            figures=_figures(first) | {"rolls": [_figures(result) for result in results]},
            charts=[self._chart(results, headline)] if self.options.chart else [],
            follow_ups=self._other_charts(),
            line=self.options.line,
        )

    def _chart(self, results: list[_Result], finding: str) -> Chart:
        first = results[0]
        if len(results) == 1:
            rolls = {name: side.chances for name, side in first.sides}
        else:
            rolls = {result.notation: result.rolled.chances for result in results}
        asked = first.asked if all(result.asked == first.asked for result in results) else None
        return rolls_chart(self.reading, rolls, asked, finding, at_least=self.options.at_least)

    def _other_charts(self) -> list[FollowUp]:
        exactly = self.options.offer("Chart (exactly)", chart=True, at_least=False)
        at_least = self.options.offer("Chart (at least)", chart=False, at_least=True)
        return [exactly] if self.options.at_least else [at_least] if self.options.chart else [exactly, at_least]


def _result(roll: Roll, *, for_chart: bool) -> _Result:
    def spread(rolled: Distribution) -> _Spread:
        return _Spread(
            mean=rolled.mean,
            standard_deviation=rolled.standard_deviation,
            median=rolled.median,
            likely=(rolled.quantile(0.05), rolled.quantile(0.95)),
            lowest=rolled.lowest,
            highest=rolled.highest,
            is_exact=rolled.is_exact,
            chances=rolled.chances() if for_chart else {},
        )

    found = roll.evaluate()
    sides = zip(roll.sides, [found.distribution, found.against], strict=False)
    return _Result(
        notation=roll.notation,
        sides=[(name, spread(side)) for name, side in sides if isinstance(side, Distribution)],
        probability=found.probability,
        asked=Asked(found.comparison, found.against) if found.comparison and isinstance(found.against, int) else None,
    )


def _alone(result: _Result) -> list[str]:
    rolled = result.rolled
    if result.probability is not None:
        summaries = [f"{quoted(name)} {_summary(side)}" for name, side in result.sides if side.standard_deviation]
        return [f"The chance is {bold_chance(result.probability)}.", *summaries]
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


def _side_by_side(results: list[_Result]) -> list[str]:
    chances = {each.notation: each.probability for each in results if each.probability is not None}
    means = {each.notation: each.rolled.mean for each in results if each.probability is None}
    if not chances:
        headline = f"Highest mean: {_leaders(means)}, at **{_number(max(means.values()))}**."
    elif not means:
        headline = f"Likeliest: {_leaders(chances)}, at **{percent(max(chances.values()), 2)}**."
    else:
        headline = "Side by side:"
    figures = [_summary(each.rolled) if each.probability is None else bold_chance(each.probability) for each in results]
    return [headline, *(f"{quoted(each.notation)} {figure}" for each, figure in zip(results, figures, strict=True))]


def _leaders(scores: Mapping[str, Fraction | float]) -> str:
    best = max(scores.values())
    # Exploding dice give floats, whose last digits say nothing.
    tolerance = 1e-9 if any(isinstance(score, float) for score in scores.values()) else 0
    tied = [roll for roll, score in scores.items() if best - score <= abs(float(best)) * tolerance]
    return " and ".join(map(quoted, tied))


def _summary(rolled: _Spread) -> str:
    return dotted([
        f"mean {_number(rolled.mean)}",
        f"SD {_number(rolled.standard_deviation)}",
        f"median {_number(rolled.median)}",
        _likely_range(rolled),
    ])  # fmt: skip


def _likely_range(rolled: _Spread) -> str:
    low, high = map(_number, rolled.likely)
    return f"likely (90%) {low}" + (f" to {high}" if low != high else "")


def _number(number: Fraction | float) -> str:
    if 0 < abs(float(number)) < 0.01:
        return f"{float(number):.2g}".replace("-", "−")
    return decimal(number).rstrip("0").removesuffix(".")


def _figures(result: _Result) -> dict[str, object]:
    return {
        "roll": result.notation,
        **({} if result.probability is None else {"probability": as_json(result.probability)}),
        "mean": as_json(result.rolled.mean),
        "standard_deviation": result.rolled.standard_deviation,
        "median": result.rolled.median,
        "likely_range": result.rolled.likely,
    }
