"""An entry of a role list, and the role that its words make."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import (
    ADJECTIVES,
    BODYGUARD,
    BY_NAME,
    DOCTOR,
    JACK_OF_ALL_TRADES,
    LOVER,
    MASON,
    SECOND_TEAM_GOON,
    THIRD_TEAM_GOON,
    jack_of,
)
from gameodds.mafia.reading.grammar import Count, UnreadableError
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.roles import Limits, Role, Side
from gameodds.mafia.setups import MAX_PLAYERS_WITH_VARIANTS

OUTSIDERS = (Side.SERIAL_KILLER, Side.JESTER, Side.SURVIVOR)
_SIDES = list(Side)
_COUNTED_WITH: dict[Side | None, Side] = {Side.TOWN: Side.TOWN, Side.MAFIA: Side.MAFIA, Side.ALLY: Side.MAFIA}
_MEMBER_KINDS = (Kind.TEAM, Kind.PLAIN)
_ROLE_KINDS = (Kind.ROLE, Kind.UNKNOWN, Kind.SLOT)
RIVAL_GOONS = {Side.SECOND_TEAM: SECOND_TEAM_GOON, Side.THIRD_TEAM: THIRD_TEAM_GOON}
_LISTED_WHEN_PLAIN = {**RIVAL_GOONS, Side.ALLY: BY_NAME["minion"]}


@dataclass(slots=True, eq=False)
class Entry:
    """Players who are alike, such as "2x Mafia Goon". `words` and `count` are as typed, and the rest is worked out."""

    words: list[Word] = field(default_factory=list)
    count: Count | None = None
    joint: str = ""  # The terminal before it, such as "AND". It is empty inside a line.
    status: str | None = None  # "dead", "cleared", "caught" or "claimed".
    tag: Word | None = None  # Its side, as a tag or a heading gives it.
    trades: list[list["Entry"]] = field(default_factory=list)  # For each jack of all trades among its words.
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
        return any(word.kind not in _MEMBER_KINDS for word in self.words)

    @property
    def is_plural(self) -> bool:
        return any(word.is_plural for word in self.words)

    @property
    def written_side(self) -> Word | None:
        """The word that names its side. "Vanilla" goes with any."""
        if self.tag:
            return self.tag
        for word in self.words:
            if word.kind in _MEMBER_KINDS and word.name != "vanilla":
                return word
        return None

    @property
    def is_wolf(self) -> bool:
        return any(word.is_wolf for word in self.words) or bool(self.tag and self.tag.is_wolf)

    @property
    def side(self) -> Side | None:
        """None for a side that the model lacks."""
        usual = Side.TOWN
        for word in self.words:
            if word.kind in _ROLE_KINDS and word.side is not Side.TOWN:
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

    def settle_role(self, *, is_werewolf: bool) -> None:
        """A setup lists the plain players of every side but town and mafia. An unknown role is plain."""
        if self.side and not self.is_heading:
            self.role = self._role(is_werewolf) or _LISTED_WHEN_PLAIN.get(self.side)

    def _role(self, is_werewolf: bool) -> Role | None:
        parts: list[Role] = []
        limits: list[list[Word]] = [[]]
        trades = iter(self.trades)
        for word in self.words:
            if word.kind is Kind.LIMIT:
                limits[-1].append(word)
            elif part := _named(word, is_werewolf):
                listed = next(trades, []) if word.role is JACK_OF_ALL_TRADES else []
                own = [role for trade in listed for each in trade.words if (role := _named(each, is_werewolf))]
                parts.append(jack_of(own) if own else part)
                limits.append([])
        if not parts:
            if limits[0] and not self.has(Kind.UNKNOWN, Kind.SLOT):
                raise UnreadableError("A limit needs a role after it, as in `1-shot cop` or `odd-night doctor`.")
            return None
        limits[-2] += limits[-1]  # "Cop (1-shot)"
        for at, part in enumerate(parts[:-1]):
            if part.name in ("macho", "weak"):  # In "odd-night weak doctor" the doctor is limited.
                limits[at + 1], limits[at] = limits[at] + limits[at + 1], []
        role = reduce(Role.combined_with, map(_limited, parts, limits))
        written = self.written_side
        if written and written.side is Side.TOWN and self.side is not Side.TOWN:
            raise OddsError(f"A {role} isn't town. Take him out of town's part of the list.")
        side = self.side
        return role.on(side) if side and side is not role.side else role


def count_roles(entries: list[Entry]) -> Counter[Role]:
    roles: Counter[Role] = Counter()
    for entry in entries:
        if entry.role and entry.players:
            roles[entry.role] += entry.players
    if roles.total() > MAX_PLAYERS_WITH_VARIANTS:
        raise OddsError(f"{roles.total():,} players with roles are too many. Try up to 40 players in all.")
    return roles


def _named(word: Word, is_werewolf: bool) -> Role | None:
    return DOCTOR if is_werewolf and is_protecting_bodyguard(word) else word.role


def is_protecting_bodyguard(word: Word) -> bool:
    """Whether it would be, in a Werewolf list."""
    return word.role is BODYGUARD and word.name != BODYGUARD.werewolf_name


def is_adjective(word: Word) -> bool:
    """Whether it goes with the role after it, wherever it stands."""
    return word.kind in (Kind.LIMIT, Kind.MODIFIER) or (word.name in ADJECTIVES and not word.is_plural)


def _limited(role: Role, words: list[Word]) -> Role:
    given: dict[str, Any] = {}
    for word in words:
        name, _, number = word.name.partition(" ")
        if given.setdefault(name, int(number or 1)) != int(number or 1):
            raise OddsError(f"That gives the {role} two limits on his {name}. Keep one, or list two players.")
    return role.limited(Limits(**given)) if given else role
