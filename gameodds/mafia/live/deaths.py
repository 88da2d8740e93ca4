"""Who can die, and what a death makes public."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from gameodds.mafia.live.errors import require
from gameodds.mafia.live.events import Player, Standing, role_name
from gameodds.mafia.live.state import GROUP_TEAMS, PublicState, can_lie
from gameodds.mafia.roles import NO_LIMITS, Ability, Role, Side, Trait

Item = TypeVar("Item")

_STOPS_A_KILL = {
    Ability.PROTECT,
    Ability.JAIL,
    Ability.BLOCK,
    Ability.SHIELD,
    Ability.COMMUTE,
    Ability.CURE,
    Trait.BULLETPROOF,
}


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """With one of them fewer."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def require_alive(state: PublicState, role: Role) -> None:
    name = role_name(role, state.words)
    require(role in state.dealt, f"the setup has no {name}")
    require(role in state.living, f"no {name} is left in the game")


def remove(state: PublicState, player: Player) -> PublicState:
    """Take a player out of the game, and show his role."""
    role, standing = player
    name = role_name(role, state.words)
    require_alive(state, role)
    if standing is Standing.CLAIMED:
        require(role in state.claimed, f"no living {name} has claimed")
        state = replace(state, claimed=without(state.claimed, role))
    else:
        require(state.unclaimed(role), f"the {name} has claimed")
    state = replace(
        state,
        living=without(state.living, role),
        cleared=state.cleared - (standing is Standing.CLEARED),
        caught=state.caught - (standing is Standing.CAUGHT),
        skipped=False,
    )
    require(state.cleared >= 0, "nobody living has been cleared")
    require(state.caught >= 0, "nobody living has been caught")
    if standing is Standing.LYING:
        require(state.disputed and can_lie(role), f"no {name} is in a dispute over a claim")
    if standing is Standing.LYING or (role == state.disputed and standing is not Standing.CLAIMED):
        state = _settle_dispute(state, holder_fell=standing is not Standing.LYING)
    require(_is_consistent(state), f"every {name} left is already known to all")
    return state


def _settle_dispute(state: PublicState, *, holder_fell: bool) -> PublicState:
    """One claimant's role is shown, which tells who the others are."""
    role = state.disputed
    assert role is not None
    holders = state.group_size(role) if Trait.MASON in role.traits or not holder_fell else 0
    liars = min(holders + 1 if holder_fell else holders - 1, state.hidden_liars)
    return replace(state, disputed=None, claimed=(*state.claimed, *[role] * holders), caught=state.caught + liars)


def _is_consistent(state: PublicState) -> bool:
    """Whether there are still players enough to be the cleared, the caught and the liars."""
    if state.cleared and state.cleared > state.max_cleared:
        return False
    if state.caught and state.caught > state.max_caught:
        return False
    return not state.disputed or state.hidden_liars >= state.liars_in_dispute


def shoots_on_death(role: Role, *, voted_out: bool) -> bool:
    return Trait.SHOOTS_ON_DEATH in role.traits or (voted_out and Trait.SHOOTS_IF_VOTED_OUT in role.traits)


def unexplained_deaths(state: PublicState, dead: Sequence[Role]) -> int:
    """How many of a night's deaths are more than its kills can account for. The rest must have followed from others."""
    killers = sum(state.count(team) > 0 for team in GROUP_TEAMS)
    killers += sum(_may_cause_a_death(state, role) for role in state.living if role.powers)
    by_side = Counter(role.side for role in dead)
    # No team kills its own.
    teams = [*GROUP_TEAMS, *[Side.SERIAL_KILLER] * (state.count(Side.SERIAL_KILLER) == 1)]
    own_members = [by_side[team] - (killers - 1) for team in teams if by_side[team]]
    bulletproof = sum(_survives_every_kill(state, role) for role in dead)
    return max(len(dead) - killers, bulletproof, *own_members)


def can_stop_a_kill(state: PublicState) -> bool:
    return any(power in _STOPS_A_KILL for role in state.living if role.side is not Side.MAFIA for power in role.powers)


def _survives_every_kill(state: PublicState, role: Role) -> bool:
    is_bulletproof = Trait.BULLETPROOF in role.traits and role.limits_of(Trait.BULLETPROOF) == NO_LIMITS
    has_strongman = any(Trait.UNSTOPPABLE in other.traits for other in state.living)
    return is_bulletproof and Trait.WEAK not in role.traits and not has_strongman


def _may_cause_a_death(state: PublicState, role: Role) -> bool:
    may_kill = state.has_shots(role, Ability.KILL) and role.limits_of(Ability.KILL).allows(state.night_number)
    is_backing_a_killer = Trait.BACKUP in role.traits and any(
        Ability.KILL in other.abilities and other.side is role.side for other in state.dead
    )
    return may_kill or is_backing_a_killer or Trait.WEAK in role.traits


def lovers_among(dead: Sequence[Role]) -> int:
    """How many of these may have died because a lover among them did."""
    by_side = Counter(role.side for role in dead if Trait.LOVER in role.traits)
    as_one = [count for side, count in by_side.items() if side.is_team and count > 1]
    return sum(as_one) - len(as_one) + (by_side.total() - sum(as_one)) // 2
