"""A setup: who plays, under which rules. One that exists is one that the models can answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import Literal, Self

from gameodds.errors import OddsError, quoted, require_between

MOST_PLAYERS = 10_000_000
MOST_MAFIA = 1_000
MOST_PLAYERS_WITH_VARIANTS = 200
MOST_PLAYERS_WITH_POWER_ROLES = 25

Team = Literal["town", "mafia"]


class Rule(StrEnum):
    """A departure from the standard game. Its value is how a setup spells it."""

    NIGHT_START = "night start"
    N0 = "n0"
    NO_SKIP = "no skip"
    WHITE_FLAG = "white flag"
    RED_FLAG = "red flag"
    BLACK_FLAG = "black flag"
    LOVERS = "lovers"
    NIGHTLESS = "nightless"
    SEMI_NIGHTLESS = "semi-nightless"
    DOUBLE_DAY = "double day"


ROLE_KINDS = ("cop", "doctor", "innocent children", "masons", "roleblocker")
RULES_FOR_POWER_ROLES = frozenset({Rule.NIGHT_START, Rule.N0, Rule.NO_SKIP})

_FLAGS = (Rule.WHITE_FLAG, Rule.RED_FLAG, Rule.BLACK_FLAG)
_NIGHT_RULES = (Rule.NIGHT_START, Rule.SEMI_NIGHTLESS, Rule.N0)
_CONTRADICTIONS = {
    **dict.fromkeys(combinations((*_FLAGS, Rule.LOVERS), 2), "when town wins"),
    **dict.fromkeys(combinations((*_NIGHT_RULES, Rule.NIGHTLESS), 2), "what happens at night"),
    **{(rule, Rule.LOVERS): "whether there are nights" for rule in _NIGHT_RULES},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Roles:
    """The players who are more than plain members of their team. The roleblocker is mafia; the rest are town."""

    cop: bool = False
    doctor: bool = False
    innocent_children: int = 0
    masons: int = 0
    roleblocker: bool = False

    def __post_init__(self) -> None:
        require_between("The number of cops", self.cop, 0, 1)
        require_between("The number of doctors", self.doctor, 0, 1)
        require_between("The number of roleblockers", self.roleblocker, 0, 1)
        require_between("The number of innocent children", self.innocent_children, 0, MOST_PLAYERS_WITH_VARIANTS)
        require_between("The number of masons", self.masons, 0, MOST_PLAYERS_WITH_POWER_ROLES)
        if self.masons == 1:
            raise OddsError("A lone mason has nobody to vouch for him. Try `2 masons`.")

    def __len__(self) -> int:
        """How many players hold a role."""
        return self.in_town + self.roleblocker

    def __str__(self) -> str:
        children = "IC" if self.innocent_children == 1 else f"{self.innocent_children} ICs"
        masons = "masons" if self.masons == 2 else f"{self.masons} masons"
        return " ".join(self._held("cop", "doc", children, masons, "roleblocker"))

    @property
    def names(self) -> tuple[str, ...]:
        """The roles written out: ("cop", "2 innocent children")."""
        children = "innocent child" if self.innocent_children == 1 else f"{self.innocent_children} innocent children"
        return self._held("cop", "doctor", children, f"{self.masons} masons", "roleblocker")

    @property
    def in_town(self) -> int:
        """How many townies hold a role."""
        return self.cop + self.doctor + self.innocent_children + self.masons

    @property
    def has_power(self) -> bool:
        """Whether there is any role but innocent children, who have nothing to hide or decide."""
        return len(self) > self.innocent_children

    def without(self, kinds: tuple[str, ...]) -> Self:
        """These roles, less the kinds named from `ROLE_KINDS`."""
        return type(self)(
            cop=self.cop and "cop" not in kinds,
            doctor=self.doctor and "doctor" not in kinds,
            innocent_children=0 if "innocent children" in kinds else self.innocent_children,
            masons=0 if "masons" in kinds else self.masons,
            roleblocker=self.roleblocker and "roleblocker" not in kinds,
        )

    def _held(self, *names: str) -> tuple[str, ...]:
        counts = (self.cop, self.doctor, self.innocent_children, self.masons, self.roleblocker)
        return tuple(name for name, count in zip(names, counts, strict=True) if count)


NO_ROLES = Roles()


@dataclass(frozen=True, slots=True)
class Setup:
    """A game of Mafia. `town` and `mafia` count whole teams, their roles included.

    A setup that contradicts itself or passes a size limit raises `OddsError`.
    `str(setup)` is short text that `parse_setup` reads back as an equal setup.
    """

    town: int
    mafia: int
    roles: Roles = NO_ROLES
    rules: frozenset[Rule] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked_rules(self.rules))
        require_between("The number of mafia", self.mafia, 1, MOST_MAFIA)
        require_between("The number of townies", self.town, 1, MOST_PLAYERS)
        require_playable(self.players, self.roles, self.rules)
        if self.roles.in_town > self.town:
            raise OddsError(
                f"The town roles need {self.roles.in_town} players, but town has only {self.town}. "
                "Add townies or drop a role."
            )
        if Rule.N0 in self.rules and not self.roles.cop:
            raise OddsError("`n0` is a cop's check before day 1, and there is no cop. Try `7:2 cop n0`.")
        for flag in _FLAGS:
            if flag in self.rules and self.mafia == 1:
                raise OddsError(f"`{flag}` leaves nothing to play for with one mafioso. Try `10:3 {flag}`.")

    def __str__(self) -> str:
        # A bare ratio always means that the smaller side is mafia.
        details = " ".join(filter(None, [str(self.roles), *in_order(self.rules)]))
        if self.town >= self.mafia:
            return f"{self.town}:{self.mafia} {details}".rstrip()
        return ", ".join(filter(None, [f"{self.town} town v {self.mafia} mafia", details]))

    @property
    def players(self) -> int:
        return self.town + self.mafia

    @property
    def plain_townies(self) -> int:
        return self.town - self.roles.in_town

    @property
    def is_standard(self) -> bool:
        """Whether this is the game with no roles and no rule variants."""
        return not self.roles and not self.rules

    @property
    def is_over(self) -> bool:
        """Whether the mafia have won before anybody moves."""
        return self.town <= (3 if Rule.BLACK_FLAG in self.rules else self.mafia)

    def with_roles(self, roles: Roles) -> Self:
        """The same teams with other roles. `n0` goes when the cop does."""
        return replace(self, roles=roles, rules=self.rules if roles.cop else self.rules - {Rule.N0})

    def without_roles(self) -> Self:
        """The same teams and rules, with every player plain."""
        return self.with_roles(NO_ROLES)


def in_order(rules: frozenset[Rule]) -> list[Rule]:
    return [rule for rule in Rule if rule in rules]


def checked_rules(given: frozenset[Rule]) -> frozenset[Rule]:
    """Any collection of rules, or of their spellings, as a frozen set in which none contradicts another."""
    try:
        rules = frozenset(map(Rule, given))
    except ValueError:
        raise OddsError(f"The rules must be a set drawn from {', '.join(map(quoted, Rule))}.") from None
    for (one, other), subject in _CONTRADICTIONS.items():
        if one in rules and other in rules:
            raise OddsError(f"`{one}` and `{other}` disagree about {subject}. Keep one of them.")
    return rules


def require_playable(players: int, roles: Roles, rules: frozenset[Rule]) -> None:
    """Refuse what no model covers, however the players are split into teams."""
    if roles.has_power or Rule.N0 in rules:
        if variants := in_order(rules - RULES_FOR_POWER_ROLES):
            raise OddsError(
                f"`{variants[0]}` isn't modelled with a cop, doctor, masons or roleblocker. "
                "Drop it or those roles: they work with `night start`, `no skip` and `n0`."
            )
        what, most = "With a cop, doctor, masons or roleblocker, the number of players", MOST_PLAYERS_WITH_POWER_ROLES
    elif roles or rules:
        what, most = "With rule variants or innocent children, the number of players", MOST_PLAYERS_WITH_VARIANTS
    else:
        what, most = "The number of players", MOST_PLAYERS
    require_between(what, players, 2, most)
