"""Each side's chance in a game under way, by playing it out from where it stands."""

from functools import lru_cache

from cachetools import LRUCache, cached

from gameodds.mafia.live import budget
from gameodds.mafia.live.history import History
from gameodds.mafia.live.replay import Replay
from gameodds.mafia.live.resume import resume
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout.estimates import PlayOut, outcome_of, play_out
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.training import batch, train_round
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup

_MAX_REPLAYED_BYTES = 16_000_000
_EXPLORING = 0.1  # So that every real move is one that the model might have made.
_ROUNDS_KEPT = 4


@lru_cache(maxsize=128)  # A press needs the last figure again, for the swing.
def played_outcomes(history: History, reads: tuple[float, ...], *, retrains: bool = True) -> dict[float, Outcome]:
    """The outcome with each of these reads. The first decides any retraining, and whether a last shot is taken."""
    holding_fire = _outcomes(history, reads, retrains=retrains, fires=False)
    if not history.state.shots_due:
        return holding_fire
    firing = _outcomes(history, reads, retrains=retrains, fires=True)
    shooter = history.state.shots_due[0]
    side = Side.MAFIA if shooter.side is Side.ALLY else shooter.side
    return max(firing, holding_fire, key=lambda outcomes: outcomes[reads[0]].wins[side])


def _outcomes(history: History, reads: tuple[float, ...], *, retrains: bool, fires: bool) -> dict[float, Outcome]:
    replayed, strategies = _replayed(history), _trained(history).strategies
    strategies.explore(0)
    ready = {each: replayed.copy(Rng(len(history.events), 1)) for each in reads}
    for each, games in ready.items():
        games.later_reads = each
        resume(games, strategies, history.state, fires=fires)

    # A real game strays to positions that the model's play seldom reaches, and so has hardly learnt.
    if retrains and (rounds := budget.retraining_rounds(history)):
        strategies = strategies.reused(_ROUNDS_KEPT)
        for _ in range(rounds):
            train_round(ready[reads[0]], strategies, budget.RETRAINING_GAMES)
    return {each: outcome_of(games, strategies) for each, games in ready.items()}


@lru_cache(maxsize=2)  # A large setup's strategies take tens of megabytes.
def _trainings(variants: tuple[Setup, ...]) -> dict[Setup, PlayOut]:
    """Where the strategies of these variants are kept, once they are learnt."""
    return {}


def _trained(history: History) -> PlayOut:
    """Strategies are learnt once, from the start of the game, and serve every event."""
    setup, trainings = history.start.setup, _trainings(history.variants)
    if setup not in trainings:
        trainings[setup] = play_out(setup, effort=budget.training_effort(setup, len(history.variants)))
    return trainings[setup]


# Each event goes on from the one before.
@cached(LRUCache(_MAX_REPLAYED_BYTES, lambda games: games.notes.nbytes + 4 * games.known.nbytes))
def _replayed(history: History) -> Games:
    """Games that have come through these events. They are shared, so they are copied before any change."""
    _, dealt, strategies = _trained(history)
    strategies.explore(_EXPLORING)
    rng = Rng(len(history.events))
    if history.previous:
        replay = Replay(_replayed(history.previous).copy(rng), strategies)
        replay.play(history.previous.state, history.events[-1], history.state)
    else:
        replay = Replay(batch(dealt.copy(rng), strategies, budget.games_per_training(history)), strategies)
    replay.set_time(history.state)
    return replay.games
