"""How a followed game shares out its work, which is counted in the seconds of `playout.budget`."""

from collections.abc import Sequence
from typing import NamedTuple

from gameodds.errors import OddsError
from gameodds.mafia.live.history import History
from gameodds.mafia.playout.budget import Plan, affordable_effort, seconds
from gameodds.mafia.setups import Setup

_TRAINING_SECONDS = 4
_TIMELINE_SECONDS = 12  # For all the events of a whole game.
_MAX_SCORING_SECONDS = 14
_MAX_SECONDS = 20  # With the first training and a chart, this fits the default `job_seconds`.
_REPLAY_SHARE = 0.25  # Of a position's scoring, to lead the games through one event.
_EVENTS_PER_PLAYER = 1.5

_SEATS = 20_000  # Games times players, for each training.
_MIN_GAMES = 500
RETRAINING_GAMES = 500
_RETRAINING_ROUNDS = range(10, 2, -1)  # The most that can be afforded. Fewer than three teach nothing.


class Extras(NamedTuple):
    """What there is time for, beside the EV."""

    forecast: bool = True
    retraining: bool = True


def training_effort(setup: Setup, variants: int) -> float:
    return affordable_effort(lambda effort: seconds(setup, effort) * variants, _TRAINING_SECONDS)


def games_per_training(history: History) -> int:
    return max(_SEATS // (len(history.state.dealt) * len(history.variants)), _MIN_GAMES)


def retraining_rounds(history: History) -> int:
    """Every event gets the same share of work, which buys more rounds as the game gets shorter."""
    share = _TIMELINE_SECONDS / (_EVENTS_PER_PLAYER * len(history.state.dealt) * len(history.variants))
    left = share - _seconds(history)  # After the forecast.
    return next((rounds for rounds in _RETRAINING_ROUNDS if _seconds(history, rounds) <= left), 0)


def affordable_extras(histories: Sequence[History]) -> Extras:
    """What each of these can have. If even their EVs would take too long, they are refused."""
    scoring = sum(map(_seconds, histories))
    left = _MAX_SECONDS - _seconds_to_replay(max(histories, key=lambda history: len(history.events)))
    if scoring > left:
        raise OddsError(
            "That game has too many events, with so many players and roles, to work out in time. "
            "Start from a later position, or leave out the chart if the game is still under way."
        )
    has_forecast = 2 * scoring <= min(_MAX_SCORING_SECONDS, left)
    if has_forecast:
        left -= scoring
    with_retraining = sum(_seconds(history, retraining_rounds(history)) for history in histories)
    return Extras(has_forecast, with_retraining <= left)


def _seconds_to_replay(history: History) -> float:
    scoring = 0.0
    while history.previous:
        history = history.previous
        scoring += _seconds(history)
    return _REPLAY_SHARE * len(history.variants) * scoring


def _seconds(history: History, rounds: int = 0) -> float:
    """To score one position, after this many rounds of retraining."""
    state, plan = history.state, Plan(rounds, RETRAINING_GAMES, games_per_training(history))
    return plan.seconds(state.setup) * len(state.living) / len(state.dealt)
