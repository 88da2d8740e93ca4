"""Run the game with power roles from a setup's opening, and keep its memo within bounds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum

from gameodds.mafia import game
from gameodds.mafia.position import Census, cop_revealed, hidden_doctor, hidden_masons, starting_position
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup

MOST_PLAYERS_WITH_POWER_ROLES = 25
RULES_FOR_POWER_ROLES = frozenset({Rule.NIGHT_START, Rule.N0, Rule.NO_SKIP})

# A remembered position takes about 100 bytes. Its value doesn't depend on the setup, so related setups share most.
_MOST_KEPT_BETWEEN_SETUPS = 950_000
_MOST_KEPT_BETWEEN_CALLS = 100_000
_PHASES = (game.dawn, game.day, game.night)

# Rounding can leave a certain win a few units of the last place short of 1.
_ROUNDING = 1e-13


class Move(StrEnum):
    """Something that town can do on day 1. Its value says so in words."""

    VOTE = "vote"
    SKIP = "skip"
    VOTE_WITH_CLAIMS = "vote, and let the accused claim"
    CALL_OUT_DOCTOR = "call out the doctor"
    CALL_OUT_MASONS = "call out the masons"
    COP_REVEALS = "have the cop reveal"


def town_wins(setups: Sequence[Setup], *, contested: bool) -> list[float]:
    """Town's chance in each setup."""
    with _bounded_memo():
        return [_solve(setup, contested) for setup in setups]


def first_moves(setup: Setup) -> tuple[dict[Move, float], float]:
    """The contested value of each move on the day that opens the game, and of the dawn before it."""
    position = starting_position(setup, contested=True)
    with _bounded_memo():
        values = {} if Rule.NO_SKIP in setup.rules else {Move.SKIP: game.skip(position)}
        values[Move.VOTE], with_claims = game.draws(position, Census(position))
        if setup.roles.cop or setup.roles.doctor or setup.roles.masons:
            values[Move.VOTE_WITH_CLAIMS] = with_claims
        if setup.roles.doctor:
            values[Move.CALL_OUT_DOCTOR] = game.call_out(position, hidden_doctor(position))
        if setup.roles.masons:
            values[Move.CALL_OUT_MASONS] = game.call_out(position, hidden_masons(position, setup.roles.masons))
        if setup.roles.cop:
            values[Move.COP_REVEALS] = game.day(cop_revealed(position))
        return {move: _tidied(value) for move, value in values.items()}, _tidied(game.dawn(position))


def _solve(setup: Setup, contested: bool) -> float:
    _forget_beyond(_MOST_KEPT_BETWEEN_SETUPS)
    position = starting_position(setup, contested=contested)
    if Rule.NIGHT_START in setup.rules:
        return _tidied(game.night(position))
    if Rule.N0 in setup.rules:
        return _tidied(game.night_zero(position))
    return _tidied(game.dawn(position))


def _tidied(chance: float) -> float:
    return 1.0 if chance > 1 - _ROUNDING else chance


@contextmanager
def _bounded_memo() -> Iterator[None]:
    try:
        yield
    finally:
        _forget_beyond(_MOST_KEPT_BETWEEN_CALLS)


def _forget_beyond(positions: int) -> None:
    if sum(phase.cache_info().currsize for phase in _PHASES) > positions:
        for phase in _PHASES:
            phase.cache_clear()
