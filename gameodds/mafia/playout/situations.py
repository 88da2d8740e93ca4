"""What everybody knows of a game, as a hash. A choice sees a game only through this and its chooser's own notes."""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.seats import Index, Numbers, Seats, size

_MULTIPLIER = np.uint32(0x9E3779B1)


class Situations(NamedTuple):
    """Two hashes for each game of a batch."""

    rough: Numbers  # How many are alive, in all and on each team.
    detailed: Numbers  # With the living roles, the claims, and how many are in each class.

    @classmethod
    def of(cls, games: Games) -> "Situations":
        return cls(*_hashes(games, None))

    def update(self, games: Games, at: Index) -> None:
        if at.size:
            self.rough[at], self.detailed[at] = _hashes(games, at)


def mixed(key: Numbers, fact: Numbers | int) -> Numbers:
    """The hash of one more fact."""
    hashed: Numbers = key + fact
    hashed *= _MULTIPLIER
    return hashed


def with_seats(key: Numbers, seats: Seats) -> Numbers:
    key = mixed(key, seats.astype(np.uint32))
    return mixed(key, (seats >> 32).astype(np.uint32)) if seats.itemsize > 4 else key


def _hashes(games: Games, at: Index | None) -> tuple[Numbers, Numbers]:
    seating = games.seating
    alive, claimed, training = games.alive, games.claimed, games.training
    if at is not None:
        alive, claimed, training = alive[at], claimed[at], training[at]

    next_night = games.night + (not games.is_night)
    rough = mixed(mixed(training.astype(np.uint32), seating.calendar(next_night)), size(alive))
    for team in seating.teams:
        rough = mixed(rough, size(alive & team.seats))

    hidden = alive & ~claimed
    detailed = with_seats(rough, hidden & seating.unique)
    detailed = with_seats(detailed, alive & claimed & seating.worth_watching)
    for group in seating.alike:
        if group & ~seating.unique & ~seating.plain:
            detailed = mixed(detailed, size(hidden & group))
    classes = games.classes(at)
    for seats in classes.confirmed, classes.cleared, classes.suspected, classes.exposed:
        detailed = mixed(detailed, size(seats) if np.count_nonzero(seats) else 0)
    return rough, detailed
