"""Settles who is on which team, and which role each entry is."""

from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import LOVER
from gameodds.mafia.reading.combining import role_of
from gameodds.mafia.reading.counts import Count
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.non_players import take_titles
from gameodds.mafia.reading.spellings import EITHER_TEAM, words_used
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import WORDS, Kind, Word
from gameodds.mafia.roles import Side
from gameodds.mafia.words import Words


def settle_sides(statement: Statement, *, lone_killer_is_mafia: bool = True) -> Words:
    """Put each entry on its side and give it its role. Return the asker's words."""
    take_titles(statement)
    has_two_teams = _has_two_teams(statement)
    if has_two_teams:
        for entry in statement.all_entries:
            make_rival(entry)
    if lone_killer_is_mafia and not statement.ratio:
        _promote_lone_killer(statement)
    _keep_one_group_of_masons(statement.entries)
    lovers = [entry for entry in statement.entries if any(word.role is LOVER for word in entry.words)]
    if statement.texts("APPROX") and [entry.players for entry in lovers] == [1]:  # He has no partner.
        lovers[0].words = [Word("lover", Kind.UNKNOWN) if word.role is LOVER else word for word in lovers[0].words]
    words = words_used(statement, has_two_teams=has_two_teams)
    for entry in statement.all_entries:
        entry.role = role_of(entry, is_werewolf=words.is_werewolf)
    return words


def _has_two_teams(statement: Statement) -> bool:
    """Whether plain mafia stand beside plain wolves or several wolf roles, or a ratio has room for both."""
    hostile = [entry for entry in statement.all_entries if entry.side is Side.MAFIA and 0 not in entry.counts]
    hostile = [entry for entry in hostile if not entry.status and str(entry) not in EITHER_TEAM]
    plain = {entry.is_wolf for entry in hostile if not (entry.is_role or entry.is_heading)}
    named = {entry.is_wolf for entry in hostile if entry.has(Kind.TEAM, Kind.PLAIN)}
    wolf_roles = sum(entry.is_wolf and entry.is_role and entry.has(Kind.TEAM) for entry in hostile)
    has_room = len(statement.ratio) > 2
    if len(plain) == 2 or (False in plain and wolf_roles > 1) or (len(named) == 2 and has_room):
        return True
    if len(named) == 2:
        statement.notes.append("The mafia and the wolves are read as one team. A plain member of each makes two.")
    return False


def make_rival(entry: Entry) -> None:
    """If it is a wolf, put it on the second team."""
    if entry.is_wolf and entry.side is Side.ALLY:
        raise OddsError("Only the first team can have an ally. List him with the mafia, or as a plain werewolf.")
    if entry.is_wolf and entry.side is Side.MAFIA:
        entry.tag = Word("werewolf", Kind.TEAM, Side.SECOND_TEAM, is_wolf=True)


def _promote_lone_killer(statement: Statement) -> None:
    """With no mafia in the game, the first serial killer plays as a mafia of one."""
    hostile = [entry for entry in statement.all_entries if entry.side and entry.side.is_team and any(entry.counts)]
    if {entry.side for entry in hostile} != {Side.SERIAL_KILLER} or hostile[0] not in statement.entries:
        return
    first, *_ = hostile
    at = statement.entries.index(first)
    kept = [word for word in first.words if word.kind is not Kind.TEAM and word.side is not first.side]
    promoted = replace(first.times(1), words=[*kept, WORDS["goon"]], tag=None)
    statement.entries[at : at + 1] = [promoted, first.times(first.players - 1)] if first.players > 1 else [promoted]
    statement.notes.append("With no mafia in the game, a serial killer plays as a mafia of one.")


def _keep_one_group_of_masons(entries: list[Entry]) -> None:
    """Masons of a second group wouldn't know the first, which the model can't play."""
    groups = [entry for entry in entries if str(entry) in ("mason", "town mason") and entry.players > 1]
    groups = [entry for entry in groups if not entry.status]
    if groups and groups[0].players > groups[0].words[-1].players > 1:  # "2x mason pair"
        entries.append(others := groups[0].times(groups[0].players - 2))
        groups[0].count = None
        groups.append(others)
    for entry in groups[1:]:
        entry.count, entry.words = Count.exactly(entry.players), [WORDS["extra mason"]]
