"""SeaFall endeavours: successes, damage and sinking."""

from collections import defaultdict
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import Literal

from gameodds.chances import Chances
from gameodds.errors import OddsError, quoted, require_between

__all__ = ["MOST_DICE", "MOST_FORTUNE", "Endeavour", "Island"]

MOST_DICE = 100
MOST_FORTUNE = 20

Island = Literal["normal", "tahiti", "macys"]

# A die has two blanks, one weak success and three better ones. Islands differ in where the weak face goes.
_GOOD_AND_BAD_FACES: dict[Island, tuple[int, int]] = {"normal": (4, 2), "tahiti": (3, 2), "macys": (3, 3)}


@dataclass(frozen=True)
class Endeavour:
    """One roll of the dice against a site's defense.

    >>> Endeavour(4, 2, island="tahiti").no_damage
    Fraction(513, 625)
    """

    dice: int
    defense: int
    _: KW_ONLY
    island: Island = "normal"
    fortune: int = 0
    sinks_at: int = 3

    def __post_init__(self) -> None:
        require_between("The number of dice", self.dice, 1, MOST_DICE)
        require_between("Defense", self.defense, 0, MOST_DICE)
        require_between("Fortune", self.fortune, 0, MOST_FORTUNE)
        require_between("The damage that sinks a ship", self.sinks_at, 1, MOST_DICE)
        if self.island not in _GOOD_AND_BAD_FACES:
            raise OddsError(f"There is no island {quoted(self.island)}. Choose `normal`, `tahiti` or `macys`.")

    @cached_property
    def successes(self) -> Chances:
        """Successes once each fortune token has turned a failed die."""
        return self._chances_of([min(rolled + self.fortune, self.dice) for rolled in range(self.dice + 1)])

    @property
    def blanks(self) -> Chances:
        """Failed dice, before fortune."""
        return self._chances_of([self.dice - rolled for rolled in range(self.dice + 1)])

    @property
    def damage(self) -> Chances:
        successes = self.successes
        shortfalls = {self.defense - count: chance for count, chance in successes.items() if count < self.defense}
        return Chances({0: successes.at_least(self.defense), **shortfalls})

    @property
    def no_damage(self) -> Fraction:
        return self.successes.at_least(self.defense)

    @property
    def sinks(self) -> Fraction:
        return self.successes.at_most(self.defense - self.sinks_at)

    @property
    def succeeds(self) -> Fraction:
        """At least one success, and the ship still floats."""
        return self.successes.at_least(max(1, self.defense - self.sinks_at + 1))

    def _chances_of(self, outcome_by_rolled_successes: list[int]) -> Chances:
        good, bad = _GOOD_AND_BAD_FACES[self.island]
        ways: defaultdict[int, int] = defaultdict(int)
        for rolled, outcome in enumerate(outcome_by_rolled_successes):
            ways[outcome] += comb(self.dice, rolled) * good**rolled * bad ** (self.dice - rolled)
        return Chances({outcome: Fraction(count, (good + bad) ** self.dice) for outcome, count in ways.items()})
