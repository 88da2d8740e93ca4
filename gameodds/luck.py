"""A game's real catches against those of random votes among the same players."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from gameodds.chances import Chances


class Vote(NamedTuple):
    """How many could be voted out, how many of those were guilty, and whether the vote caught one."""

    players: int
    guilty: int
    caught: bool


@dataclass(frozen=True)
class Luck:
    """How many were really caught, and how many guessing would catch."""

    caught: int
    guessing: Chances

    @property
    def expected(self) -> Fraction:
        return self.guessing.mean

    @property
    def at_least(self) -> Fraction:
        """The chance that guessing does as well or better."""
        return self.guessing.at_least(self.caught)

    @property
    def at_most(self) -> Fraction:
        """The chance that guessing does as badly or worse."""
        return self.guessing.at_most(self.caught)


_NO_VOTES = Luck(0, Chances({0: Fraction(1)}))


def luck_by_vote(votes: Iterable[Vote]) -> tuple[Luck, ...]:
    """The luck after each vote in turn. Guessing faces whoever it has not caught of all the guilty so far."""
    history = [_NO_VOTES]
    for vote in votes:
        before = history[-1]
        guilty_so_far = vote.guilty + before.caught
        guessing: defaultdict[int, Fraction] = defaultdict(Fraction)
        for caught, chance in before.guessing.items():
            uncaught = min(max(guilty_so_far - caught, 0), vote.players)
            catch = chance * Fraction(uncaught, vote.players)
            guessing[caught + 1] += catch
            guessing[caught] += chance - catch
        history.append(Luck(before.caught + vote.caught, Chances(guessing)))
    return tuple(history[1:])


def combined(games: Iterable[Luck]) -> Luck:
    """The luck of several games' catches added up."""
    total = _NO_VOTES
    for game in games:
        guessing: defaultdict[int, Fraction] = defaultdict(Fraction)
        for so_far, added in product(total.guessing, game.guessing):
            guessing[so_far + added] += total.guessing[so_far] * game.guessing[added]
        total = Luck(total.caught + game.caught, Chances(guessing))
    return total
