"""Gather what the tokens say: a total, a ratio, rules and a list of roles."""

from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from gameodds.errors import OddsError, quoted
from gameodds.mafia.parsing.entries import Entry, Line, read_lines
from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.tokens import Number, Style, Tag, Token
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Modifier, Noun
from gameodds.mafia.rules import Rule

_PAIR_MARKS = (Mark.COLON, Mark.VERSUS, Mark.DASH, Mark.OR, Mark.SLASH)
_NO = Number(0, Style.LEADING)
_LOVERS = Noun("lover", Kind.UNMODELLED, plural=True)


@dataclass(frozen=True, slots=True)
class Ratio:
    town: int
    mafia: int


@dataclass(slots=True)
class Mentions:
    """All that a text says, not yet checked for agreement."""

    players: int | None = None
    ratio: Ratio | None = None
    entries: list[Entry] = field(default_factory=list)
    rules: frozenset[Rule] = frozenset()
    roles_are_included: bool = False  # The text says "with" or "town v mafia", so team counts include the roles.
    says_including: bool = False  # Then even "7 villagers" includes them.
    accepts_approximation: bool = False
    notes: list[str] = field(default_factory=list)

    def set_players(self, players: int) -> None:
        if self.players not in (None, players):
            raise OddsError(f"That says both {self.players:,} and {players:,} players. Keep one total.")
        self.players = players

    def set_ratio(self, ratio: Ratio) -> None:
        if self.ratio not in (None, ratio):
            raise UnreadableError("That has two different ratios.", "Give one setup at a time, as in `7:2 cop`.")
        self.ratio = ratio


Item = Token | Entry | Ratio


def find_mentions(tokens: list[Token]) -> Mentions:
    mentions = Mentions(says_including=Mark.INCLUDING in tokens, accepts_approximation=Mark.APPROX in tokens)
    items = _take_head_counts(tokens, mentions)
    has_ratio, has_total = mentions.ratio is not None, mentions.players is not None
    has_plain_townies = any(isinstance(item, Noun) and item.name == "townie" for item in items)
    is_list = has_plain_townies or not (has_ratio or has_total or Mark.VERSUS in items)

    items = _with_entries(_with_lovers_as_roles(items, is_list=is_list or (not has_ratio and _names_power(items))))
    mentions.rules = _rules(items)
    if Mark.OR in items[:-1] or Mark.SLASH in items[:-1]:
        raise UnreadableError(
            "A setup with a choice of roles has no single EV.", "Ask about each version, as in `7:2 cop`."
        )
    _mark_additions(items)
    mentions.roles_are_included = mentions.says_including or _teams_include_roles(items)
    mentions.entries, notes = read_lines(_lines(items), has_ratio=has_ratio, has_total=has_total, is_list=is_list)
    mentions.notes += notes

    roles = [entry.noun.name for entry in mentions.entries if entry.is_role and entry.count != 0]
    if roles and Mark.NO_ROLES in items:
        raise OddsError(f"That says there are no roles, but names the {roles[0]}. Drop one, or say `no other roles`.")
    return mentions


def _rules(items: list[Item]) -> frozenset[Rule]:
    for before, item in pairwise(items):
        if isinstance(item, Rule) and before == _NO:
            raise OddsError(f"A rule is off unless it is named, so leave out `no {item}`.")
    if Mark.DAY_START in items and Rule.NIGHT_START in items:
        raise OddsError("`day start` and `night start` disagree about how the game opens. Keep one of them.")
    return frozenset(item for item in items if isinstance(item, Rule))


def _take_head_counts(tokens: list[Token], mentions: Mentions) -> list[Item]:
    """Record the ratio and the number of players, and return the other tokens with the ratio in its place."""
    items: list[Item] = []
    at = 0
    while at < len(tokens):
        item, length = _head_count(tokens[at : at + 5], mentions) or (tokens[at], 1)
        if isinstance(item, Ratio):
            mentions.set_ratio(item)
        items.append(item)
        at += length
    return items


