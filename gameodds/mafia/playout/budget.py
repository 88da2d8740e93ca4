"""How much work a play-out does. It is counted, never timed, so that a question always gets the same figure."""

from bisect import bisect
from typing import NamedTuple

import numpy as np

from gameodds.mafia.roles import Trait
from gameodds.mafia.setups import Setup

TRAININGS = 4

# Fitted to the benchmark's machine.
_GAMES_PER_ROUND = 10_000  # A round's fixed cost, in games.
_SECONDS_PER_STEP = 5.3e-8

_SECONDS_BY_PLAYERS = {13: 3.0, 25: 8.0}  # The most that one figure takes, with a straight line between.
_SHARES = [share / 100 for share in range(1, 101)]


class Plan(NamedTuple):
    rounds: int
    practice_games: int  # In each round of each training.
    scored_games: int  # In each training.

    @classmethod
    def at(cls, share: float) -> "Plan":
        """This share of the games that the simplest setups get."""
        rounds = max(6, round(30 * share**0.6))
        return cls(rounds, max(250, round(80_000 * share / rounds)), max(1_000, round(20_000 * share**0.75)))

    def seconds(self, setup: Setup) -> float:
        games = TRAININGS * (self.rounds * self.practice_games + self.scored_games)
        return (games + (self.rounds + 1) * _GAMES_PER_ROUND) * _steps_per_game(setup) * _SECONDS_PER_STEP


def plan(setup: Setup, effort: float = 1) -> Plan:
    """A large or rich setup gets fewer games, and so a wider margin."""
    limit = float(np.interp(setup.players, list(_SECONDS_BY_PLAYERS), list(_SECONDS_BY_PLAYERS.values())))
    affordable = bisect(_SHARES, limit, lo=1, key=lambda share: Plan.at(share).seconds(setup))
    return Plan.at(_SHARES[affordable - 1] * effort)


def seconds(setup: Setup, effort: float = 1) -> float:
    """Roughly how long `play_out` takes on one core."""
    return plan(setup, effort).seconds(setup)


def _steps_per_game(setup: Setup) -> float:
    """A game's length goes with its players, and a day's work with its claims and abilities."""
    claims = sum(role.can_claim * (0.5 if Trait.MASON in role.traits else 1) for role in setup.roles)
    abilities = sum(len(role.abilities) for role in setup.roles)
    return setup.players * (1.5 + claims + abilities + len(setup.sides) - 2)
