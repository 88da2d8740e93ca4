"""`/tahiti` and `/seafall`."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from bot.command import Command, steps
from bot.games.seafall.islands import NAMES, spell_out_island
from bot.games.seafall.replies import every_defense_reply, one_defense_reply
from bot.options import ChartOption, Option, agreed
from bot.reply import Effort, FollowUp, RefusalError, Reply
from bot.text import count, dotted
from gameodds import OddsError
from gameodds.seafall import MAX_DICE, MAX_FORTUNE, MAX_STRONG, Endeavour, Island

_MAX_INSTANT_DICE = 20

# The roll's own reader finds these in the text, where `1 fortune 2 defense` has each label after its number.
_RollOption = partial(Option, loose=False)


@dataclass(frozen=True)
class Tahiti(Command):
    """SeaFall: an endeavour on Tahiti, where weak successes are rerolled."""

    name = "tahiti"
    examples = ("4 2", "6 5 fortune 1", "6 7 strong double, already 1 damage", "4")

    roll: Annotated[str, Option("Dice, then defense: 4 2. Dice alone lists every defense.")]
    fortune: Annotated[
        int | None,
        _RollOption("Fortune tokens to spend. Each turns one failed die into a success.", between=(0, MAX_FORTUNE)),
    ] = None
    strong: Annotated[
        int | None, _RollOption("The successes that a strong face counts as: 1 unless given.", between=(1, MAX_STRONG))
    ] = None
    bonus: Annotated[int | None, _RollOption("Automatic successes, added to the roll.", between=(0, MAX_DICE))] = None
    damage: Annotated[int | None, _RollOption("Damage that the ship already has.", between=(0, MAX_DICE - 1))] = None
    sinks_at: Annotated[
        int | None, _RollOption("The damage that sinks the ship: 3 unless given.", between=(1, MAX_DICE))
    ] = None
    chart: ChartOption = False

    def read(self) -> "EndeavourQuestion":
        values = self._values()
        question = _question({"island": "tahiti"} | values, self.chart)
        if (island := question.endeavour.island) != "tahiti":
            line = question.command(question.endeavour).line
            raise RefusalError(
                f"`/tahiti` is only for Tahiti. For another island, ask `{line}`.", FollowUp(NAMES[island], line)
            )
        return question

    def _values(self) -> dict[str, Any]:
        """What the roll's text and the other options say, together."""
        values = _read_roll(self.roll)
        for name, given in vars(self).items():
            if name not in ("roll", "chart") and given is not None:
                values[name] = agreed(name, values.get(name), given)
        return values


@dataclass(frozen=True)
class SeaFall(Tahiti):
    """SeaFall: the chance of success, damage and sinking on an endeavour."""

    name = "seafall"
    examples = ("4 2", "6 5 no weak", "8 9 fortune 2 strong double", "3 5 +2, already 1 damage, sinks at 4")

    island: Annotated[
        Island | None,
        Option(
            "Weak successes count (normal, the default), are rerolled (tahiti) or are blanks (macys).",
            spell_out=spell_out_island,
        ),
    ] = None

    def read(self) -> "EndeavourQuestion":
        return _question(self._values(), self.chart)


def _read_roll(text: str) -> dict[str, Any]:
    # Most questions, and all buttons, are bare numbers. Loading the grammar would take far longer than their answer.
    if bare := re.fullmatch(r"(?P<dice>[0-9]{1,3})(?:[ v](?P<defense>[0-9]{1,3}))?", text):
        return {name: int(number) for name, number in bare.groupdict().items() if number}
    from bot.games.seafall.reading import read_endeavour

    return read_endeavour(text)


def _question(values: dict[str, Any], chart: bool) -> "EndeavourQuestion":
    every_defense = "defense" not in values
    if every_defense and values.keys() & {"sinks_at", "damage"}:
        raise OddsError(f"Sinking depends on the defense, so give that too: `{values['dice']} 2`.")
    arguments = {"damage_taken" if name == "damage" else name: value for name, value in values.items()}
    arguments.setdefault("defense", 0)
    return EndeavourQuestion(Endeavour(**arguments), every_defense, chart)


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
            NAMES[endeavour.island],
            f"{count(endeavour.dice, 'die', 'dice')} against {defense}",
            f"{endeavour.fortune} fortune" if endeavour.fortune else "",
            f"strong faces count {endeavour.strong}" if endeavour.strong > 1 else "",
            count(endeavour.bonus, "automatic success", "automatic successes") if endeavour.bonus else "",
            f"already {endeavour.damage_taken} damage" if endeavour.damage_taken else "",
            f"sinks at {endeavour.sinks_at} damage" if endeavour.sinks_at != Endeavour.sinks_at else "",
        ])  # fmt: skip

    @property
    def effort(self) -> Effort:
        return Effort.SHORT if self.chart or self.endeavour.dice > _MAX_INSTANT_DICE else Effort.INSTANT

    def answer(self) -> Reply:
        reply = every_defense_reply if self.every_defense else one_defense_reply
        return replace(reply(self.endeavour, self.reading, chart=self.chart), follow_ups=self._follow_ups())

    def command(self, endeavour: Endeavour) -> SeaFall:
        """The command that asks the same of an endeavour."""
        return SeaFall(
            str(endeavour.dice) if self.every_defense else f"{endeavour.dice} {endeavour.defense}",
            island=None if endeavour.island == "normal" else endeavour.island,
            fortune=endeavour.fortune or None,
            strong=None if endeavour.strong == 1 else endeavour.strong,
            bonus=endeavour.bonus or None,
            damage=endeavour.damage_taken or None,
            sinks_at=None if endeavour.sinks_at == Endeavour.sinks_at else endeavour.sinks_at,
            chart=self.chart,
        )

    def _follow_ups(self) -> list[FollowUp]:
        endeavour, command = self.endeavour, self.command(self.endeavour)
        labels = {"dice": "die", "defense": "defense", "fortune": "fortune"}
        if self.every_defense:
            del labels["defense"]
        follow_ups = list(steps(endeavour, labels, lambda changed: self.command(changed).line))
        if not self.chart:
            follow_ups.append(command.offer("Chart", chart=True))
        if endeavour.strong == 1 and not endeavour.no_damage:
            follow_ups.append(command.offer("Strong faces count double", strong=2))
        return follow_ups
