"""Work out what each token refers to: which number counts which role, and which team that role is on."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from gameodds.errors import OddsError, quoted
from gameodds.mafia.parsing.tokens import Number, Style, Token
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Modifier, Noun
from gameodds.mafia.setups import Rule, Team

_PAIR_MARKS = (Mark.COLON, Mark.VERSUS, Mark.DASH, Mark.OR)


@dataclass(frozen=True, slots=True)
class Ratio:
    town: int
    mafia: int


@dataclass(slots=True)
class Entry:
    """One item of a role list, such as "2x Mafia Goon"."""

    noun: Noun
    number: Number | None = None
    team: Team | None = None  # As a prefix or a heading gives it.
    modifiers: tuple[str, ...] = ()
    touches_previous: bool = False  # No number stands between it and the entry before.
    is_heading: bool = False
    is_added: bool = False  # Joined to a ratio by "+", so not among those that the ratio counts.

    @property
    def side(self) -> Team:
        return self.team or self.noun.team

    @property
    def count(self) -> int | None:
        """How many players this is, or None for a plural that doesn't say."""
        if self.number:
            return self.number.value
        return None if self.noun.plural else 1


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


Item = Token | Entry | Ratio


def find_mentions(tokens: list[Token]) -> Mentions:
    mentions = Mentions(
        rules=frozenset(token for token in tokens if isinstance(token, Rule)),
        says_including=Mark.INCLUDING in tokens,
        accepts_approximation=Mark.APPROX in tokens,
    )
    if Mark.DAY_START in tokens and Rule.NIGHT_START in mentions.rules:
        raise OddsError("`day start` and `night start` disagree about how the game opens. Keep one of them.")
    items = _with_entries(_take_head_counts(tokens, mentions))
    if Mark.OR in items[:-1]:
        raise OddsError("A setup with a choice of roles has no single EV. Ask about each version, as in `7:2 cop`.")
    _mark_additions(items)
    mentions.roles_are_included = mentions.says_including or _teams_include_roles(items)

    lines = [list(line) for is_line, line in groupby(items, key=_is_part_of_line) if is_line]
    spelled_out = mentions.ratio is not None or _names_mafia_apart(lines)
    for line in lines:
        entries = _bind_numbers(line)
        _mark_headings(line)
        alone = len(entries) == 2 and len(lines) > 2
        mentions.entries += _join_prefixes(entries, mafia_prefix_is_likely=spelled_out or alone)
    _apply_headings(mentions.entries)
    for first, role in pairwise(mentions.entries):
        if role.touches_previous and _is_prefix(first, role, mafia_prefix_is_likely=True):
            mentions.notes = [f"The mafia and the {role.noun.name} are read as separate players."]
    return mentions


def _take_head_counts(tokens: list[Token], mentions: Mentions) -> list[Item]:
    """Record the ratio and the number of players, and return the other tokens with the ratio in its place."""
    items: list[Item] = []
    at = 0
    while at < len(tokens):
        ahead = tokens[at : at + 5]
        item: Item = tokens[at]
        length = 1
        if isinstance(item, Number) or item is Mark.PLAYERS:
            if total := _total(ahead):
                item, (players, length) = Mark.BREAK, total
                if mentions.players not in (None, players):
                    raise OddsError(f"That says both {mentions.players:,} and {players:,} players. Keep one total.")
                mentions.players = players
            elif pair := _ratio(ahead):
                item, length = pair
                if mentions.ratio not in (None, item):
                    raise OddsError("That has two different ratios. Give one setup at a time, as in `7:2 cop`.")
                mentions.ratio = item
        items.append(item)
        at += length
    return items


def _total(ahead: list[Token]) -> tuple[int, int] | None:
    """The number of players that these tokens start with, and how many tokens say it."""
    match ahead:
        case [Number(players), Mark.PLAYERS, *_]:
            return players, 2
        case [Number(players), Mark.DASH, Mark.PLAYERS, *_] | [Mark.PLAYERS, Mark.COLON, Number(players), *_]:
            return players, 3
    return None


def _ratio(ahead: list[Token]) -> tuple[Ratio, int] | None:
    """The ratio that these tokens start with, and how many tokens say it."""
    match ahead:
        case [Number(a), Mark.DASH | Mark.OR, Number(b), Noun() | Mark.PLAYERS as what, *_] if _is_range(a, b, what):
            raise OddsError(f"`{a}-{b}` is a range, which has no single EV. Ask about each count, as in `7:2 cop`.")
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
    return OddsError("That is three teams, and EV is for town against one mafia. Try two numbers, as in `8:2`.")


def _with_entries(items: list[Item]) -> list[Item]:
    """Turn each noun, with the modifiers before it, into an entry."""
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
        else:
            result.append(item)
    return result[:-1]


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


