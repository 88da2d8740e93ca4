"""The null game: each night a murder, then a banishment drawn at random. There is no win at parity."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from gameodds.chances import Chances
from gameodds.errors import OddsError, require_between

MAX_PLAYERS = 200
MAX_NIGHTS = 100


@dataclass(frozen=True)
class Game:
    """Who starts, and for how long they play. The default is Celebrity Traitors."""

    faithful: int = 16
    traitors: int = 3
    nights: int = 9

    def __post_init__(self) -> None:
        require_between("The number of faithful", self.faithful, 1, MAX_PLAYERS - 1)
        require_between("The number of traitors", self.traitors, 1, MAX_PLAYERS - 1)
        require_between("The number of nights", self.nights, 1, MAX_NIGHTS)
        if (players := self.faithful + self.traitors) > MAX_PLAYERS:
            raise OddsError(f"That makes {players} players. Keep faithful and traitors to {MAX_PLAYERS} in all.")

    @property
    def latest_first_catch(self) -> int:
        """Each night without a catch costs two faithful, so they can't wait longer than this."""
        return min(self.nights, self.faithful // 2)

    @property
    def nights_to_finish(self) -> int:
        """After this many nights, at two players each, no further night could change who wins."""
        return max(1, (self.faithful + self.traitors - 1) // 2)


@dataclass(frozen=True)
class Outcomes:
    """How games end: exact chances from `solve`, or shares of the games played from `simulate`."""

    first_catch: Chances
    end_night: Chances
    faithful_left: Chances
    traitors_left: Chances

    @property
    def traitors_win(self) -> Fraction:
        return self.traitors_left.at_least(1)

    @property
    def never_caught(self) -> Fraction:
        return 1 - self.first_catch.at_least(1)


class HeadCount(NamedTuple):
    faithful: int
    traitors: int

    def without_faithful(self) -> "HeadCount":
        return HeadCount(self.faithful - 1, self.traitors)

    def without_traitor(self) -> "HeadCount":
        return HeadCount(self.faithful, self.traitors - 1)


class Tally:
    """Collects first catches and endings as the nights go by."""

    def __init__(self) -> None:
        self.first_catch: dict[int, Fraction] = {}
        self._end_night: defaultdict[int, Fraction] = defaultdict(Fraction)
        self._faithful_left: defaultdict[int, Fraction] = defaultdict(Fraction)
        self._traitors_left: defaultdict[int, Fraction] = defaultdict(Fraction)

    def end(self, night: int, alive: HeadCount, chance: Fraction) -> None:
        self._end_night[night] += chance
        self._faithful_left[alive.faithful] += chance
        self._traitors_left[alive.traitors] += chance

    def outcomes(self) -> Outcomes:
        return Outcomes(*map(Chances, (self.first_catch, self._end_night, self._faithful_left, self._traitors_left)))


def solve(game: Game) -> Outcomes:
    """The exact chance of every way that the game can go.

    >>> solve(Game(faithful=16, traitors=3, nights=9)).traitors_win
    Fraction(17875, 32768)
    """
    tally = Tally()
    chances: Mapping[HeadCount, Fraction] = {HeadCount(game.faithful, game.traitors): Fraction(1)}
    for night in range(1, game.nights + 1):
        next_night: defaultdict[HeadCount, Fraction] = defaultdict(Fraction)
        for alive, chance in chances.items():
            if alive.faithful <= 1:
                tally.end(night, HeadCount(0, alive.traitors), chance)
                continue
            table = alive.without_faithful()
            catch = chance * Fraction(table.traitors, table.faithful + table.traitors)
            if table.traitors == game.traitors:
                tally.first_catch[night] = catch
            if table.traitors == 1:
                tally.end(night, table.without_traitor(), catch)
            else:
                next_night[table.without_traitor()] += catch
            next_night[table.without_faithful()] += chance - catch
        chances = next_night
    for alive, chance in chances.items():
        tally.end(game.nights, alive, chance)
    return tally.outcomes()
