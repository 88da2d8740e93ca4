"""What everybody knows of a game, as a number. A choice sees a game only through this and its chooser's own notes."""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.games import Classes, Games
from gameodds.mafia.playout.seats import Index, Numbers, Seats, size

_MULTIPLIER = np.uint32(0x9E3779B1)


class Situations(NamedTuple):
    rough: Numbers  # How many are alive, in all and on each team.
    detailed: Numbers  # With the living roles, the claims, and how many are in each class.

    def at(self, at: Index) -> "Situations":
        return Situations(self.rough[at], self.detailed[at])


def situations(games: Games, at: Index | None = None) -> Situations:
    seating = games.seating
    alive, claimed, training = games.alive, games.claimed, games.training
    if at is not None:
        alive, claimed, training = alive[at], claimed[at], training[at]

    rough = mixed(mixed(training.astype(np.uint32), _calendar(games)), size(alive))
    for team in seating.teams:
        rough = mixed(rough, size(alive & team.seats))

    hidden = alive & ~claimed
    unique = sum(group for group in seating.alike if group.bit_count() == 1)
    public = claimed & alive & sum(claim.seats for claim in seating.claims if claim.still_matters or claim.twins)
    detailed = _with_seats(_with_seats(rough, hidden & unique), public)
    for group in seating.alike:
        if group.bit_count() > 1 and group & ~seating.plain:
            detailed = mixed(detailed, size(hidden & group))
    classes: Classes = games.classes(at)
    for seats in classes.confirmed, classes.cleared, classes.suspected, classes.exposed:
        detailed = mixed(detailed, size(seats))
    return Situations(rough, detailed)


def mixed(key: Numbers, fact: Numbers | int) -> Numbers:
    """A hash of one more fact. Its high bits are the well-mixed ones."""
    hashed: Numbers = (key + fact) * _MULTIPLIER
    return hashed


def _with_seats(key: Numbers, seats: Seats) -> Numbers:
    key = mixed(key, seats.astype(np.uint32))
    return mixed(key, (seats >> 32).astype(np.uint32)) if seats.itemsize > 4 else key


def _calendar(games: Games) -> int:
    """The number of the night, as far as it changes what anybody may do soon."""
    seating, soon = games.seating, (games.night, games.night + 1, games.night + 2)
    limited = [use.limits for use in seating.uses]
    facts = [(seating.has_kills(night), *(limits.allows(night) for limits in limited)) for night in soon if night]
    return hash(tuple(facts[-2:] if not games.is_night else facts[:2])) % (1 << 20) << 11
