"""The role solver's view of a game under way: what is public, together with the cop's notes."""

from math import isclose
from typing import NamedTuple, TypeAlias

from gameodds.mafia.evaluate import choose_engine
from gameodds.mafia.exact.guard import guarded, unguarded
from gameodds.mafia.exact.position import (
    CHECKED,
    DOCTOR,
    FOUND,
    HIDDEN_COP,
    PUBLIC_COP,
    PUBLIC_DOCTOR,
    ROLEBLOCKER,
    STALLED,
    UNKNOWN,
    Counts,
    Position,
    cop_revealed,
    hidden_cop,
    hidden_doctor,
    hidden_masons,
    published,
    starting_position,
)
from gameodds.mafia.exact.role_game import wasted_checks
from gameodds.mafia.exact.role_solver import ROUNDING, RoleSolver
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.roles import Ability, Role, Side


class Notes(NamedTuple):
    checked: int = 0  # Living plain townies whom only the cop knows to be town.
    found: bool = False  # A mafioso, last night.


Cases: TypeAlias = list[tuple[Notes, float]]  # What some notes may become, each with a weight.


def is_cop(role: Role | None) -> bool:
    return role is not None and role.side is Side.TOWN and Ability.CHECK_SIDE in role.abilities


class ExactPlay:
    """What the model's players do at one moment, and what that comes to, for any notes."""

    def __init__(self, state: PublicState, solver: RoleSolver, reads: float) -> None:
        is_first_day = state.day == 0 or (state.day == 1 and not state.is_night)
        self._state, self._game = state, solver.game(reads, is_first_day=is_first_day)
        _, setup = choose_engine(state.as_setup())
        self._without_notes = starting_position(setup, contested=True)

    def town_wins(self, notes: Notes) -> float:
        state, game, position = self._state, self._game, self._position(notes)
        if state.is_night:
            return game.night(position if position & HIDDEN_COP else published(position))
        if state.disputed is None:
            return game.dawn(position)
        position = published(position) if position & PUBLIC_COP else position & ~FOUND
        if is_cop(state.disputed):
            return game.dispute(hidden_cop(position))
        is_doctor = Ability.PROTECT in state.disputed.abilities
        return game.dispute(hidden_doctor(position) if is_doctor else hidden_masons(position, Counts(position).masons))

    def after_check(self, notes: Notes) -> Cases:
        position = self._position(notes)
        counts = Counts(position)
        wasted = wasted_checks(position, counts)
        suspects = counts.unknown + counts.hidden + wasted
        if not suspects:
            return [(notes, 1)]
        blocked = self._block_chance(position) if self._state.is_night else 0  # Nobody blocks on night 0.
        share = (1 - blocked) / suspects
        return [
            (Notes(notes.checked + 1), counts.unknown * share),
            (Notes(notes.checked, found=True), counts.hidden * share),
            (notes, wasted * share + blocked),
        ]

    def without_a_townie(self, notes: Notes) -> Cases:
        """Any one of the uncleared townies dies, or is cleared."""
        unchecked = Counts(self._position(notes)).unknown
        return [(Notes(notes.checked - 1, notes.found), notes.checked), (notes, unchecked)]

    def without_a_mafioso(self, notes: Notes) -> Cases:
        """Any one of the hidden mafia dies, or is caught."""
        return [(Notes(notes.checked), 1), (notes, Counts(self._without_notes).hidden - 1)]

    def cop_speaks(self, notes: Notes) -> bool:
        position = self._position(notes)
        return notes.found or self._game.day(cop_revealed(position)) > self._game.day(position) + ROUNDING

    def dawn_is_quiet(self, notes: Notes) -> bool:
        """Whether neither the cop nor a liar would claim."""
        position = self._position(notes)
        return isclose(self._game.dawn(position), self._game.day(position))

    def _block_chance(self, position: Position) -> float:
        """The chance that the roleblocker stops the cop tonight."""
        if not position & ROLEBLOCKER:
            return 0
        game, counts, value = self._game, Counts(position), self._game.night(position)
        unchecked = game.targets(position, counts)
        if position & PUBLIC_COP:
            return 1 if isclose(value, guarded(unchecked)) else 0
        if position & PUBLIC_DOCTOR and isclose(value, unguarded(game.check(position, counts, unchecked))):
            return 0
        return 1 / counts.pool_townies

    def _position(self, notes: Notes) -> Position:
        counts = Counts(self._without_notes)
        position = self._without_notes + min(notes.checked, counts.unknown) * (CHECKED - UNKNOWN)
        if notes.found and counts.hidden:
            position += FOUND
        if self._state.skipped and position & DOCTOR and not notes.found:
            position += STALLED
        return position
