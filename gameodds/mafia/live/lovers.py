"""Who dies with whom, among those dealt as lovers. A team's lovers fall as one, and the others pair off."""

from collections import Counter
from collections.abc import Sequence

from gameodds.mafia.roles import Role, Side, Trait


def lovers_due(dealt: Sequence[Role], living: Sequence[Role]) -> list[Role]:
    as_one, dead = _teams_as_one(dealt), _by_side(dealt) - _by_side(living)
    lovers = [role for role in living if Trait.LOVER in role.traits]
    due = [role for role in lovers if role.side in as_one and dead[role.side]]
    if sum(dead[side] for side in dead if side not in as_one) % 2:
        due += [role for role in lovers if role.side not in as_one]
    return due


def lovers_among(dead: Sequence[Role]) -> int:
    """How many of these may have died because a lover among them did."""
    as_one, lovers = _teams_as_one(dead), _by_side(dead)
    in_pairs = sum(lovers[side] for side in lovers if side not in as_one)
    return sum(lovers[side] - 1 for side in as_one) + in_pairs // 2


def _by_side(roles: Sequence[Role]) -> Counter[Side]:
    return Counter(role.side for role in roles if Trait.LOVER in role.traits)


def _teams_as_one(roles: Sequence[Role]) -> list[Side]:
    return [side for side, lovers in _by_side(roles).items() if side.is_team and lovers > 1]
