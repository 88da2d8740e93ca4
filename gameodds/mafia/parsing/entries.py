"""Read the lines of a role list: which number counts which role, which words are one player, and whose team it is."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.tokens import Number, Style
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Noun
from gameodds.mafia.setups import Team


@dataclass(slots=True)
class Entry:
    """One item of a role list, such as "2x Mafia Goon"."""

    noun: Noun
    number: Number | None = None
    team: Team | None = None  # As a prefix, a tag or a heading gives it.
    modifiers: tuple[str, ...] = ()
    touches_previous: bool = False  # No number, tag or line break stands between it and the entry before.
    is_heading: bool = False
    is_added: bool = False  # Joined to a ratio by "+", so not among those that the ratio counts.

    @property
    def side(self) -> Team:
        return self.team or self.noun.team

    @property
    def is_role(self) -> bool:
        return bool(self.modifiers) or self.noun.kind not in (Kind.TEAM, Kind.PLAIN)

    @property
    def count(self) -> int | None:
        """How many players this is, or None for a plural that doesn't say."""
        if self.number:
            return self.number.value * self.noun.players
        return None if self.noun.plural else self.noun.players


Line = list[Entry | Number | Mark]


def read_lines(lines: list[Line], *, has_ratio: bool, has_total: bool, is_list: bool) -> tuple[list[Entry], list[str]]:
    """One entry for each role or group of players, and notes on the words that could be read another way."""
    rows = [_bind_numbers(line) for line in lines]
    for line in lines:
        _mark_colon_headings(line)
    _mark_run_on_headings([entry for row in rows for entry in row])

    names_mafia_apart = has_ratio or _names_mafia_apart(lines)
    has_line_breaks = len(lines) > (2 if has_total else 1)
    entries: list[Entry] = []
    notes = _notes_on_prefixes(rows[0]) if len(rows) == 1 else []
    for row in rows:
        is_own_line = has_line_breaks and len(row) == 2
        row = _join_prefixes(row, signs=names_mafia_apart + is_own_line)
        entries += _join_two_word_roles(row, notes, has_line_breaks=has_line_breaks, is_list=is_list)
    _apply_headings(entries)
    notes += [
        f"The {first.noun.name} and the {role.noun.name} are read as separate players."
        for first, role in pairwise(entries)
        if _is_prefix(first, role, signs=1)
    ]
    return entries, list(dict.fromkeys(notes))


def _bind_numbers(line: Line) -> list[Entry]:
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
            word.touches_previous = isinstance(before, Entry) and before.team is None
            continue
        owner = before if trails[word.style] else after
        if not isinstance(owner, Entry) or owner.number:
            raise UnreadableError(f"I can't tell what `{word.value}` counts.")
        owner.number = word
    return [word for word in words if isinstance(word, Entry)]


def _names_mafia_apart(lines: list[Line]) -> bool:
    """Whether the text names the mafia in two places, so that "Mafia Cop" needn't supply a plain one."""
    runs: list[bool] = []  # For each, whether it is a bare "Werewolf", which is a card and can lie anywhere.
    for line in lines:
        was_bare = False
        for before, item in zip([None, *line], line, strict=False):
            if not (isinstance(item, Entry) and item.noun.team == "mafia"):
                was_bare = False
                continue
            is_bare = item.noun.kind is Kind.TEAM and not isinstance(before, Number)
            if not was_bare:
                runs.append(is_bare and item.noun.name == "werewolf")
            was_bare = is_bare
    return len(runs) > 1 and not all(runs)


def _join_prefixes(row: list[Entry], *, signs: int) -> list[Entry]:
    """Make one entry of "Mafia" and "Goon"."""
    joined: list[Entry] = []
    for entry in row:
        if joined and _is_prefix(joined[-1], entry, signs):
            prefix = joined.pop()
            entry = replace(entry, team=prefix.side, number=prefix.number or entry.number, touches_previous=False)
        joined.append(entry)
    return joined


def _is_prefix(first: Entry, role: Entry, signs: int) -> bool:
    """Whether `first` only names the team of `role`.

    There are two `signs` of that: the pair has a line to itself, and the mafia are counted elsewhere.
    """
    if first.noun.kind is not Kind.TEAM or role.noun.kind is Kind.TEAM or first.is_heading or first.noun.plural:
        return False
    if not role.touches_previous or role.team not in (None, first.side) or (first.number and role.number):
        return False
    same_side = first.side == role.side
    if role.noun.kind is Kind.PLAIN:
        return same_side
    counts_several = first.number and first.number.style is Style.BARE and first.number.value > 1
    if counts_several and not (role.noun.plural or role.noun.name in ("mason", "lover")):
        return signs == 2  # "3 mafia cop" is three mafia and a cop, but "2 town masons" is two masons.
    return same_side or first.side == "town" or role.noun.name == "lover" or signs > 0


