"""The luck meter: a season's catches against those of random votes at the same tables."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from gameodds.chances import Chances
from gameodds.traitors.season import Season


@dataclass(frozen=True)
class Luck:
    """How many traitors were really caught, and how many guessing would catch."""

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


_BEFORE_ANY_TABLE = Luck(0, Chances({0: Fraction(1)}))


def luck(season: Season) -> Luck:
    """The luck after the season's latest table. Every event but the banishments' outcomes stays where it happened."""
    return luck_by_table(season)[-1]


def luck_by_table(season: Season) -> tuple[Luck, ...]:
    """The luck after each table in turn."""
    history = [_BEFORE_ANY_TABLE]
    for table in season.tables:
        before = history[-1]
        players, traitors_so_far = table.faithful + table.traitors, table.traitors + before.caught
        guessing: defaultdict[int, Fraction] = defaultdict(Fraction)
        for caught, chance in before.guessing.items():
            uncaught = min(max(traitors_so_far - caught, 0), players)
            catch = chance * Fraction(uncaught, players)
            guessing[caught + 1] += catch
            guessing[caught] += chance - catch
        history.append(Luck(before.caught + table.caught, Chances(guessing)))
    return tuple(history[1:])


def pooled_luck(seasons: Iterable[Season]) -> Luck:
    """The luck of several seasons' catches added up."""
    pool = _BEFORE_ANY_TABLE
    for one in map(luck, seasons):
        guessing: defaultdict[int, Fraction] = defaultdict(Fraction)
        for pooled, added in product(pool.guessing, one.guessing):
            guessing[pooled + added] += pool.guessing[pooled] * one.guessing[added]
        pool = Luck(pool.caught + one.caught, Chances(guessing))
    return pool
