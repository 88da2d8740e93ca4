"""`/seafall`, `/tahiti` and `/seafall-chart`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Annotated, Literal

from bot.command import Command, steps
from bot.games.seafall.charts import damage_chart, defenses_chart, successes_heatmap
from bot.games.seafall.roll import read_roll
from bot.options import ChartOption, FormatOption, Option, agreed
from bot.reply import Effort, FollowUp, Reply
from bot.text import as_json, aside, count, dotted, percent
from bot.typed import take
from gameodds import OddsError
from gameodds.seafall import MOST_DICE, MOST_FORTUNE, Endeavour, Island

_NAMES: dict[Island, str] = {"normal": "Normal island", "tahiti": "Tahiti", "macys": "Macy's Paradise"}
_SPELLINGS: dict[Island, str] = {"normal": "normal", "tahiti": "tahiti", "macys": "macy['’]?s?(?: paradise)?"}
_RULES: dict[Island, str] = {
    "normal": "Weak successes count, so each die succeeds 2 times in 3.",
    "tahiti": "Weak successes are rerolled, so each die succeeds 3 times in 5.",
    "macys": "Weak successes count as blanks, so each die succeeds half the time.",
}
_MAX_LISTED = 8
_QUICK_DICE = 30


def _name_the_island(text: str) -> str:
    for island, spelling in _SPELLINGS.items():
        text = re.sub(
            rf"(?i)(?<![\w-])(?:on |(?:--)?island ?[:=]? ?)?{spelling}(?: island)?(?!\w)", f"island:{island}", text
        )
    return text


@dataclass(frozen=True)
class Tahiti(Command):
    """SeaFall: an endeavour on Tahiti, where weak successes are rerolled."""

    name = "tahiti"
    examples = ("4 2", "6 5 fortune 1", "4")

    roll: Annotated[str, Option("Dice, then defense: 4 2. Dice alone lists every defense.")]
    fortune: Annotated[
        int | None,
        Option("Fortune tokens to spend. Each turns one failed die into a success.", between=(0, MOST_FORTUNE)),
    ] = None
    sinks_at: Annotated[
        int | None, Option("The damage that sinks the ship: 3 unless given.", between=(1, MOST_DICE))
    ] = None
    chart: ChartOption = False

    def read(self) -> "EndeavourQuestion":
        islands, roll = take(SeaFall.parameters()["island"], self.roll)
        if other := next((island for island in islands if island != "tahiti"), None):
            raise OddsError(f"`/tahiti` is only for Tahiti. For another island, ask `/seafall 4 2 {other}`.")
        return replace(SeaFall(**vars(self)), roll=roll.strip(" ,"), island="tahiti").read()


@dataclass(frozen=True)
class SeaFall(Tahiti):
    """SeaFall: the chance of success, damage and sinking on an endeavour."""

    name = "seafall"
    examples = ("4 2", "4 2 macys", "3 5 sinks at 4")

    island: Annotated[
        Island,
        Option(
            "Weak successes count (normal, the default), are rerolled (tahiti) or are blanks (macys).",
            spell_out=_name_the_island,
        ),
    ] = "normal"

    def read(self) -> "EndeavourQuestion":
        numbers = read_roll(self.roll)
        if self.sinks_at is not None and numbers.defense is None:
            raise OddsError(f"Sinking depends on the defense, so give that too: `{numbers.dice} 2`.")
        endeavour = Endeavour(
            numbers.dice,
            numbers.defense or 0,
            island=self.island,
            fortune=agreed("fortune", self.fortune, numbers.fortune) or 0,
            sinks_at=self.sinks_at or Endeavour.sinks_at,
        )
        return EndeavourQuestion(endeavour, numbers.defense is None, replace(self, roll="", fortune=None))


@dataclass(frozen=True)
class EndeavourQuestion:
    endeavour: Endeavour
    every_defense: bool
    options: SeaFall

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
    def effort(self) -> Effort:
        return Effort.SHORT if self.options.chart or self.endeavour.dice > _QUICK_DICE else Effort.INSTANT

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
            charts=[damage_chart(self.reading, endeavour)] if self.options.chart else [],
            follow_ups=self._follow_ups({"dice": "die", "defense": "defense"}),
        )

    def _harm(self) -> list[str]:
        endeavour = self.endeavour
        afloat = {amount: chance for amount, chance in endeavour.damage.items() if 0 < amount < endeavour.sinks_at}
        if len(afloat) > _MAX_LISTED:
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
            charts=[defenses_chart(self.reading, no_damage)] if self.options.chart else [],
            follow_ups=self._follow_ups({"dice": "die"}),
        )

    def _small_print(self) -> str:
        fortune = " Dangerous sites forbid fortune." if self.endeavour.fortune else ""
        return _RULES[self.endeavour.island] + fortune

    def _follow_ups(self, counts: dict[str, str]) -> list[FollowUp]:
        follow_ups = list(steps(self.endeavour, counts | {"fortune": "fortune"}, lambda other: self._ask(other).line))
        if not self.options.chart:
            follow_ups.append(self._ask(self.endeavour).offer("Chart", chart=True))
        return follow_ups

    def _ask(self, endeavour: Endeavour) -> SeaFall:
        roll = f"{endeavour.dice}" if self.every_defense else f"{endeavour.dice} {endeavour.defense}"
        return replace(self.options, roll=roll, fortune=endeavour.fortune or None)


def _runs(no_damage: Mapping[int, Fraction]) -> Iterator[str]:
    """Defenses that show the same chance go together: `1–40: >99.99%`."""
    for chance, run in groupby(no_damage, lambda defense: percent(no_damage[defense])):
        first, *rest = run
        yield f"{first}–{rest[-1]}: {chance}" if rest else f"{first}: {chance}"


@dataclass(frozen=True)
class SeaFallChart(Command):
    """SeaFall: a heatmap of the chance of so many successes from so many dice."""

    name = "seafall-chart"
    examples = ("", "island:normal size:15 format:pdf")

    island: Annotated[
        Island,
        Option(
            "Weak successes count (normal), are rerolled (tahiti, the default) or are blanks (macys).",
            spell_out=_name_the_island,
        ),
    ] = "tahiti"
    size: Annotated[Literal[7, 15], Option("The most dice shown: 7 unless given.")] = 7
    format: FormatOption = "png"

    effort = Effort.SHORT

    def read(self) -> "SeaFallChart":
        return self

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
            small_print=f"{_RULES[self.island]} A dash is impossible.",
            figures={
                "at_least": {
                    dice: {needed: as_json(chance) for needed, chance in row.items()} for dice, row in grid.items()
                }
            },
            charts=[successes_heatmap(self.reading, grid, example, self.format)],
            follow_ups=[
                *(self.follow_up(name, island=isle) for isle, name in _NAMES.items() if isle != self.island),
                self.offer(f"Up to {other_size} dice", size=other_size),
            ],
        )
