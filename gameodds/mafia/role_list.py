"""The roles of a setup."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from gameodds.errors import require_between
from gameodds.mafia.catalog import ADJECTIVES, COP, DOCTOR, INNOCENT_CHILD, MASON, ROLE_NAME, ROLEBLOCKER
from gameodds.mafia.roles import Role, Side

MAX_HOLDERS = 200

_KEYWORDS = {
    COP: "cop",
    DOCTOR: "doctor",
    INNOCENT_CHILD: "innocent_children",
    MASON: "masons",
    ROLEBLOCKER: "roleblocker",
}
_SHORT_NAMES = {"doctor": "doc", "innocent child": "IC", "2 masons": "masons"}
_SAME_IN_PLURAL = ("s", ")", "mafia", "scum", "police", "possessed", "vengeful", "macho", "weak", "bulletproof")
_PLURAL_ENDINGS = {"child": "children", "man": "men", "wolf": "wolves", "ch": "ches", "ly": "lies", "ty": "ties"}
ROLE_KINDS = ("cop", "doctor", "innocent children", "masons", "roleblocker")


@dataclass(frozen=True, slots=True, kw_only=True)
class Roles:
    """The players who are more than plain town or plain mafia. Iterating gives one `Role` for each.

    Five common roles have a keyword, and `Roles.of` takes any.
    """

    cop: bool = False
    doctor: bool = False
    innocent_children: int = 0
    masons: int = 0
    roleblocker: bool = False
    others: tuple[Role, ...] = ()

    def __post_init__(self) -> None:
        for role, keyword in _KEYWORDS.items():
            require_between(f"The number of {plural(role.name)}", getattr(self, keyword), 0, MAX_HOLDERS)
        # Each list has one form, so that equal lists compare equal: the keywords hold all that they can.
        left = Counter(self)
        for role, keyword in _KEYWORDS.items():
            held = left[role] if role in (INNOCENT_CHILD, MASON) else left[role] > 0
            object.__setattr__(self, keyword, held)
            left[role] -= held
        object.__setattr__(self, "others", tuple(sorted(left.elements(), key=_place_in_list)))

    @classmethod
    def of(cls, roles: Iterable[Role]) -> Self:
        return cls(others=tuple(roles))

    def __iter__(self) -> Iterator[Role]:
        for role, keyword in _KEYWORDS.items():
            yield from [role] * getattr(self, keyword)
        yield from self.others

    def __len__(self) -> int:
        """How many players hold a role."""
        return self.cop + self.doctor + self.innocent_children + self.masons + self.roleblocker + len(self.others)

    def __sub__(self, other: "Roles") -> Self:
        return self.of((self.counts - other.counts).elements())

    def __str__(self) -> str:
        names = [_SHORT_NAMES.get(name, name).replace("innocent children", "ICs") for name in self.names]
        # Names of several words need commas between them.
        return (", " if self.others else " ").join(names)

    @property
    def counts(self) -> Counter[Role]:
        return Counter(self)

    @property
    def names(self) -> tuple[str, ...]:
        """The roles written out: ("cop", "2 innocent children")."""
        return tuple(counted(role, str(role), count) for role, count in self.counts.items())

    @property
    def in_town(self) -> int:
        """How many townies hold a role."""
        return self.on(Side.TOWN)

    @property
    def has_power(self) -> bool:
        """Whether there is any role but innocent children, who have nothing to hide or decide."""
        return len(self) > self.innocent_children

    def on(self, *sides: Side) -> int:
        """How many players on these sides hold a role."""
        return sum(role.side in sides for role in self)

    def without(self, kinds: tuple[Role | str, ...]) -> Self:
        """These roles, less every holder of some. Each is given as a `Role`, or as its name or plural."""
        return self.of(role for role in self if not {role, str(role), plural(str(role))} & set(kinds))


def counted(role: Role, name: str, count: int, *, with_one: bool = False) -> str:
    """A role's name with its count. A player who holds two roles gets `1x`, so that he isn't read as two players."""
    parts = ROLE_NAME.findall(re.sub(r"\(.*?\)", "", role.name))
    if name == "vengeful":  # Alone, it may be the rule.
        name += " townie"
    if any(part not in ADJECTIVES for part in parts[:-1]) or (count > 1 and plural(name) == name):
        return f"{count}x {name}"
    if count > 1:
        return f"{count} {plural(name)}"
    return f"1 {name}" if with_one else name


def plural(name: str) -> str:
    if name.endswith(_SAME_IN_PLURAL):
        return name
    for ending, many in _PLURAL_ENDINGS.items():
        if name.endswith(ending):
            return name.removesuffix(ending) + many
    return name + "s"


def _place_in_list(role: Role) -> tuple[int, str]:
    return list(Side).index(role.side), role.name


NO_ROLES = Roles()
