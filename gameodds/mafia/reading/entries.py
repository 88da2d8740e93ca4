"""An entry of a role list."""

from collections import Counter
from dataclasses import dataclass, field, replace

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import LOVER, MASON
from gameodds.mafia.reading.counts import Count
from gameodds.mafia.reading.vocabulary import MEMBERS, Kind, Word
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import MAX_PLAYERS_WITH_VARIANTS

OUTSIDERS = (Side.SERIAL_KILLER, Side.JESTER, Side.SURVIVOR)
_SIDES = list(Side)
_COUNTED_WITH: dict[Side | None, Side] = {Side.TOWN: Side.TOWN, Side.MAFIA: Side.MAFIA, Side.ALLY: Side.MAFIA}


@dataclass(slots=True, eq=False)
class Entry:
    """Players who are alike, such as "2x Mafia Goon". `words` and `count` are as typed, and the rest is worked out."""

    words: list[Word] = field(default_factory=list)
    count: Count | None = None
    joint: str = ""  # The terminal before it, such as "AND". It is empty inside a line.
    status: str | None = None  # "dead", "cleared", "caught" or "claimed".
    tag: Word | None = None  # Its side, as a tag or a heading gives it.
    is_heading: bool = False
    is_added: bool = False  # Joined to a ratio by "+", so not among those that the ratio counts.
    role: Role | None = None  # What it adds to a setup's roles, once that is settled.

    def __str__(self) -> str:
        return " ".join(word.name for word in self.words if word.kind is not Kind.LIMIT)

    def has(self, *kinds: Kind) -> bool:
        return any(word.kind in kinds for word in self.words)

    def times(self, players: int) -> "Entry":
        """So many players of this kind."""
        words = [replace(word, players=1) for word in self.words]
        return replace(self, words=words, count=Count.exactly(players))

    @property
    def is_team(self) -> bool:
        """Whether it is only a side's name."""
        return len(self.words) == 1 and self.words[0].kind is Kind.TEAM and not self.tag

    @property
    def is_role(self) -> bool:
        return any(word.kind not in MEMBERS for word in self.words)

    @property
    def is_plural(self) -> bool:
        return any(word.is_plural for word in self.words)

    @property
    def is_wolf(self) -> bool:
        return any(word.is_wolf for word in self.words) or bool(self.tag and self.tag.is_wolf)

    @property
    def written_side(self) -> Word | None:
        """The word that names its side. "Vanilla" goes with any."""
        return self.tag or next((word for word in self.words if word.kind in MEMBERS and word.name != "vanilla"), None)

    @property
    def side(self) -> Side | None:
        """None for a side that the model lacks. Only a role of town or mafia can be moved to another side."""
        usual = Side.TOWN
        for word in self.words:
            if word.kind not in MEMBERS and word.side is not Side.TOWN:
                if word.side is None:
                    return None
                usual = max(usual, word.side, key=_SIDES.index)
        written = self.written_side
        return written.side if written and usual in (Side.TOWN, Side.MAFIA) else usual

    @property
    def team(self) -> Side | None:
        """Town or mafia, if it is in the head count of either."""
        return _COUNTED_WITH.get(self.side)

    @property
    def number(self) -> int | None:
        """The most that its count allows, if it has one."""
        return self.count.most if self.count else None

    @property
    def counts(self) -> range:
        """The numbers that its count allows. "0-1" has two."""
        return range(self.count.fewest, self.count.most + 1) if self.count else range(1, 2)

    @property
    def players(self) -> int:
        """How many players it is, at most."""
        each = max((word.players for word in self.words), default=1)
        if self.count and self.count.share is not None and self.is_role:
            raise OddsError(f"Count a role in players, not as {quoted(self.count.text)}: `2 masons`.")
        if self.count:
            return self.count.most * each
        if not self.is_plural:
            return each
        if any(word.role in (MASON, LOVER) for word in self.words):
            return 2
        raise OddsError(f"Say how many hold the {self} role, as in {quoted(f'2x {self}')}.")


def count_roles(entries: list[Entry]) -> Counter[Role]:
    roles: Counter[Role] = Counter()
    for entry in entries:
        if entry.role and entry.players:
            roles[entry.role] += entry.players
    if roles.total() > MAX_PLAYERS_WITH_VARIANTS:
        raise OddsError(f"{roles.total():,} players with roles are too many. Try up to 40 players in all.")
    return roles
