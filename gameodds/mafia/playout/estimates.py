"""Each side's chance in a setup, with a margin measured from independent trainings."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from gameodds import progress
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout.budget import TRAININGS, plan
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.play import deal, play
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.playout.seats import Numbers
from gameodds.mafia.playout.training import batch, train_round
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup

_DEALT = 4_000
_ROUNDS_KEPT = 10  # Reused strategies count as no more than this many rounds, so that they can still change.
FIRST_VOTE_EFFORT = 0.15  # For voting, and again for skipping.

# The margin, in standard deviations between trainings. Chance alone would need 1.6 (Student's t for a mean of four).
# The rest covers what all four fail to learn, which the comparison with the exact solver shows to grow with it.
_DEVIATIONS = 2.2
_LEAST_MARGIN = 0.001  # Games that all end alike still prove nothing.


@dataclass(frozen=True, slots=True)
class Estimate:
    wins: dict[Side, float]
    """By side, as `Setup.sides` lists them. Where several play alone, it is the chance that one of them wins."""
    draw: float
    margin: float
    """The true figures are this near about 19 times in 20."""
    start: Games = field(repr=False, compare=False)
    players: Players = field(repr=False, compare=False)

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.wins, self.draw, max(self.margin, _LEAST_MARGIN))


def play_out(
    setup: Setup,
    *,
    reads: float = 1,
    contested: bool = True,
    seed: int = 0,
    effort: float = 1,
    learnt_from: Estimate | None = None,
    start: Callable[[Games], Games] | None = None,
) -> Estimate:
    """Train, and then count the wins. The same arguments give the same estimate.

    `effort` scales the work. `learnt_from` is an estimate of the same setup, whose strategies are trained further.
    `start` turns freshly dealt games into those to play on from.
    """
    games = deal(Seating(setup), _DEALT, Rng(seed), reads=reads, contested=contested)
    games = start(games) if start else games
    players = deepcopy(learnt_from.players) if learnt_from else Players(TRAININGS)
    players.rounds = min(players.rounds, _ROUNDS_KEPT)
    rounds, practice_games, scored_games = plan(setup, effort)
    for done in range(rounds):
        progress.report(f"Playing out {setup.town}:{setup.mafia}, round {done + 1} of {rounds}")
        train_round(games, players, practice_games)
    return estimate_of(batch(games, players, scored_games), players, start=games)


def estimate_of(games: Games, players: Players, *, start: Games | None = None) -> Estimate:
    """Play a batch that has an equal run of games for each training in turn."""
    start, parties = start or games, games.seating.parties
    results = play(games, players)
    by_side = {
        side: results[[party.number for party in parties if party.side is side]].max(0)
        for side in games.seating.setup.sides
    }
    has_winner = sum(won for side, won in by_side.items() if side.is_team or side is Side.TOWN)
    return Estimate(
        wins={side: float(won.mean(dtype=float)) for side, won in by_side.items()},
        draw=float(np.mean(has_winner == 0)),
        margin=max(_margin(won.reshape(players.trainings, -1)) for won in by_side.values()),
        start=start,
        players=players,
    )


def first_votes(setup: Setup, *, learnt_from: Estimate, seed: int = 0) -> tuple[float, float | None]:
    """Town's chance if it votes on the coming day, and if it skips, where it may."""

    def forced(games: Games, *, skips: bool) -> Games:
        games.must_skip = (games.day + 1, skips)
        return games

    def chance(*, skips: bool) -> float:
        reads, start = learnt_from.start.later_reads, partial(forced, skips=skips)
        estimate = play_out(
            setup, reads=reads, seed=seed, effort=FIRST_VOTE_EFFORT, learnt_from=learnt_from, start=start
        )
        return estimate.wins[Side.TOWN]

    games = learnt_from.start
    may_skip = games.seating.allows_skip(before_night=games.night + 1 + games.is_night)
    return chance(skips=False), chance(skips=True) if may_skip else None


def _margin(won: Numbers) -> float:
    """`won` has a line of games for each training. Four can agree by luck, but not better than sampling allows."""
    by_sampling = won.std(dtype=float) / np.sqrt(won.shape[1])
    return _DEVIATIONS * float(max(won.mean(1, dtype=float).std(ddof=1), by_sampling))
