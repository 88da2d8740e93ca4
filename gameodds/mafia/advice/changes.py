"""The setups that are one small change away from another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import INNOCENT_CHILD, MASON
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import Setup

_SMALLEST_GAME = 5  # No advice shrinks a game below this.
_COME_IN_NUMBERS = (MASON, INNOCENT_CHILD)

# Each change of head count: what it is called, the townies that it adds, and the mafia.
_HEAD_COUNT_CHANGES = (
    ("turn a townie into a goon", -1, 1),
    ("turn a goon into a townie", 1, -1),
    ("add a townie", 1, 0),
    ("drop a townie", -1, 0),
    ("add a goon", 0, 1),
    ("drop a goon", 0, -1),
    ("add two townies", 2, 0),  # One more often changes nothing, since town then skips a day.
    ("drop two townies", -2, 0),
)


def small_changes(setup: Setup, addable: Sequence[Role]) -> dict[Setup, str]:
    """Each setup one step away, and what to do to get it. Any role may go, and those in `addable` may come."""
    changes = {}
    for description, townies, mafia in _HEAD_COUNT_CHANGES:
        with suppress(OddsError):
            changes[replace(setup, town=setup.town + townies, mafia=setup.mafia + mafia)] = description
    for description, roles in _role_changes(setup.roles, addable):
        with suppress(OddsError):
            changes[setup.with_roles(roles)] = description
    fewest_players = min(setup.players, _SMALLEST_GAME)
    return {changed: description for changed, description in changes.items() if changed.players >= fewest_players}


def _role_changes(roles: Roles, addable: Sequence[Role]) -> Iterator[tuple[str, Roles]]:
    for role in dict.fromkeys([*addable, *roles]):
        held = roles.counts[role]
        plain = "goon" if role.side is Side.MAFIA else "townie"
        name = f"a{'n' * (role.name[0] in 'aeiou')} {role}" if held > 1 or role in _COME_IN_NUMBERS else f"the {role}"
        if role == MASON and not held:
            yield "make two townies masons", Roles.of([*roles, MASON, MASON])
        elif role in addable and (not held or role in _COME_IN_NUMBERS):
            yield f"make a {plain} {name}", Roles.of([*roles, role])
        if role == MASON and held == 2:
            yield "make the masons plain townies", roles.without((MASON,))
        elif held:
            yield f"make {name} a plain {plain}", roles - Roles.of([role])
