"""Town's chance in a game under way, where an exact solver can give it."""

from math import isclose

from cachetools import LRUCache, cached

from gameodds.errors import OddsError
from gameodds.mafia.catalog import GOON, TOWNIE
from gameodds.mafia.evaluate import Engine, choose_engine
from gameodds.mafia.exact import variants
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
from gameodds.mafia.exact.role_game import RoleGame
from gameodds.mafia.exact.role_solver import RoleSolver
from gameodds.mafia.live.cop_notes import NO_NOTES, Notes, belief_after, is_cop
from gameodds.mafia.live.game import History
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.outcomes import Chance
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import MAX_NIGHT, Ability, Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup, Stage

_ROUNDING = 1e-13


def is_solvable(history: History) -> bool:
    """A game that starts beyond the solvers comes within their reach once nothing that it hid can matter."""
    state = history.state
    if _engine(state) is Engine.PLAYOUT:
        return False
    if _engine(history.start) is not Engine.PLAYOUT:
        return True
    may_mislead = state.max_cleared > state.living.count(TOWNIE) or state.max_caught > state.count(Side.MAFIA)
    is_settled = not state.shots_due and not state.lovers_due and not state.has_bound_lovers
    return is_settled and not _has_notes(state) and not (may_mislead and (state.cleared or state.caught))


@cached(LRUCache(128), key=lambda history, reads, _solver: (history, reads))  # The next press needs it, for the swing.
def town_wins(history: History, reads: float, solver: RoleSolver) -> Chance:
    """In a game that `is_solvable`, and not over."""
    state = history.state
    engine, setup = choose_engine(_as_setup(state), reads)
    play = _ExactPlay(solver, reads)
    belief = belief_after(history.start, history.steps, play)
    if engine is not Engine.ROLES and belief == NO_NOTES:
        return variants.town_wins([setup], reads, mafia_out=state.mafia_out, has_voted=bool(state.votes_today))[0]
    chance = sum(weight * play.value(state, notes) for notes, weight in belief.items())
    return 1.0 if chance > 1 - _ROUNDING else chance


def _has_notes(state: PublicState) -> bool:
    """Whether somebody may have results to give."""
    return any(map(is_cop, state.living)) or any(role.abilities for role in state.just_voted_out if role.can_claim)


def _engine(state: PublicState) -> Engine:
    try:
        return choose_engine(_as_setup(state))[0]
    except OddsError:  # No setup describes it, as when only rival teams are left.
        return Engine.PLAYOUT


def _as_setup(state: PublicState) -> Setup:
    rules = state.setup.rules - {Rule.N0} - ({Rule.NIGHT_START} if state.day else set())
    stage = Stage(
        day=min(max(state.day, 1), MAX_NIGHT),
        is_night=state.is_night and state.day > 0,
        cleared=state.cleared,
        caught=state.caught,
        claimed=Roles.of(state.claimed),
    )
    roles = Roles.of(role for role in state.living if role not in (TOWNIE, GOON))
    return Setup(state.count(Side.TOWN), state.count(Side.MAFIA, Side.ALLY), roles, rules, stage)


class _ExactPlay:
    """The role solver's view of a public state, together with the cop's notes."""

    def __init__(self, solver: RoleSolver, reads: float) -> None:
        self._solver, self.reads = solver, reads

    def value(self, state: PublicState, notes: Notes) -> float:
        game, position = self._at(state, notes)
        if state.is_night:
            return game.night(position if position & HIDDEN_COP else published(position))
        if state.disputed is None:
            return game.dawn(position)
        position = published(position) if position & PUBLIC_COP else position & ~FOUND
        if is_cop(state.disputed):
            return game.dispute(hidden_cop(position))
        is_doctor = Ability.PROTECT in state.disputed.abilities
        return game.dispute(hidden_doctor(position) if is_doctor else hidden_masons(position, Counts(position).masons))

    def block_chance(self, state: PublicState, notes: Notes) -> float:
        """The chance that the roleblocker stops the cop tonight."""
        game, position = self._at(state, notes)
        if not position & ROLEBLOCKER:
            return 0
        counts, value = Counts(position), game.night(position)
        unchecked = game.targets(position, counts)
        if position & PUBLIC_COP:
            return isclose(value, guarded(unchecked))
        if position & PUBLIC_DOCTOR and isclose(value, unguarded(game.check(position, counts, unchecked))):
            return 0
        return 1 / counts.pool_townies

    def cop_speaks(self, state: PublicState, notes: Notes) -> bool:
        game, position = self._at(state, notes)
        return notes.found or game.day(cop_revealed(position)) > game.day(position) + _ROUNDING

    def dawn_is_quiet(self, state: PublicState, notes: Notes) -> bool:
        """Whether neither the cop nor a liar would claim."""
        game, position = self._at(state, notes)
        return isclose(game.dawn(position), game.day(position))

    def _at(self, state: PublicState, notes: Notes) -> tuple[RoleGame, Position]:
        position = starting_position(choose_engine(_as_setup(state))[1], contested=True)
        counts = Counts(position)
        position += min(notes.checked, counts.unknown) * (CHECKED - UNKNOWN)
        position += FOUND * (notes.found and counts.hidden > 0)
        position += STALLED * (state.skipped and position & DOCTOR != 0 and not notes.found)
        is_first_day = state.day == 0 or (state.day == 1 and not state.is_night)
        return self._solver.game(self.reads, is_first_day=is_first_day), position
