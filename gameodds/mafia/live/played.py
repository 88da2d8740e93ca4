"""Each side's chance in a game under way, by playing it out from where it stands."""

from copy import deepcopy
from functools import lru_cache

import numpy as np

from gameodds.mafia.live.events import Kind
from gameodds.mafia.live.game import History
from gameodds.mafia.live.replay import Replay
from gameodds.mafia.live.seats import bereaved, first_of, liars, seats_of, untold_results
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout import play_out, seconds
from gameodds.mafia.playout.claims import Hearing, claim_numbers, dispute
from gameodds.mafia.playout.deaths import die, eliminate, is_undecided
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.play import deal, play
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.playout.seats import Luck, lowest
from gameodds.mafia.playout.training import train_round
from gameodds.mafia.playout.vote import Vote
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup

_TRAINING_SECONDS = 5  # As `seconds` counts them, for all the variants of a setup together.
_RETRAINING_SECONDS = 8  # For all the events of a whole game together.
_EVENTS_PER_PLAYER = 1.5
_RETRAINING_ROUNDS = range(4, 14)  # Numbered as early rounds, whose steps are large.
_LEAST_ROUNDS = 3
_RETRAINING_GAMES = 500
_SEATS = 20_000  # Games times players, for each training.
_LEAST_GAMES = 500
_EXPLORING = 0.1  # So that every real move is one that the model might have made.
_LEAST_MARGIN = 0.001  # Games that all end alike still prove nothing.
_STUDENT_T = 3.18  # For 19 times in 20, from four trainings.


@lru_cache(maxsize=128)  # A press needs the last figure again, for the swing.
def played_outcomes(history: History, reads: tuple[float, ...], variants: int) -> tuple[Outcome, ...]:
    """The outcome with each of these reads, as one of several `variants` that share the work."""
    seating, players = _trained(history.start.setup, variants)
    count = max(_SEATS // (len(history.start.dealt) * variants), _LEAST_GAMES)
    games = deal(seating, count * players.trainings, Luck(1))
    games.training = np.arange(players.trainings, dtype=np.uint8).repeat(count)
    _explore(players, _EXPLORING)
    replay = Replay(games, players, history.start)
    for step in history.steps:
        replay.play(step)
    _explore(players, 0)
    replay.games.known |= untold_results(replay.games)

    def outcomes(*, fires: bool) -> tuple[Outcome, ...]:
        ready = [_ready(replay, history, each, fires=fires) for each in reads]
        retrained = _retrained(players, ready[0], _affordable_rounds(history.state, variants))
        return tuple(_outcome(games, retrained) for games in ready)

    if not history.state.shots_due:
        return outcomes(fires=False)
    side = history.state.shots_due[0].side
    side = Side.MAFIA if side is Side.ALLY else side
    return max(outcomes(fires=True), outcomes(fires=False), key=lambda each: each[0].wins[side])


@lru_cache(maxsize=9)
def _trained(setup: Setup, variants: int) -> tuple[Seating, Players]:
    """Strategies are learnt once, from the start of the game, and serve every event."""
    estimate = play_out(setup, effort=min(1, _TRAINING_SECONDS / variants / seconds(setup)))
    return estimate.start.seating, estimate.players


def _affordable_rounds(state: PublicState, variants: int) -> range:
    """Every event gets the same share of work, which buys more rounds as the game gets shorter."""
    share = _RETRAINING_SECONDS / (_EVENTS_PER_PLAYER * len(state.dealt) * variants)
    roles = sum(bool(role.powers) for role in state.living)
    round_seconds = (len(state.living) + 2) * (0.001 + 0.0003 * roles)
    return _RETRAINING_ROUNDS[: int(share / round_seconds)]


def _retrained(players: Players, games: Games, rounds: range) -> Players:
    """A real game strays to positions that the model's play seldom reaches, and so has hardly learnt."""
    if len(rounds) < _LEAST_ROUNDS:
        return players
    players = deepcopy(players)
    for done in rounds:
        train_round(games, players, _RETRAINING_GAMES, done)
    _explore(players, 0)
    return players


def _explore(players: Players, share: float) -> None:
    for strategy in players.strategies.values():
        strategy.explore(share)


def _ready(replay: Replay, history: History, reads: float, *, fires: bool) -> Games:
    """A copy of the games, played on to the next dusk or dawn if they stand between the two."""
    games = replay.games.select(np.arange(len(replay.games)))
    games.later_reads, games.luck = reads, Luck(2)
    _finish_deaths(games, replay.players, history.state, fires=fires)
    if not history.state.is_night:
        _finish_day(games, replay.players, history)
    return games


def _outcome(games: Games, players: Players) -> Outcome:
    shares = play(games, players).reshape(len(games.seating.parties), players.trainings, -1).mean(2)
    wins = dict.fromkeys(games.seating.setup.sides, 0.0)
    for party in games.seating.parties:
        wins[party.side] += float(shares[party.number].mean())
    draw = max(0.0, 1 - sum(chance for side, chance in wins.items() if side.is_team or side is Side.TOWN))
    margin = _STUDENT_T * float(shares.std(1, ddof=1).max() / np.sqrt(players.trainings))
    return Outcome(wins, round(draw, 6), max(margin, _LEAST_MARGIN))


def _finish_deaths(games: Games, players: Players, state: PublicState, *, fires: bool) -> None:
    """Lovers follow their partners, and the dying may take their shots."""
    couples = games.seating.couples if state.lovers_due else []
    victims = bereaved([*couples, *games.couples.values()], games.alive)
    for role in state.shots_due if fires else ():
        _, cleared, suspected, exposed, rest = games.classes()
        if role.side is Side.TOWN:
            victims |= games.suspect(first_of(exposed, suspected, rest, cleared) & ~victims)
        else:
            victims |= games.luck.pick(games.alive & games.seating.town & ~victims)
    die(games, players, victims)


def _finish_day(games: Games, players: Players, history: History) -> None:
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
            liar = games.luck.pick(liars(games, state))
            out[at] = dispute(games, Hearing(at, claim_numbers(games, holders[at])), liar[at])
            eliminate(games, players, out)
        else:
            skipped |= Vote(games, players, going, is_second=vote > 0).hold()
    games.stalled, games.is_night = skipped & (not state.votes_today), True
