"""The two things that a host can ask about balance. `str()` of each is text that `parse_balance` reads back."""

from dataclasses import dataclass, replace

from gameodds.errors import OddsError, require_between
from gameodds.mafia.role_list import NO_ROLES, ROLE_KINDS, Roles
from gameodds.mafia.rules import Rule, checked_rules, in_order
from gameodds.mafia.setups import MAX_MAFIA, MAX_PLAYERS, Setup, require_playable


@dataclass(frozen=True, slots=True)
class MafiaRange:
    """How many players do these numbers of mafia need? Answered by `break_even_range`."""

    fewest: int
    most: int

    def __post_init__(self) -> None:
        require_between("The number of mafia", self.fewest, 1, MAX_MAFIA)
        require_between("The number of mafia", self.most, 1, MAX_MAFIA)
        if self.fewest > self.most:
            raise OddsError(f"That range runs backwards. Try `{self.most}-{self.fewest} mafia`.")

    def __str__(self) -> str:
        return f"{self.most} mafia" if self.fewest == self.most else f"{self.fewest}-{self.most} mafia"


@dataclass(frozen=True, slots=True)
class SignUps:
    """What should this many players run? Answered by `design`, which keeps whatever else is given here."""

    players: int
    mafia: int | None = None
    roles: Roles = NO_ROLES
    rules: frozenset[Rule] = frozenset()
    no_other_roles: bool = False
    """Whether the search may vary only the number of mafia."""
    ruled_out: tuple[str, ...] = ()
    """The roles that the search may not add: "cop", "doctor", "innocent children", "masons" or "roleblocker"."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked_rules(self.rules))
        if Rule.N0 in self.rules:
            object.__setattr__(self, "roles", replace(self.roles, cop=True))
        if not set(self.ruled_out) <= set(ROLE_KINDS):
            raise OddsError(f"The roles to rule out must be drawn from {', '.join(ROLE_KINDS)}.")
        object.__setattr__(self, "ruled_out", tuple(kind for kind in ROLE_KINDS if kind in self.ruled_out))
        for kind in self.ruled_out:
            if self.roles.without((kind,)) != self.roles:
                raise OddsError(f"That both needs and rules out the {kind}. Keep one, as in `13p cop, no masons`.")
        require_between("The number of players", self.players, 3, MAX_PLAYERS)
        require_playable(self.players, self.roles, self.rules)
        if self.mafia is not None:
            require_between("The number of mafia", self.mafia, 1, min(MAX_MAFIA, self.players - 1))
        if self.setup(self.mafia or self.mafia_counts.start).is_over:
            raise OddsError("The mafia would win before the game began. Try more players or fewer mafia.")

    def __str__(self) -> str:
        named = " ".join(filter(None, [f"{self.players}p", str(self.roles), *in_order(self.rules)]))
        parts = [str(self.setup(self.mafia)) if self.mafia else named, *(f"no {kind}" for kind in self.ruled_out)]
        return ", ".join(parts) + (" no other roles" if self.no_other_roles else "")

    @property
    def mafia_counts(self) -> range:
        """Every number of mafia that leaves a game to play with these roles and rules, up to 1,000."""
        has_flag = self.rules & {Rule.WHITE_FLAG, Rule.RED_FLAG, Rule.BLACK_FLAG}
        fewest_town = 4 if Rule.BLACK_FLAG in self.rules else self.players // 2 + 1
        most = min(self.players - max(fewest_town, self.roles.in_town), MAX_MAFIA)
        return range(2 if has_flag else 1, most + 1)

    def setup(self, mafia: int) -> Setup:
        """The setup with this many mafia, and no roles but those named."""
        return Setup(self.players - mafia, mafia, self.roles, self.rules)