def _head_count(ahead: list[Token], mentions: Mentions) -> tuple[Item, int] | None:
    """If these tokens start with a head count, what stands in its place and how many tokens say it."""
    match ahead:
        case [Number(players), Mark.PLAYERS, *_]:
            length = 2
        case [Number(players), Mark.DASH, Mark.PLAYERS, *_] | [Mark.PLAYERS, Mark.COLON, Number(players), *_]:
            length = 3
        case [Number() as part, Mark.OUT_OF, Number(players), *rest]:
            mentions.set_players(players)
            says_players = rest[:1] == [Mark.PLAYERS]
            return _share(part, players, rest[says_players:], mentions.notes), 3 + says_players
        case [Mark.OUT_OF, Number(), Noun() | Mark.PLAYERS | Mark.DASH | Mark.COLON | Mark.VERSUS, *_]:
            return Mark.BREAK, 1
        case [Mark.OUT_OF, Number(players), *_]:
            length = 2
        case _:
            return _ratio(ahead) if isinstance(ahead[0], Number) else None
    mentions.set_players(players)
    return Mark.BREAK, length


def _share(part: Number, players: int, after: list[Token], notes: list[str]) -> Number | Ratio:
    """Read "2 of 9" as the count of the team that is named next, or else of the mafia."""
    if after and isinstance(after[0], Noun) and after[0].kind in (Kind.TEAM, Kind.PLAIN):
        return part
    if 2 * part.value >= players:
        raise UnreadableError(f"I can't tell which team `{part.value} of {players}` counts.")
    notes.append(f"`{part.value} of {players}` is read as {part.value:,} mafia among {players:,} players.")
    return Ratio(players - part.value, part.value)


def _ratio(ahead: list[Token]) -> tuple[Ratio, int] | None:
    """The ratio that these tokens start with, and how many tokens say it."""
    match ahead:
        case [Number(a), Mark.SLASH, Number(b), *_] if 0 < 2 * a < b and Mark.SLASH not in ahead[3:]:
            raise UnreadableError(
                f"`{a}/{b}` could be {a:,} mafia among {b:,} players, or against {b:,} town.",
                f"Write `{a} of {b}` or `{b}:{a}`.",
            )
        case [Number(a), Mark.DASH | Mark.OR | Mark.SLASH, Number(b), Noun() | Mark.PLAYERS as what, *_] if _is_range(
            a, b, what
        ):
            raise UnreadableError(
                f"`{a}-{b}` is a range, which has no single EV.", "Ask about each count, as in `7:2 cop`."
            )
        case [Number(), first, Number(), second, Number()] if first is second and first in _PAIR_MARKS:
            raise _three_teams()
        case [Number(a, Style.BARE), mark, Number(b, Style.BARE), *_] if mark in _PAIR_MARKS:
            return Ratio(max(a, b), min(a, b)), 3
        case [Number(), Number(), Number(_, Style.BARE), *rest] if not (rest and isinstance(rest[0], Noun)):
            raise _three_teams()
        case [Number(), Number(), Mark.PLAYERS | Noun(kind=Kind.TEAM | Kind.PLAIN), *_]:
            return None
        case [Number(a, Style.BARE), Number(b, Style.BARE), *_]:
            return Ratio(max(a, b), min(a, b)), 2
    return None


def _is_range(low: int, high: int, what: Token) -> bool:
    """Tell "0-1 cop" and "2-4 goons" from the ratios in "7-2 cop" and "2-7 cop"."""
    is_role = isinstance(what, Noun) and what.kind not in (Kind.TEAM, Kind.PLAIN)
    return low < high and (low == 0 or high == low + 1 or not is_role)


def _three_teams() -> OddsError:
    return UnreadableError(
        "That is three teams, and EV is for town against one mafia.", "Try two numbers, as in `8:2`."
    )


