"""Finds the words that name a part of the list or the whole game, and so are no players."""

from collections import Counter
from itertools import pairwise

from gameodds.mafia.reading.entries import OUTSIDERS, Entry
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.roles import Side


def apply_headings(entries: list[Entry], notes: list[str]) -> None:
    """Put the roles under each heading on its side. One heading alone has no clear end, so it moves nobody."""
    openers = _without_colons(entries) or [entry for entry in entries if entry.is_heading]
    for opener in openers:
        opener.is_heading = opener.is_heading or opener.is_team
    has_both_sides = {Side.TOWN, Side.MAFIA} <= {opener.side for opener in openers}
    heading: Word | None = None
    for entry in entries:
        if entry in openers:
            heading = entry.written_side
        elif heading and _can_move(entry, heading):
            if has_both_sides:
                entry.tag = heading
            elif heading.side is Side.MAFIA and entry.side is Side.TOWN and entry.is_role and not notes:
                notes.append(f"The {entry} is read as town. `{heading.name} {entry}` would change that.")
        elif heading and not has_both_sides and entry.side is not heading.side:
            heading = None


def _can_move(entry: Entry, heading: Word) -> bool:
    if entry.side in (*OUTSIDERS, None) or entry.is_heading:
        return False
    written = entry.written_side
    return not written or (written.name == "goon" and not entry.tag and heading.side not in (Side.TOWN, None))


def _without_colons(entries: list[Entry]) -> list[Entry]:
    """The entries that open the list's sections, if its sides are headings although no colon says so."""
    following = dict(pairwise(entries))
    names_townies = any(entry.side is Side.TOWN and _is_plain_by_name(entry) for entry in entries)
    uncounted = [entry for entry in entries if entry.words and entry.words[0].kind is Kind.TEAM and not entry.count]
    teams = [entry for entry in entries if entry.is_team]
    # Under "Wolves (3)" or "Evil", a "Werewolf" is a card.
    groups = [team for team in teams if not (team.is_wolf and not team.is_plural) and not _is_counted_first(team)]
    for openers in (teams, uncounted, groups):
        sides = [(opener.words[0].side, opener.is_wolf and openers is not teams) for opener in openers]
        if len(set(sides)) < len(sides) or not {Side.TOWN, Side.MAFIA} <= {side for side, _ in sides}:
            continue
        if openers[0] is not entries[0]:
            continue
        sections = [(opener, following.get(opener)) for opener in openers if opener.is_team]
        if len(sections) < len(openers):  # "Town Cop 6 VT Mafia 2 Goons", whose first heading looks like a prefix.
            if any(first and first.count and not first.joint and first.side is team.side for team, first in sections):
                return openers
        elif names_townies:  # They go by another word, so "Town" isn't one of them.
            return [team for team, first in sections if first and (first not in openers)]
        elif all(first and first not in openers and _suits(team, first) for team, first in sections):
            return openers
    return []


def _is_counted_first(team: Entry) -> bool:
    return bool(team.count and team.count.text[0] not in "([")


def _is_plain_by_name(entry: Entry) -> bool:
    return any(word.kind is Kind.PLAIN and word.name != "vanilla" for word in entry.words)


def _suits(team: Entry, first: Entry) -> bool:
    """In "Town (7), Cop" the number is the side's size, but in "Town (5), Cop (1)" it counts plain members."""
    is_own_side = first.side is team.side or team.side is None
    return is_own_side and not _is_counted_first(team) and not (team.count and first.count)


def without_titles(entries: list[Entry], *, has_ratio: bool, has_total: bool) -> list[Entry]:
    """Drop "Vanilla" or "Mafia" where it stands once, as the name of a game whose teams are counted elsewhere."""
    members = [entry for entry in entries if not (entry.is_role or entry.is_heading)]
    bare = Counter(str(entry) for entry in members if not entry.count)
    counted = {entry.side for entry in members if entry.count and (entry.is_team or entry.side is Side.TOWN)}
    counted |= {Side.TOWN, Side.MAFIA} if has_ratio else {Side.TOWN} if has_total else set()
    return [
        entry for entry in entries if not (could_be_title(entry) and bare[str(entry)] == 1 and entry.side in counted)
    ]


def could_be_title(entry: Entry) -> bool:
    is_bare = not (entry.count or entry.is_heading or entry.is_plural or entry.status or entry.is_added)
    return is_bare and str(entry) in ("vanilla", "mafia", "werewolf", "vanilla mafia")
