"""Each side's chance in a game under way, by playing it out from where it stands."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from cachetools import LRUCache, cached

from gameodds.errors import OddsError
from gameodds.mafia.live.game import History, Step
from gameodds.mafia.live.replay import Replay
from gameodds.mafia.live.resume import finish_day, finish_deaths
from gameodds.mafia.live.seats import untold_results
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout import Estimate, play_out, seconds
from gameodds.mafia.playout.budget import Plan
from gameodds.mafia.playout.estimates import estimate_of
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.training import batch, train_round
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup

Variants: TypeAlias = tuple[Setup, ...]  # All that may have been dealt.

# Work is counted in the seconds of `playout.budget`, and shared between a setup's variants.
_TRAINING_SECONDS = 4
_EFFORTS = [0.8**step for step in range(18)]
_TIMELINE_SECONDS = 12  # For all the events of a whole game.
_MAX_SCORING_SECONDS = 14
_REPLAY_SHARE = 0.25  # Of a position's scoring, to lead the games through one event.
_MAX_SECONDS = 20  # With the first training and a chart, this fits the default `job_seconds`.
_EVENTS_PER_PLAYER = 1.5

_SEATS = 20_000  # Games times players, for each training.
_LEAST_GAMES = 500
_MAX_REPLAYED_BYTES = 16_000_000
_EXPLORING = 0.1  # So that every real move is one that the model might have made.

_RETRAINING_ROUNDS = range(10, 2, -1)  # The most that can be afforded. Fewer than three teach nothing.
_RETRAINING_GAMES = 500
_ROUNDS_KEPT = 4  # The strategies count as this many rounds, so that a few more can change them.


@lru_cache(maxsize=128)  # A press needs the last figure again, for the swing.
def played_outcomes(
    history: History, reads: tuple[float, ...], variants: Variants, *, retrains: bool = True
) -> tuple[Outcome, ...]:
    """The outcome with each of these reads, in one of the `variants`."""
    state = history.state
    games = _replayed(history.start, history.steps, variants)
    players = _trained(state.setup, variants).players
    players.explore(0)

    def outcomes(*, fires: bool) -> tuple[Outcome, ...]:
        ready = [_ready(games, players, history, each, fires=fires) for each in reads]
        retrained = _retrained(players, ready[0], _affordable_rounds(state, variants) if retrains else 0)
        estimates = [estimate_of(each, retrained) for each in ready]
        return tuple(each.outcome for each in estimates)

    if not state.shots_due:
        return outcomes(fires=False)
    shooter = state.shots_due[0]
    side = Side.MAFIA if shooter.side is Side.ALLY else shooter.side
    return max(outcomes(fires=True), outcomes(fires=False), key=lambda each: each[0].wins[side])


@lru_cache(maxsize=2)  # A large setup's strategies take tens of megabytes.
def _trainings(variants: Variants) -> dict[Setup, Estimate]:
    """Where the strategies of these variants are kept, once they are learnt."""
    return {}


def _trained(setup: Setup, variants: Variants) -> Estimate:
    """Strategies are learnt once, from the start of the game, and serve every event."""
    trainings = _trainings(variants)
    if setup not in trainings:
        affordable = (effort for effort in _EFFORTS if seconds(setup, effort) * len(variants) <= _TRAINING_SECONDS)
        trainings[setup] = play_out(setup, effort=next(affordable, _EFFORTS[-1]))
    return trainings[setup]


# Each event goes on from the one before.
@cached(LRUCache(_MAX_REPLAYED_BYTES, lambda games: games.notes.nbytes + 4 * games.known.nbytes))
def _replayed(start: PublicState, steps: tuple[Step, ...], variants: Variants) -> Games:
    """Games that have come through these steps. They are shared, so they are copied before any change."""
    trained, rng = _trained(start.setup, variants), Rng(len(steps))
    if steps:
        games = _copy(_replayed(start, steps[:-1], variants), rng)
    else:
        games = batch(_copy(trained.start, rng), trained.players, _games_per_training(start, variants))
    trained.players.explore(_EXPLORING)
    replay = Replay(games, trained.players)
    if steps:
        replay.play(steps[-1])
    else:
        replay.set_time(start)
    return replay.games


def _copy(games: Games, rng: Rng) -> Games:
    copy = games.select(np.arange(len(games)))
    copy.rng = rng
    return copy


def _games_per_training(state: PublicState, variants: Variants) -> int:
    return max(_SEATS // (len(state.dealt) * len(variants)), _LEAST_GAMES)


def _affordable_rounds(state: PublicState, variants: Variants) -> int:
    """Every event gets the same share of work, which buys more rounds as the game gets shorter."""
    share = _TIMELINE_SECONDS / (_EVENTS_PER_PLAYER * len(state.dealt) * len(variants))
    left = share - _seconds(state, variants, rounds=0)  # After the forecast.
    return next((rounds for rounds in _RETRAINING_ROUNDS if _seconds(state, variants, rounds) <= left), 0)


def affordable_extras(histories: Sequence[History], variants: Variants) -> tuple[bool, bool]:
    """Whether there is time, beside the EV of each of these, for its forecast and for retraining."""
    states = [history.state for history in histories]
    scoring = sum(_seconds(state, variants, rounds=0) for state in states)
    steps = max((history.steps for history in histories), key=len)
    replaying = _REPLAY_SHARE * len(variants) * sum(_seconds(step.before, variants, rounds=0) for step in steps)
    if scoring + replaying > _MAX_SECONDS:
        raise OddsError(
            "That game has too many events, with so many players and roles, to work out in time. "
            "Start from a later position, or leave out the chart if the game is still under way."
        )
    forecasts = 2 * scoring <= min(_MAX_SCORING_SECONDS, _MAX_SECONDS - replaying)
    with_retraining = sum(_seconds(state, variants, _affordable_rounds(state, variants)) for state in states)
    return forecasts, with_retraining + scoring * forecasts + replaying <= _MAX_SECONDS


def _seconds(state: PublicState, variants: Variants, rounds: int) -> float:
    plan = Plan(rounds, _RETRAINING_GAMES, _games_per_training(state, variants))
    return plan.seconds(state.setup) * len(state.living) / len(state.dealt)


def _retrained(players: Players, games: Games, rounds: int) -> Players:
    """A real game strays to positions that the model's play seldom reaches, and so has hardly learnt."""
    if not rounds:
        return players
    players = deepcopy(players)
    players.rounds = _ROUNDS_KEPT
    for _ in range(rounds):
        train_round(games, players, _RETRAINING_GAMES)
    return players


def _ready(games: Games, players: Players, history: History, reads: float, *, fires: bool) -> Games:
    """A copy of the games, played on to the next dusk or dawn if they stand between the two."""
    games = _copy(games, Rng(len(history.steps), 1))
    games.later_reads = reads
    games.known |= untold_results(games)
    finish_deaths(games, players, history.state, fires=fires)
    if not history.state.is_night:
        finish_day(games, players, history)
    return games
