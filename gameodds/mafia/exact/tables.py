"""The standard game's EV for every small setup."""

from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from gameodds.errors import require_between
from gameodds.mafia.exact.standard import exact_ev

MAX_PLAYERS_IN_TABLE = 99
MAX_MAFIA_IN_TABLE = MAX_PLAYERS_IN_TABLE // 2


@dataclass(frozen=True, slots=True)
class TableCell:
    """Town's EV as published tables print it: unreduced, over the denominator that its player count shares."""

    town: int
    mafia: int
    numerator: int
    denominator: int

    @property
    def players(self) -> int:
        return self.town + self.mafia

    @property
    def town_wins(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)


def ev_table(players: int = 27, mafia: int = 10) -> tuple[TableCell, ...]:
    """Every odd player count up to `players`, with 0 to `mafia` mafia while town is the larger side.

    Even counts are left out: each has the EV of the game with one townie fewer.
    """
    require_table_size(players, mafia)
    return tuple(cell for count in range(1, players + 1, 2) for cell in _row(count)[: mafia + 1])


def require_table_size(players: int, mafia: int) -> None:
    require_between("The number of players in a table", players, 3, MAX_PLAYERS_IN_TABLE)
    require_between("The number of mafia in a table", mafia, 1, MAX_MAFIA_IN_TABLE)


def _row(players: int) -> list[TableCell]:
    evs = [exact_ev(players, mafia) for mafia in range(players // 2 + 1)]
    shared = lcm(*(ev.denominator for ev in evs))
    return [TableCell(players - mafia, mafia, int(ev * shared), shared) for mafia, ev in enumerate(evs)]
