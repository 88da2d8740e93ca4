"""Play out what a real game has left half done, up to the dusk or dawn from which a play-out can start."""

from gameodds.mafia.live.seats import liars, untold_results
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.playout.claims import Hearing, claim_numbers, dispute
from gameodds.mafia.playout.deaths import bereaved, die, eliminate, is_undecided
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.play import hold_votes
from gameodds.mafia.playout.seats import Seats, first_of, lowest
from gameodds.mafia.roles import Role, Side


def resume(games: Games, strategies: Strategies, state: PublicState, *, fires: bool) -> None:
    """`fires` is whether the dying take the shots that are due."""
    games.known |= untold_results(games)
    victims = bereaved(games, ~games.alive)
    for role in state.shots_due if fires else ():
        victims |= _last_shot(games, role, victims)
    die(games, strategies, victims)
    # Any other day can be played again from its dawn.
    if not state.is_night and (state.disputed or state.votes_today or state.has_shot_today):
        games.day += 1
        if state.disputed:
            _vote_on_dispute(games, strategies, state, state.disputed)
        hold_votes(games, strategies, already_held=state.votes_today + bool(state.disputed))


def _last_shot(games: Games, shooter: Role, already_dying: Seats) -> Seats:
    """By a fixed habit. A learnt choice errs more, since this very position may be one that is seldom met."""
    if shooter.side is not Side.TOWN:
        return games.rng.pick(games.alive & games.seating.town & ~already_dying)
    _, cleared, suspected, exposed, rest = games.classes()
    return games.suspect(first_of(exposed, suspected, rest, cleared) & ~already_dying)


def _vote_on_dispute(games: Games, strategies: Strategies, state: PublicState, role: Role) -> None:
    holder = lowest(games.alive & ~games.claimed & games.seating.seats_of(role))
    (at,) = (is_undecided(games.seating, games.alive) & (holder != 0)).nonzero()
    liar, out = games.rng.pick(liars(games, state)), games.nobody()
    out[at] = dispute(games, Hearing(at, claim_numbers(games, holder[at])), liar[at])
    eliminate(games, strategies, out)
