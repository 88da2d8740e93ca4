"""`/seafall`, `/tahiti` and `/seafall-chart`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Annotated, Literal

from annotated_types import Interval

from bot.charts.chart import Format
from bot.games.seafall.charts import damage_chart, defenses_chart, successes_heatmap
from bot.games.seafall.roll import read_roll
from bot.options import Typed, agreed, command_line, unless
from bot.reply import FollowUp, Reply
from bot.steps import steps
from bot.text import as_json, aside, count, dotted, percent
from gameodds import OddsError
from gameodds.seafall import MOST_DICE, MOST_FORTUNE, Endeavour, Island

Fortune = Annotated[int, Interval(ge=0, le=MOST_FORTUNE)]
SinksAt = Annotated[int, Interval(ge=1, le=MOST_DICE)]

_NAMES: dict[Island, str] = {"normal": "Normal island", "tahiti": "Tahiti", "macys": "Macy's Paradise"}
_SPELLINGS: dict[Island, str] = {"normal": "normal", "tahiti": "tahiti", "macys": "macy['’]?s?(?: paradise)?"}
_RULES: dict[Island, str] = {
    "normal": "Weak successes count, so each die succeeds 2 times in 3.",
    "tahiti": "Weak successes are rerolled, so each die succeeds 3 times in 5.",
    "macys": "Weak successes count as blanks, so each die succeeds half the time.",
}
_MOST_LISTED = 8
_QUICK_DICE = 30


def seafall(
    roll: str,
    /,
    *,
    island: Island | None = None,
    fortune: Fortune | None = None,
    sinks_at: SinksAt | None = None,
    chart: bool | None = None,
) -> "EndeavourQuestion":
    """SeaFall: the chance of success, damage and sinking on an endeavour.

    Args:
        roll: Dice, then defense: 4 2. Dice alone lists every defense.
        island: Weak successes count (normal, the default), are rerolled (tahiti) or are blanks (macys).
        fortune: Fortune tokens to spend. Each turns one failed die into a success.
        sinks_at: The damage that sinks the ship: 3 unless given.
        chart: Add a chart.
    """
    typed = Typed(roll)
    island = typed.choice("island", island, _SPELLINGS)
    fortune = typed.number("fortune", fortune)
    sinks_at = typed.number("sinks_at", sinks_at)
    chart = typed.flag("chart", chart)
    numbers = read_roll(typed.rest)
    if sinks_at is not None and numbers.defense is None:
        raise OddsError(f"Sinking depends on the defense, so give that too: `{numbers.dice} 2`.")
    endeavour = Endeavour(
        numbers.dice,
        numbers.defense or 0,
        island=island or "normal",
        fortune=agreed("fortune", fortune, numbers.fortune) or 0,
        sinks_at=Endeavour.sinks_at if sinks_at is None else sinks_at,
    )
    return EndeavourQuestion(endeavour, every_defense=numbers.defense is None, chart=chart)


def tahiti(
    roll: str, /, *, fortune: Fortune | None = None, sinks_at: SinksAt | None = None, chart: bool | None = None
) -> "EndeavourQuestion":
    """SeaFall: an endeavour on Tahiti, where weak successes are rerolled.

    Args:
        roll: Dice, then defense: 4 2. Dice alone lists every defense.
        fortune: Fortune tokens to spend. Each turns one failed die into a success.
        sinks_at: The damage that sinks the ship: 3 unless given.
        chart: Add a chart.
    """
    if (island := Typed(roll).choice("island", None, _SPELLINGS)) not in (None, "tahiti"):
        raise OddsError(f"`/tahiti` is only for Tahiti. For another island, ask `/seafall 4 2 {island}`.")
    return seafall(roll, island="tahiti", fortune=fortune, sinks_at=sinks_at, chart=chart)


def seafall_chart(*, island: Island = "tahiti", size: Literal[7, 15] = 7, format: Format = "png") -> "HeatmapQuestion":
    """SeaFall: a heatmap of the chance of so many successes from so many dice.

    Args:
        island: Weak successes count (normal), are rerolled (tahiti, the default) or are blanks (macys).
        size: The most dice shown: 7 unless given.
        format: Add an SVG or a PDF to print.
    """
    return HeatmapQuestion(island, size, format)


@dataclass(frozen=True)
class EndeavourQuestion:
    endeavour: Endeavour
    every_defense: bool
    chart: bool

    @property
    def reading(self) -> str:
        endeavour = self.endeavour
        defense = "every defense" if self.every_defense else f"defense {endeavour.defense}"
        return dotted([
            _NAMES[endeavour.island],
            f"{count(endeavour.dice, 'die', 'dice')} against {defense}",
            f"{endeavour.fortune} fortune" if endeavour.fortune else "",
            f"sinks at {endeavour.sinks_at} damage" if endeavour.sinks_at != Endeavour.sinks_at else "",
        ])  # fmt: skip

    @property
    def is_quick(self) -> bool:
        return not self.chart and self.endeavour.dice <= _QUICK_DICE

    def answer(self) -> Reply:
        return self._every_defense() if self.every_defense else self._one_defense()

    def _one_defense(self) -> Reply:
        endeavour, defense = self.endeavour, self.endeavour.defense
        blanks = endeavour.blanks.at_least(defense)
        safe = endeavour.no_damage
        headline = f"**{percent(safe)}** to roll {defense} or more successes and take no damage{aside(safe)}."
        blanks_line = f"{defense} or more blanks{' before fortune' if endeavour.fortune else ''}: {percent(blanks)}."
        if endeavour.island != "normal":
            normal = replace(endeavour, island="normal")
            headline += f" Normal island: {percent(normal.no_damage)}."
            blanks_line += f" Normal island: {percent(normal.blanks.at_least(defense))}."
        outcomes = dotted([*self._harm(), f"the endeavour succeeds {percent(endeavour.succeeds)}"])
        return Reply(
            reading=self.reading,
            headline=headline,
            lines=[blanks_line if defense else "", outcomes[0].upper() + outcomes[1:]],
            small_print=self._small_print(),
            figures={
                "no_damage": as_json(safe),
                "blanks_at_least": as_json(blanks),
                "succeeds": as_json(endeavour.succeeds),
                "sinks": as_json(endeavour.sinks),
                "damage": {amount: as_json(chance) for amount, chance in endeavour.damage.items()},
            },
            charts=[damage_chart(self.reading, endeavour)] if self.chart else [],
            follow_ups=self._follow_ups({"dice": "die", "defense": "defense"}),
        )

    def _harm(self) -> list[str]:
        endeavour = self.endeavour
        afloat = {amount: chance for amount, chance in endeavour.damage.items() if 0 < amount < endeavour.sinks_at}
        if len(afloat) > _MOST_LISTED:
            harm = [f"{min(afloat)} to {max(afloat)} damage {percent(sum(afloat.values()))}"]
        else:
            harm = [f"{amount} damage {percent(chance)}" for amount, chance in afloat.items()]
        return [*harm, f"the ship sinks {percent(endeavour.sinks)}"] if endeavour.sinks else harm

    def _every_defense(self) -> Reply:
        successes = self.endeavour.successes
        no_damage = {defense: successes.at_least(defense) for defense in range(1, self.endeavour.dice + 1)}
        even_odds = max((defense for defense, chance in no_damage.items() if chance >= 0.5), default=1)
        return Reply(
            reading=self.reading,
            headline=f"Up to **defense {even_odds}**, you take no damage at least half the time.",
            lines=[
                "No damage, by defense:",
                dotted(_runs(no_damage)),
            ],
            small_print=self._small_print(),
            figures={"no_damage_by_defense": {defense: as_json(chance) for defense, chance in no_damage.items()}},
            charts=[defenses_chart(self.reading, no_damage)] if self.chart else [],
            follow_ups=self._follow_ups({"dice": "die"}),
        )

    def _small_print(self) -> str:
        fortune = " Dangerous sites forbid fortune." if self.endeavour.fortune else ""
        return _RULES[self.endeavour.island] + fortune

    def _follow_ups(self, counts: dict[str, str]) -> list[FollowUp]:
        follow_ups = list(steps(self.endeavour, counts | {"fortune": "fortune"}, self._line))
        if not self.chart:
            follow_ups.append(FollowUp("Chart", replace(self, chart=True)._line(self.endeavour), "chart:True"))
        return follow_ups

    def _line(self, endeavour: Endeavour) -> str:
        return command_line(
            "seafall",
            endeavour.dice if self.every_defense else f"{endeavour.dice} {endeavour.defense}",
            island=endeavour.island,
            fortune=unless(endeavour.fortune, 0),
            sinks_at=unless(endeavour.sinks_at, Endeavour.sinks_at),
            chart=self.chart,
        )


def _runs(no_damage: Mapping[int, Fraction]) -> Iterator[str]:
    """Defenses that show the same chance go together: `1–40: >99.99%`."""
    for chance, run in groupby(no_damage, lambda defense: percent(no_damage[defense])):
        first, *rest = run
        yield f"{first}–{rest[-1]}: {chance}" if rest else f"{first}: {chance}"


@dataclass(frozen=True)
class HeatmapQuestion:
    island: Island
    size: int
    format: Format

    is_quick = False

    @property
    def reading(self) -> str:
        return f"{_NAMES[self.island]} · successes from 1 to {self.size} dice"

    def answer(self) -> Reply:
        counts = range(1, self.size + 1)
        rolls = {dice: Endeavour(dice, 0, island=self.island).successes for dice in counts}
        grid = {dice: {needed: rolls[dice].at_least(needed) for needed in counts} for dice in counts}
        example = f"4 dice roll 2 or more successes **{percent(grid[4][2])}** of the time."
        other_size = 15 if self.size == 7 else 7
        return Reply(
            reading=self.reading,
            headline=f"Find your dice on the left and the defense along the bottom: {example}",
            small_print=f"{_RULES[self.island]} An empty cell is impossible, or above 99.9%.",
            figures={
                "at_least": {
                    dice: {needed: as_json(chance) for needed, chance in row.items()} for dice, row in grid.items()
                }
            },
            charts=[successes_heatmap(self.reading, grid, example, self.format)],
            follow_ups=[
                *(FollowUp(name, self._line(isle, self.size)) for isle, name in _NAMES.items() if isle != self.island),
                FollowUp(f"Up to {other_size} dice", self._line(self.island, other_size), f"size:{other_size}"),
            ],
        )

    def _line(self, island: Island, size: int) -> str:
        return command_line("seafall-chart", island=island, size=size, format=unless(self.format, "png"))
