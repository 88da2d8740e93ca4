"""Play out what a real game has left half done, up to the dusk or dawn from which a play-out can start."""

import numpy as np

from gameodds.mafia.live.events import Kind
from gameodds.mafia.live.game import History
from gameodds.mafia.live.seats import bereaved, first_of, liars, seats_of
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.playout.claims import Hearing, claim_numbers, dispute
from gameodds.mafia.playout.deaths import die, eliminate, is_undecided
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seats import lowest
from gameodds.mafia.playout.vote import Vote
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import Rule


def finish_deaths(games: Games, players: Players, state: PublicState, *, fires: bool) -> None:
    """Lovers follow their partners, and the dying may take their shots."""
    couples = games.seating.couples if state.lovers_due else []
    victims = bereaved([*couples, *games.couples.values()], games.alive)
    for role in state.shots_due if fires else ():
        _, cleared, suspected, exposed, rest = games.classes()
        if role.side is Side.TOWN:
            victims |= games.suspect(first_of(exposed, suspected, rest, cleared) & ~victims)
        else:
            victims |= games.rng.pick(games.alive & games.seating.town & ~victims)
    die(games, players, victims)


def finish_day(games: Games, players: Players, history: History) -> None:
    """Play the rest of a day that can't be played again from its dawn."""
    state = history.state
    has_shot = any(
        event.kind is Kind.SHOT and before.day == state.day and not before.is_night and not before.shots_due
        for before, event, _ in history.steps
    )
    if not (state.disputed or state.votes_today or has_shot):
        return
    games.day += 1
    votes = range(state.votes_today, 1 + (Rule.DOUBLE_DAY in state.setup.rules))
    skipped = np.zeros(len(games), bool)
    for vote in votes:
        going = is_undecided(games.seating, games.alive) & ~skipped
        if state.disputed and vote == votes[0]:
            holders = lowest(games.alive & ~games.claimed & seats_of(games, state.disputed))
            at, out = np.flatnonzero(going & (holders != 0)), games.nobody()
            liar = games.rng.pick(liars(games, state))
            out[at] = dispute(games, Hearing(at, claim_numbers(games, holders[at])), liar[at])
            eliminate(games, players, out)
        else:
            skipped |= Vote(games, players, going, is_second=vote > 0).hold()
    games.stalled, games.is_night = skipped & (not state.votes_today), True
