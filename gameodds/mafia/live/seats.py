"""Find, in each game of a play-out, the players whom a public fact is about."""

import numpy as np

from gameodds.mafia.live.events import ShownPlayer, Standing
from gameodds.mafia.live.state import PublicState, can_lie
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED, Games
from gameodds.mafia.playout.seats import Seats, first_of

# The play-out's classes that a host would call cleared, and caught: the certain one, then the doubtful one.
TRUSTED, ACCUSED = (CONFIRMED, CLEARED), (EXPOSED, SUSPECTED)


def marked(games: Games, classes: tuple[int, int]) -> Seats:
    """The living in those classes, apart from any who have claimed."""
    seats: Seats = (games.known[classes[0]] | games.known[classes[1]]) & games.alive & ~games.claimed
    return seats


def unmarked(games: Games) -> Seats:
    seats: Seats = games.alive & ~(games.claimed | marked(games, TRUSTED) | marked(games, ACCUSED))
    return seats


def candidates(games: Games, state: PublicState, player: ShownPlayer) -> Seats:
    """The living who have this player's role and standing."""
    match player.standing:
        case Standing.CLAIMED:
            fitting = games.claimed & games.alive
        case Standing.CLEARED:
            fitting = marked(games, TRUSTED)
        case Standing.CAUGHT:
            fitting = marked(games, ACCUSED)
        case Standing.LYING:
            fitting = liars(games, state)
        case _:
            fitting = unmarked(games)
    seats: Seats = fitting & games.seating.seats_of(player.role)
    return seats


def liars(games: Games, state: PublicState) -> Seats:
    """Who may be the false one in a dispute: a player whom the true one has found, if there is any."""
    able = games.alive & games.seating.where(can_lie)
    hidden, found = able & ~marked(games, ACCUSED), games.nobody()
    for claim in games.seating.claims:
        if state.disputed and claim.seats & games.seating.seats_of(state.disputed):
            found |= games.notes[claim.number][EXPOSED] | games.notes[claim.number][SUSPECTED]
    return first_of(hidden & found, hidden, able)


def tellers(games: Games) -> Seats:
    """Those who give their results: whoever has claimed, or has been voted out."""
    seats: Seats = games.claimed & games.alive | games.voted_out
    return seats


def untold_results(games: Games) -> Seats:
    """The tellers' notes that aren't public yet, class by class."""
    results = np.zeros_like(games.known)
    for claim in games.seating.claims:
        results |= games.notes[claim.number] * (tellers(games) & claim.seats != 0)
    return results & ~games.known
