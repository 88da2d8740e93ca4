"""Settles which game it is and who is on which team, and keeps the asker's words for them."""

from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import DOCTOR, LOVER
from gameodds.mafia.reading.entries import Entry, is_protecting_bodyguard
from gameodds.mafia.reading.grammar import Count, numbers_in
from gameodds.mafia.reading.headings import without_titles
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import WORDS, Kind, Word
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.words import WEREWOLF_ONLY, WEREWOLF_WORDS, Words

_EITHER_TEAM = ("evil", "bad guy")


def settle_sides(statement: Statement, *, lone_killer_is_mafia: bool = True) -> Words:
    """Put each entry on its side and give it its role. Return the asker's words."""
    has_ratio, has_total = statement.has_ratio, "TOTAL" in statement.facts
    statement.entries = without_titles(statement.entries, has_ratio=has_ratio, has_total=has_total)
    has_two_teams = _has_two_teams(statement)
    for entry in statement.all_entries if has_two_teams else []:
        make_rival(entry)
    if lone_killer_is_mafia and not has_ratio:
        _promote_lone_killer(statement)
    _keep_one_group_of_masons(statement.entries)
    lovers = [entry for entry in statement.entries if any(word.role is LOVER for word in entry.words)]
    if "APPROX" in statement.facts and [entry.players for entry in lovers] == [1]:  # He has no partner.
        lovers[0].words = [Word("lover", Kind.UNKNOWN) if word.role is LOVER else word for word in lovers[0].words]
    words = _words_used(statement, has_two_teams=has_two_teams)
    for entry in statement.all_entries:
        entry.settle_role(is_werewolf=words.is_werewolf)
    return words


def _has_two_teams(statement: Statement) -> bool:
    """Whether plain mafia stand beside plain wolves or several wolf roles, or a ratio has room for both."""
    hostile = [entry for entry in statement.all_entries if entry.side is Side.MAFIA and 0 not in entry.counts]
    hostile = [entry for entry in hostile if not entry.status and str(entry) not in _EITHER_TEAM]
    plain = {entry.is_wolf for entry in hostile if not (entry.is_role or entry.is_heading)}
    named = {entry.is_wolf for entry in hostile if entry.has(Kind.TEAM, Kind.PLAIN)}
    wolf_roles = sum(entry.is_wolf and entry.is_role and entry.has(Kind.TEAM) for entry in hostile)
    has_room = len(numbers_in(statement.only("RATIO", "ratios") or "")) > 2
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
        entry.tag = Word("werewolf", Kind.TAG, Side.SECOND_TEAM, is_wolf=True)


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


def _words_used(statement: Statement, *, has_two_teams: bool) -> Words:
    """The asker's words. Abbreviations are spelled out."""
    typed = statement.words
    titles = " ".join(statement.facts.get("TITLE", []))
    # A title is no longer among the entries: "Werewolf 7:2" doesn't say what a wolf is called.
    counted_first = sorted(statement.all_entries, key=lambda entry: not entry.count)
    names = [word.name for entry in counted_first for word in entry.words]
    wolf = next((name for name in names if name in ("wolf", "werewolf")), "werewolf" if has_two_teams else "wolf")
    mafia = [word for word in typed if word.side is Side.MAFIA and word.kind in (Kind.TEAM, Kind.PLAIN)]
    says_mafia = "mafia" in titles or any(word.name not in _EITHER_TEAM for word in mafia)
    says_wolves = "werewolf" in titles or any(word.is_wolf for word in typed)
    sounds_like_werewolf = not says_mafia and any(word.name in WEREWOLF_ONLY for word in typed)
    is_werewolf = not has_two_teams and (says_wolves or sounds_like_werewolf)

    spellings: dict[str, str] = {}
    for word in typed:
        if word.role and (name := _spelling(word, word.role)):
            first = spellings.setdefault(word.role.name, name)
            if first != name:
                statement.notes.append(f"`{first}` and `{name}` are read as the same role.")
    if is_werewolf and (guard := next(filter(is_protecting_bodyguard, typed), None)):
        spellings = {name: spelling for name, spelling in spellings.items() if spelling != guard.name}
        spellings.setdefault(DOCTOR.name, "bodyguard")
        statement.notes.append(
            "In Werewolf a bodyguard protects. A `sacrificial bodyguard` dies in the victim's place."
        )
    if not is_werewolf:
        spellings = {name: spelling for name, spelling in spellings.items() if name != spelling}

    usual = replace(WEREWOLF_WORDS, goon=wolf) if is_werewolf else Words(rival=wolf if has_two_teams else None)
    townie = next((name for name in names if name in ("townie", "villager", "citizen", "civilian")), usual.townie)
    goon = usual.goon if is_werewolf else next((name for name in names if name in ("goon", "mafioso")), usual.goon)
    return replace(usual, townie=townie, goon=goon, spellings=tuple(sorted(spellings.items())))


def _spelling(word: Word, role: Role) -> str | None:
    """The name to print: "doctor" for "doc", and none for another form of it, such as "role blocker" or "sane cop"."""
    typed, own = word.name.replace(" ", ""), role.name.replace(" ", "")
    if word.name == role.name or (typed != own and own.startswith(typed)):
        return role.name
    return word.name if len(typed) > 3 and typed != "joat" and typed not in own and own not in typed else None