def _names_power(items: list[Item]) -> bool:
    """Whether somebody has a role that the variants don't allow."""
    return any(
        isinstance(item, Noun)
        and item.kind in (Kind.MODELLED, Kind.UNMODELLED)
        and item.name != "innocent child"
        and before != _NO
        for before, item in pairwise([Mark.BREAK, *items])
    )


def _with_lovers_as_roles(items: list[Item], *, is_list: bool) -> list[Item]:
    """`lovers` is a rule beside a head count, but a role in a list, or with a count or a team of its own."""

    def is_role(at: int) -> bool:
        match items[at - 1 : at], items[at + 1 : at + 2]:
            case ([Number() | Noun(kind=Kind.TEAM)], _) | (_, [Tag() | Number(_, Style.TRAILING | Style.BRACKETED)]):
                return True
        return is_list

    return [_LOVERS if item is Rule.LOVERS and is_role(at) else item for at, item in enumerate(items)]


def _with_entries(items: list[Item]) -> list[Item]:
    """Turn each noun, with the modifiers before it and the tag after it, into an entry."""
    result: list[Item] = []
    modifiers: list[str] = []
    for item in [*items, Mark.BREAK]:
        if isinstance(item, Modifier):
            modifiers.append(item.name)
        elif isinstance(item, Noun) and item.kind is not Kind.TEAM:
            result.append(Entry(item, modifiers=tuple(modifiers)))
            modifiers.clear()
        elif isinstance(item, Noun):
            result.append(Entry(item))
        elif modifiers:
            raise OddsError(f"{quoted(modifiers[-1])} needs a role after it, as in `macho cop`.")
        elif isinstance(item, Tag):
            _apply_tag(item, [before for before in result[-2:] if isinstance(before, Entry)])
        else:
            result.append(item)
    return result[:-1]


def _apply_tag(tag: Tag, before: list[Entry]) -> None:
    advice = "Tag a role with its own team, as in `Cop (Town), Goon (Mafia), 5 VT`."
    if not before:
        raise UnreadableError(f"I can't tell which role `{tag.team}` belongs to.", advice)
    entry = before[-1]
    if not entry.is_role and entry.noun.name != "vanilla" and entry.side != tag.team:
        raise UnreadableError(f"That puts a {entry.noun.name} on the {tag.team} team.", advice)
    entry.team = tag.team
    if entry.noun.kind is Kind.TEAM:  # In "Werewolf (Evil)", the first word is a player.
        entry.noun = replace(entry.noun, kind=Kind.PLAIN)


def _mark_additions(items: list[Item]) -> None:
    """Mark the roles that a chain of "+" joins to the ratio, on either side of it."""
    start = next((at for at, item in enumerate(items) if isinstance(item, Ratio)), None)
    if start is None:
        return
    for chain in (items[:start][::-1], items[start + 1 :]):
        joined = False
        for item in chain:
            if isinstance(item, Entry) and joined:
                item.is_added = True
                joined = item.noun.kind is Kind.TEAM
            elif item is Mark.PLUS:
                joined = True
            elif not isinstance(item, Number):
                break


def _teams_include_roles(items: list[Item]) -> bool:
    for at in (at for at, item in enumerate(items) if at and (item is Mark.VERSUS or item is Mark.WITH)):
        match items[at - 1 : at + 3]:
            case [Entry(Noun(kind=Kind.TEAM)), Mark.VERSUS, Number(), Entry(Noun(kind=Kind.TEAM))]:
                return True
            case [_, Mark.WITH, Entry() | Number(), *_]:
                return True
    return False


def _lines(items: list[Item]) -> list[Line]:
    """The runs of entries and numbers that only a colon or a dash interrupts."""
    parts = [
        item if isinstance(item, Entry | Number) or item is Mark.COLON or item is Mark.DASH else None for item in items
    ]
    return [
        list(filter(None, line)) for is_break, line in groupby(parts, key=lambda part: part is None) if not is_break
    ]