def _join_two_word_roles(row: list[Entry], notes: list[str], *, has_line_breaks: bool, is_list: bool) -> list[Entry]:
    """Make one entry of "1 Miller Townie" or "1 Mason Doctor", and note which way each such pair is read."""
    is_own_line = has_line_breaks and len(row) == 2
    joined = row[:1]
    for entry in row[1:]:
        first = joined[-1]
        words = f"`{first.noun.name} {entry.noun.name}`"
        is_unmodelled = Kind.UNMODELLED in (first.noun.kind, entry.noun.kind)  # "7:2 1 cop doc" is two roles.
        is_plain = not (entry.is_role or entry.noun.plural)
        if not ((is_list or is_unmodelled) and _may_be_one_role(first, entry)):
            joined.append(entry)
        elif first.number or (is_own_line and (first.team or entry.number or is_plain)):
            joined[-1] = _one_role(first, entry)
            notes.append(f"{words} is read as one role. A comma would make it two.")
        else:
            joined.append(entry)
            if is_own_line or (is_unmodelled and is_plain and not entry.number):
                notes.append(f"{words} is read as separate players. `1` before it would make it one.")
    return joined


def _may_be_one_role(first: Entry, second: Entry) -> bool:
    if not second.touches_previous or Kind.TEAM in (first.noun.kind, second.noun.kind) or first.noun.plural:
        return False
    if (first.number and (second.number or (first.count == 1 and second.noun.plural))) or first.count == 0:
        return False
    if first.is_role:
        return second.is_role or first.side == second.side
    return second.is_role and first.side == second.side and first.count == 1  # "5 VT cop" is six players.


def _one_role(first: Entry, second: Entry) -> Entry:
    number, team = first.number or second.number, first.team or second.team
    if not second.is_role:
        return replace(first, number=number, team=team)
    if first.noun.kind is Kind.THIRD_SIDE:
        return replace(first, number=number)
    modifiers = (*first.modifiers, first.noun.name, *second.modifiers)
    team = team or ("mafia" if first.side == "mafia" else None)
    return replace(second, number=number, team=team, modifiers=modifiers, touches_previous=first.touches_previous)


def _mark_colon_headings(line: Line) -> None:
    """A team and a colon make a heading, unless the team's own count comes next, as in "Town: 7"."""
    last: Entry | None = None
    for at, item in enumerate(line):
        if isinstance(item, Entry):
            last = item
        elif item is Mark.COLON and last and last.noun.kind is Kind.TEAM:
            last.is_heading = not (at + 1 < len(line) and line[at + 1] is last.number)


def _mark_run_on_headings(entries: list[Entry]) -> None:
    """In "Town Cop 6 VT Mafia 2 Goons", "Mafia" can't be a prefix. So it is a heading, and "Town" is one too."""
    sections = [(team, first) for team, first in pairwise(entries) if team.noun.kind is Kind.TEAM and not team.number]
    teams = [team for team, _ in sections]
    if _open_one_section_each(teams, entries) and any(
        first.number and first.side == team.side and not first.touches_previous for team, first in sections
    ):
        for team in teams:
            team.is_heading = True


def _notes_on_prefixes(row: list[Entry]) -> list[str]:
    """In "Mafia Goon Doctor Town Cop 6 VT", a heading would put the doctor on the other team."""
    teams = [entry for entry in row if entry.noun.kind is Kind.TEAM and not (entry.number or entry.is_heading)]
    if not _open_one_section_each(teams, row):
        return []
    section = row[0].side
    for before, entry in pairwise(row):
        if entry is teams[1]:
            section = entry.side
        elif entry.is_role and entry.side != section and before.noun.kind is not Kind.TEAM:
            return [f"The {entry.noun.name} is read as {entry.side}. `Town:` and `Mafia:` would make headings."]
    return []


def _open_one_section_each(teams: list[Entry], entries: list[Entry]) -> bool:
    return Counter(team.side for team in teams) == {"town": 1, "mafia": 1} and entries[0] is teams[0]


def _apply_headings(entries: list[Entry]) -> None:
    """Put the roles under a heading on its team."""
    teams = [entry for entry in entries if entry.noun.kind is Kind.TEAM]
    if _open_one_section_each(teams, entries):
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
