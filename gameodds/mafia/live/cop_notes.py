"""What a cop may have found and not yet said, and how likely each case is, given all that is public.

Each night adds a check. Each death and each result says something of the notes, and so does the cop's silence.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol, TypeAlias

from cachetools import LRUCache, cached

from gameodds.mafia.catalog import TOWNIE
from gameodds.mafia.live.events import NIGHTS, VOTES, Kind, Standing
from gameodds.mafia.live.game import Step
from gameodds.mafia.live.state import PublicState
from gameodds.mafia.roles import Ability, Role, Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import START


class Notes(NamedTuple):
    checked: int = 0  # Living plain townies whom only he knows to be town.
    found: bool = False  # A mafioso, last night.


Belief: TypeAlias = Mapping[Notes, float]
_Cases: TypeAlias = Iterator[tuple[Notes, float]]
NO_NOTES: Belief = {Notes(): 1.0}


class Play(Protocol):
    """What the model's players do, where that depends on the notes."""

    reads: float

    def block_chance(self, state: PublicState, notes: Notes) -> float: ...

    def cop_speaks(self, state: PublicState, notes: Notes) -> bool: ...

    def dawn_is_quiet(self, state: PublicState, notes: Notes) -> bool: ...


def is_cop(role: Role) -> bool:
    return role.side is Side.TOWN and Ability.CHECK_SIDE in role.abilities


# What the model does on a day takes a whole solve to find out, and a press must not repeat that for every past day.
@cached(LRUCache(256), key=lambda start, steps, play: (start, steps, play.reads))
def belief_after(start: PublicState, steps: tuple[Step, ...], play: Play) -> Belief:
    if not steps:
        has_checked = Rule.N0 in start.setup.rules and start.setup.stage == START
        return _updated(NO_NOTES, lambda notes: _checks(start, notes, blocked=0)) if has_checked else NO_NOTES
    before, event, after = steps[-1]
    is_gone = not any(map(is_cop, after.living)) and not _is_telling(after)
    has_told_all = event.kind in VOTES and any(map(is_cop, before.claimed))
    if is_gone or has_told_all:
        return NO_NOTES
    return _after(belief_after(start, steps[:-1], play), steps[-1], play)


def _is_telling(state: PublicState) -> bool:
    """Whether the cop is giving his results: he has claimed, or has just been voted out."""
    return any(map(is_cop, state.claimed)) or any(map(is_cop, state.just_voted_out))


def _after(belief: Belief, step: Step, play: Play) -> Belief:
    state, event, _ = step
    is_hidden = any(map(is_cop, state.living)) and not _is_telling(state)
    if event.kind in NIGHTS:
        belief = belief if is_hidden else NO_NOTES  # Results that nobody entered were never given.
        belief = _updated(belief, lambda notes: _checks(state, notes, play.block_chance(state, notes)))
    elif event.kind in VOTES and is_hidden:
        belief = _after_silence(belief, state, play)
    elif event.kind is Kind.CLAIMED and is_cop(event.role):
        accused = 1 / len(state.living)  # He may also claim because he is about to be voted out.
        belief = _updated(belief, lambda notes: [(notes, 1 if play.cop_speaks(state, notes) else accused)])
    elif event.kind is Kind.CLEARED:
        belief = belief if is_hidden else _given(belief, lambda notes: notes.checked > 0)
        return _updated(belief, lambda notes: _without_townie(state, notes, is_his=not is_hidden))
    elif event.kind is Kind.CAUGHT:
        belief = belief if is_hidden else _given(belief, lambda notes: notes.found)
        return _updated(belief, lambda notes: _without_mafioso(state, notes, is_his=not is_hidden))
    for role, standing in event.players:
        if standing is Standing.UNKNOWN and role == TOWNIE:
            belief = _updated(belief, lambda notes: _without_townie(state, notes))
        elif standing is Standing.UNKNOWN and role.side is Side.MAFIA:
            belief = _updated(belief, lambda notes: _without_mafioso(state, notes))
    return belief


def _after_silence(belief: Belief, state: PublicState, play: Play) -> Belief:
    """A cop who has found a mafioso says so. In a dispute over his own claim, that mafioso is the liar."""
    if not (state.disputed and is_cop(state.disputed)):
        belief = _given(belief, lambda notes: not notes.found)
    belief = _updated(belief, lambda notes: [(Notes(notes.checked), 1)])
    return belief if state.disputed else _given(belief, lambda notes: play.dawn_is_quiet(state, notes))


def _checks(state: PublicState, notes: Notes, blocked: float) -> _Cases:
    unchecked = _uncleared_townies(state) - notes.checked
    mafia = state.count(Side.MAFIA) - state.caught
    town_roles = {role for role in state.living if role.side is Side.TOWN and role != TOWNIE and not is_cop(role)}
    wasted = sum(map(state.unclaimed, town_roles))
    suspects = unchecked + mafia + wasted
    share = (1 - blocked) / suspects if suspects else 0
    yield Notes(notes.checked + 1), unchecked * share
    yield Notes(notes.checked, found=True), mafia * share
    yield notes, wasted * share + (blocked if suspects else 1)


def _without_townie(state: PublicState, notes: Notes, *, is_his: bool = False) -> _Cases:
    """An uncleared townie dies or is cleared. Unless the cop named him, he is any of them."""
    yield notes._replace(checked=notes.checked - 1), notes.checked and (1 if is_his else notes.checked)
    yield notes, 0 if is_his and notes.checked else _uncleared_townies(state) - notes.checked


def _without_mafioso(state: PublicState, notes: Notes, *, is_his: bool = False) -> _Cases:
    hidden = state.count(Side.MAFIA) - state.caught
    yield notes._replace(found=False), 1
    yield notes, 0 if is_his else hidden - 1


def _uncleared_townies(state: PublicState) -> int:
    return max(0, state.living.count(TOWNIE) - state.cleared)


def _updated(belief: Belief, cases: Callable[[Notes], Iterable[tuple[Notes, float]]]) -> Belief:
    """`cases` gives what some notes may become, each with a weight."""
    weights: defaultdict[Notes, float] = defaultdict(float)
    for notes, chance in belief.items():
        for new_notes, weight in cases(notes):
            if weight > 0:
                weights[new_notes] += chance * weight
    total = sum(weights.values())
    return {notes: weight / total for notes, weight in weights.items()} or NO_NOTES


def _given(belief: Belief, fits: Callable[[Notes], bool]) -> Belief:
    """Real players need not play as the model does, so a fact that fits no case tells nothing."""
    fitting = {notes: chance for notes, chance in belief.items() if fits(notes)}
    return _updated(fitting, lambda notes: [(notes, 1)]) if fitting else belief