def _is_part_of_line(item: Item) -> bool:
    return isinstance(item, Entry | Number) or item is Mark.COLON or item is Mark.DASH


def _names_mafia_apart(lines: list[list[Item]]) -> bool:
    """Whether the text has mafia besides a run of bare words, as in "Werewolf Werewolf Seer"."""
    runs = 0
    for line in lines:
        was_bare = False
        for before, item in zip([None, *line], line, strict=False):
            is_mafia = isinstance(item, Entry) and item.noun.team == "mafia"
            runs += is_mafia and not was_bare
            is_team = isinstance(item, Entry) and item.noun.kind is Kind.TEAM
            was_bare = is_mafia and is_team and not isinstance(before, Number)
    return runs > 1


def _bind_numbers(line: list[Item]) -> list[Entry]:
    """Give each number on a line to the entry before or after it."""
    words = [item for item in line if isinstance(item, Entry | Number)]
    if not words:
        return []
    # A line that starts or ends with a number shows which way numbers in that style point.
    trails = {Style.BARE: False, Style.LEADING: False, Style.TRAILING: True, Style.BRACKETED: True}
    for end, trailing in ((words[-1], True), (words[0], False)):
        if isinstance(end, Number):
            trails[end.style] = trailing
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        if isinstance(word, Entry):
            word.touches_previous = isinstance(before, Entry)
            continue
        owner = before if trails[word.style] else after
        if not isinstance(owner, Entry) or owner.number:
            raise OddsError(
                f"I can't tell what `{word.value}` counts. Try `7:2`, `9 players, 2 mafia` or `7 VT, 2 goons`."
            )
        owner.number = word
    return [word for word in words if isinstance(word, Entry)]


def _mark_headings(line: list[Item]) -> None:
    """A team and a colon make a heading, unless the team's own count comes next, as in "Town: 7"."""
    last: Entry | None = None
    for at, item in enumerate(line):
        if isinstance(item, Entry):
            last = item
        elif item is Mark.COLON and last and last.noun.kind is Kind.TEAM:
            last.is_heading = not (at + 1 < len(line) and line[at + 1] is last.number)


def _join_prefixes(entries: list[Entry], *, mafia_prefix_is_likely: bool) -> list[Entry]:
    """Make one entry of "Mafia" and "Goon"."""
    joined: list[Entry] = []
    for entry in entries:
        if joined and _is_prefix(joined[-1], entry, mafia_prefix_is_likely):
            prefix = joined.pop()
            joined.append(
                replace(entry, team=prefix.side, number=prefix.number or entry.number, touches_previous=False)
            )
        else:
            joined.append(entry)
    return joined


def _is_prefix(first: Entry, role: Entry, mafia_prefix_is_likely: bool) -> bool:
    if first.noun.kind is not Kind.TEAM or role.noun.kind is Kind.TEAM or first.is_heading or first.noun.plural:
        return False
    if not role.touches_previous or (first.number and role.number):
        return False
    same_side = first.side == role.side
    if role.noun.kind is Kind.PLAIN:
        return same_side
    if first.number and first.number.style is Style.BARE and first.number.value > 1:
        # "3 mafia cop" is three mafia and a cop, but "2 town masons" is two masons.
        return same_side and (role.noun.plural or role.noun.name == "mason")
    return same_side or first.side == "town" or mafia_prefix_is_likely


def _apply_headings(entries: list[Entry]) -> None:
    """Put the roles under a heading on its team."""
    teams = [entry for entry in entries if entry.noun.kind is Kind.TEAM]
    if Counter(entry.side for entry in teams) == {"town": 1, "mafia": 1} and entries[0] is teams[0]:
        sections = [(a, b) for a, b in pairwise(entries) if a.noun.kind is Kind.TEAM and b.noun.kind is not Kind.TEAM]
        if _are_headings(sections, entries):
            for team, _ in sections:
                team.is_heading = True

    if len({entry.side for entry in teams if entry.is_heading}) == 2:
        heading: Team | None = None
        for entry in entries:
            if entry.is_heading:
                heading = entry.side
            elif entry.noun.kind not in (Kind.TEAM, Kind.PLAIN) or entry.noun.name == "vanilla":
                entry.team = entry.team or heading


def _are_headings(sections: list[tuple[Entry, Entry]], entries: list[Entry]) -> bool:
    """Whether "Town" and "Mafia", each with the entry after it, are headings although they have no colon."""
    if any(entry.noun.name == "townie" for entry in entries):
        return True  # The plain townies go by another word, so "Town" isn't one of them.
    return len(sections) == 2 and all(
        first.side == team.side and (not team.number or (team.number.style is Style.BRACKETED and not first.number))
        for team, first in sections
    )
