"""Each side's chance in a setup, with a margin measured from independent trainings."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

import numpy as np

from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.play import deal, play
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seating import TOWN, Seating
from gameodds.mafia.playout.seats import Luck
from gameodds.mafia.playout.training import batch, train_round
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup

_TRAININGS = 4
_DEALT = 20_000


@dataclass(frozen=True, slots=True)
class Estimate:
    wins: dict[Side, float]
    """By side, as `Setup.sides` lists them. Where several play alone, it is the chance that one of them wins."""
    draw: float
    margin: float
    """The true figures are this near about 19 times in 20."""
    start: Games = field(repr=False, compare=False)
    players: Players = field(repr=False, compare=False)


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
    games = deal(Seating(setup), _DEALT, Luck(seed), reads=reads, contested=contested)
    games = start(games) if start else games
    players = deepcopy(learnt_from.players) if learnt_from else Players(_TRAININGS)
    rounds, first = max(8, round(30 * effort**0.5)), 10 * bool(learnt_from)
    train(games, players, max(200, round(90_000 * effort / rounds)), range(first, first + rounds))
    shares = score(games, players, max(2_000, round(20_000 * effort)))
    wins = dict.fromkeys(setup.sides, 0.0)
    for party in games.seating.parties:
        wins[party.side] += float(shares[party.number].mean())
    draw = max(0.0, 1 - sum(chance for side, chance in wins.items() if side.is_team or side is Side.TOWN))
    margin = 3.18 * float(shares.std(1, ddof=1).max() / np.sqrt(_TRAININGS))
    return Estimate(wins, round(draw, 6), margin, games, players)


def first_votes(setup: Setup, *, learnt_from: Estimate) -> tuple[float, float | None]:
    """Town's chance if it votes on the coming day, and if it skips, where it may."""

    def chance(skips: bool) -> float:
        games = learnt_from.start.select(np.arange(len(learnt_from.start)))
        games.must_skip = (games.day + 1, skips)
        return float(score(games, learnt_from.players, 10_000)[TOWN].mean())

    start = learnt_from.start
    may_skip = Rule.NO_SKIP not in setup.rules and start.seating.has_kills(start.night + 1 + start.is_night)
    return chance(skips=False), chance(skips=True) if may_skip else None


def seconds(setup: Setup, effort: float = 1) -> float:
    """Roughly how long `play_out` takes on one core, from a count of its work."""
    return effort * setup.players * (0.07 + 0.025 * len(setup.roles))


def train(start, players, count, rounds, frozen=()):
    for done in rounds:
        train_round(start, players, count, done, frozen)


def score(start, players, count):
    for strategy in players.strategies.values():
        strategy.explore(0)
    wins = play(batch(start, players, count), players)
    return wins.reshape(len(wins), players.trainings, count).mean(2)
