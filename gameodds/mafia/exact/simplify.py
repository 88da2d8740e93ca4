"""Rewrite a setup in the few roles that the exact solvers know, where that changes nothing."""

from dataclasses import replace

from gameodds.mafia.catalog import COP, DOCTOR, INNOCENT_CHILD, MASON, ROLEBLOCKER
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Ability, Power, Role, Side, Trait
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup

_BY_POWERS = {(role.side, role.powers): role for role in (COP, DOCTOR, INNOCENT_CHILD, MASON, ROLEBLOCKER)}

# Powers that do nothing unless town has one of these roles. The solvers know no other town role that could meet them.
_MATTERS_AGAINST: dict[tuple[Side, Power], set[Role]] = {
    (Side.TOWN, Trait.LOOKS_GUILTY): {COP},
    (Side.MAFIA, Trait.LOOKS_INNOCENT): {COP},
    (Side.MAFIA, Trait.ASCETIC): {COP},
    (Side.MAFIA, Ability.FRAME): {COP},
    (Side.MAFIA, Trait.UNSTOPPABLE): {DOCTOR},
    (Side.MAFIA, Ability.BLOCK): {COP, DOCTOR},
    (Side.MAFIA, Ability.CHECK_ROLE): {COP, DOCTOR, MASON},
    (Side.MAFIA, Trait.UNSEEN): set(),
    (Side.MAFIA, Trait.BULLETPROOF): set(),
}


def simplified(setup: Setup) -> Setup | None:
    """The same game with at most a cop, a doctor, masons, innocent children and a roleblocker, if there is one.

    Whoever is cleared becomes an innocent child, and rules that no longer apply are dropped.
    """
    if not setup.roles and not setup.rules and not setup.stage.cleared:
        return setup
    stage, hidden = setup.stage, setup.roles - setup.stage.claimed
    if _has_role_on_two_sides(setup.roles):
        return None
    in_town = {_known_as(role) for role in setup.roles if role.side is Side.TOWN}
    active = [role for role in hidden if not _is_plain(role, in_town)]
    # A claim is all that a mason or a named townie has.
    claimed = [INNOCENT_CHILD if (known := _known_as(role)) == MASON else known for role in stage.claimed]
    players = [*map(_known_as, active), *claimed, *[INNOCENT_CHILD] * stage.cleared]
    roles = Roles.of(players)
    is_one_group = roles.masons <= 1 or all(role.powers for role in active)
    if roles.others or not is_one_group:
        return None

    rules = setup.rules if roles.doctor else setup.rules - {Rule.NO_REPEAT, Rule.SELF_PROTECT}
    if stage.day > 1 or stage.is_night:
        rules -= {Rule.NIGHT_START, Rule.N0}
    public = Roles.of(role for role in claimed if role != INNOCENT_CHILD)
    return replace(setup, roles=roles, rules=rules, stage=replace(stage, cleared=0, claimed=public))


def _known_as(role: Role) -> Role:
    """The solvers' role that plays the same, or else the role itself. A named townie is a mason with no partner."""
    if role.side is Side.TOWN and not role.powers:
        return MASON
    return role if role.limits else _BY_POWERS.get((role.side, role.powers), role)


def _is_plain(role: Role, in_town: set[Role]) -> bool:
    if role.can_claim or role.side not in (Side.TOWN, Side.MAFIA):
        return False
    against = [_MATTERS_AGAINST.get((role.side, power)) for power in role.powers]
    return all(roles is not None and not roles & in_town for roles in against)


def _has_role_on_two_sides(roles: Roles) -> bool:
    """Such a role clears nobody by being claimed."""
    return len({role.name for role in roles}) < len(roles.counts)
