"""The two things that a host can ask about balance. `str()` of each is text that `parse_balance` reads back."""

from dataclasses import dataclass, replace

from gameodds.errors import OddsError
from gameodds.mafia.breakeven import require_mafia_range
from gameodds.mafia.setups import (
    MOST_MAFIA,
    MOST_PLAYERS,
    NO_ROLES,
    Roles,
    Rule,
    Setup,
    checked_rules,
    in_order,
    require_count,
    require_playable,
)


@dataclass(frozen=True, slots=True)
class MafiaRange:
    """How many players do these numbers of mafia need? Answered by `break_even_range`."""

    fewest: int
    most: int

    def __post_init__(self) -> None:
        require_mafia_range(self.fewest, self.most)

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

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked_rules(self.rules))
        if Rule.N0 in self.rules:
            object.__setattr__(self, "roles", replace(self.roles, cop=True))
        require_count("The number of players", self.players, 3, MOST_PLAYERS)
        require_playable(self.players, self.roles, self.rules)
        if self.mafia is not None:
            require_count("The number of mafia", self.mafia, 1, min(MOST_MAFIA, self.players - 1))
        if self.setup(self.mafia or self.mafia_counts.start).is_over:
            raise OddsError("The mafia would win before the game began. Try more players or fewer mafia.")

    def __str__(self) -> str:
        only = "no other roles" if self.no_other_roles else ""
        named = [f"{self.players}p", str(self.roles), *in_order(self.rules)]
        return " ".join(filter(None, [*([str(self.setup(self.mafia))] if self.mafia else named), only]))

    @property
    def mafia_counts(self) -> range:
        """Every number of mafia that leaves a game to play with these roles and rules, up to 1,000."""
        has_flag = self.rules & {Rule.WHITE_FLAG, Rule.RED_FLAG, Rule.BLACK_FLAG}
        fewest_town = 4 if Rule.BLACK_FLAG in self.rules else self.players // 2 + 1
        most = min(self.players - max(fewest_town, self.roles.in_town), MOST_MAFIA)
        return range(2 if has_flag else 1, most + 1)

    def setup(self, mafia: int) -> Setup:
        """The setup with this many mafia, and no roles but those named."""
        return Setup(self.players - mafia, mafia, self.roles, self.rules)
