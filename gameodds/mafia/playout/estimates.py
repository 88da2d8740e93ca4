"""Each side's chance in a setup, with a margin measured from independent trainings."""

from typing import NamedTuple

import numpy as np

from gameodds import progress
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout.budget import TRAININGS, plan
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.play import deal, play
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.playout.seats import Numbers
from gameodds.mafia.playout.training import batch, train_round
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup

_DEALT = 4_000
_ROUNDS_KEPT = 10
FIRST_VOTE_EFFORT = 0.15  # For voting, and again for skipping.

# The margin, in standard deviations between trainings. Chance alone would need 1.6 (Student's t for a mean of four).
# The rest covers what all four fail to learn, which the comparison with the exact solver shows to grow with it.
_DEVIATIONS = 2.2
_LEAST_MARGIN = 0.001  # Games that all end alike still prove nothing.


class PlayOut(NamedTuple):
    outcome: Outcome
    start: Games  # As they were dealt.
    strategies: Strategies


def play_out(
    setup: Setup,
    *,
    reads: float = 1,
    contested: bool = True,
    seed: int = 0,
    effort: float = 1,
    learnt_from: PlayOut | None = None,
    skips_first_vote: bool | None = None,
) -> PlayOut:
    """Train, and then count the wins. The same arguments give the same outcome.

    `effort` scales the work. `learnt_from` is a play-out of the same setup, whose strategies are trained further.
    `skips_first_vote` makes that choice for town.
    """
    games = deal(Seating(setup), _DEALT, Rng(seed), reads=reads, contested=contested)
    if skips_first_vote is not None:
        games.must_skip = (games.day + 1, skips_first_vote)
    strategies = learnt_from.strategies.reused(_ROUNDS_KEPT) if learnt_from else Strategies(TRAININGS)
    rounds, practice_games, scored_games = plan(setup, effort)
    for done in range(rounds):
        progress.report(f"Playing out {setup.town}:{setup.mafia}, round {done + 1} of {rounds}")
        train_round(games, strategies, practice_games)
    return PlayOut(outcome_of(batch(games, strategies, scored_games), strategies), games, strategies)


def outcome_of(games: Games, strategies: Strategies) -> Outcome:
    """Play a batch that has an equal run of games for each training in turn.

    Where several play alone for one side, its chance is that one of them wins.
    """
    seating, results = games.seating, play(games, strategies)
    by_side = {
        side: results[[party.number for party in seating.parties if party.side is side]].max(0)
        for side in seating.setup.sides
    }
    has_winner = sum(won for side, won in by_side.items() if side.is_team or side is Side.TOWN)
    margins = [_margin(won.reshape(strategies.trainings, -1)) for won in by_side.values()]
    return Outcome(
        wins={side: float(won.mean(dtype=float)) for side, won in by_side.items()},
        draw=float(np.mean(has_winner == 0)),
        margin=max(*margins, _LEAST_MARGIN),
    )


def first_votes(learnt: PlayOut, seed: int = 0) -> tuple[float, float | None]:
    """Town's EV if it votes on the coming day, and if it skips, where it may."""
    games, setup = learnt.start, learnt.start.seating.setup

    def chance(*, skips: bool) -> float:
        played = play_out(setup, seed=seed, effort=FIRST_VOTE_EFFORT, learnt_from=learnt, skips_first_vote=skips)
        return float(played.outcome.town_wins)

    may_skip = games.seating.allows_skip(before_night=games.night + 1 + games.is_night)
    return chance(skips=False), chance(skips=True) if may_skip else None


def _margin(won: Numbers) -> float:
    """`won` has a line of games for each training. Four can agree by luck, but not better than sampling allows."""
    by_sampling = won.std(dtype=float) / np.sqrt(won.shape[1])
    return _DEVIATIONS * float(max(won.mean(1, dtype=float).std(ddof=1), by_sampling))
