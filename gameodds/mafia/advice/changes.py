"""The setups that are one small change away from another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import INNOCENT_CHILD, LOVER, MASON
from gameodds.mafia.role_list import Roles, plural
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import Setup
from gameodds.mafia.words import Words

_SMALLEST_GAME = 5  # No advice shrinks a game below this.
_COME_IN_NUMBERS = (MASON, INNOCENT_CHILD)

# Each change of head count: what it is called, the townies that it adds, and the mafia.
_HEAD_COUNT_CHANGES = (
    ("turn a {townie} into a {goon}", -1, 1),
    ("turn a {goon} into a {townie}", 1, -1),
    ("add a {townie}", 1, 0),
    ("drop a {townie}", -1, 0),
    ("add a {goon}", 0, 1),
    ("drop a {goon}", 0, -1),
    ("add two {townies}", 2, 0),  # One more often changes nothing, since town then skips a day.
    ("drop two {townies}", -2, 0),
)


def small_changes(setup: Setup, addable: Sequence[Role], words: Words) -> dict[Setup, str]:
    """Each setup one step away, and what to do to get it. Any role may go, and those in `addable` may come.

    Those that keep the number of players are first.
    """
    townie, goon = _plain(Side.TOWN, words), _plain(Side.MAFIA, words)
    changes = {}
    for description, townies, mafia in _HEAD_COUNT_CHANGES:
        with suppress(OddsError):
            changed = replace(setup, town=setup.town + townies, mafia=setup.mafia + mafia)
            changes[changed] = description.format(townie=townie, townies=plural(townie), goon=goon)
    for role in dict.fromkeys([*addable, *setup.roles]):
        for description, roles in _role_changes(setup.roles, role, role in addable, words):
            with suppress(OddsError):
                changes[setup.with_roles(roles)] = description
    fewest_players = min(setup.players, _SMALLEST_GAME)
    smallest_first = sorted(changes, key=lambda changed: abs(changed.players - setup.players))
    return {changed: changes[changed] for changed in smallest_first if changed.players >= fewest_players}


def helps_town(setup: Setup, changed: Setup) -> bool:
    """As a host would expect. The figures have the last word."""
    if changed.roles == setup.roles:
        return changed.town - changed.mafia > setup.town - setup.mafia
    return roles_help_town(setup.roles, changed.roles)


def roles_help_town(before: Roles, after: Roles) -> bool:
    """Whether town gains a role of use to it, or is rid of one that isn't, such as a miller or a roleblocker."""
    return any(role.can_claim for role in after - before) or not all(role.can_claim for role in before - after)


def _role_changes(roles: Roles, role: Role, may_add: bool, words: Words) -> Iterator[tuple[str, Roles]]:
    held, name, plain = roles.counts[role], words.name(role), _plain(role.side, words)
    holder = f"the {name}"
    if held > 1 or role in _COME_IN_NUMBERS:
        holder = f"an {name}" if name[0] in "aeiou" else f"a {name}"
    if may_add and role == MASON and not held:
        yield f"make two {plural(plain)} {plural(name)}", Roles.of([*roles, role, role])
    elif may_add and (not held or role in _COME_IN_NUMBERS):
        yield f"make a {plain} {holder}", Roles.of([*roles, role])
    if role in (MASON, LOVER) and held == 2:
        yield f"make the {plural(name)} plain {plural(plain)}", roles.without((role,))
    elif held and role.side in (Side.TOWN, Side.MAFIA, Side.ALLY):
        yield f"make {holder} a plain {plain}", roles - Roles.of([role])
    elif held:
        yield f"drop {holder}", roles - Roles.of([role])


def _plain(side: Side, words: Words) -> str:
    return words.with_goons().name(Side.TOWN if side is Side.TOWN else Side.MAFIA)
