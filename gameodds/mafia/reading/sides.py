"""Settles which game it is and who is on which team, and keeps the asker's words for them."""

from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import DOCTOR, SECOND_TEAM_GOON, THIRD_TEAM_GOON
from gameodds.mafia.reading.entries import Entry, is_protecting_bodyguard
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import WORDS, Kind, Word
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.words import WEREWOLF_ONLY, WEREWOLF_WORDS, Words

RIVAL_GOONS = {Side.SECOND_TEAM: SECOND_TEAM_GOON, Side.THIRD_TEAM: THIRD_TEAM_GOON}


def separate_teams(statement: Statement) -> bool:
    """Make the wolves a second team if plain mafia and plain wolves are both counted. Return whether they are."""
    hostile = [entry for entry in statement.all_entries if entry.side is Side.MAFIA and not entry.status]
    hostile = [entry for entry in hostile if not (entry.count and entry.count.most == 0)]
    plain = {entry.is_wolf for entry in hostile if not (entry.is_role or entry.is_heading or _is_any_team(entry))}
    if len(plain) < 2:
        if len({entry.is_wolf for entry in hostile if entry.has(Kind.TEAM) and not _is_any_team(entry)}) == 2:
            statement.notes.append("The mafia and the wolves are read as one team. A plain member of each makes two.")
        return False
    for entry in statement.all_entries:
        if entry.is_wolf and entry.side is Side.ALLY:
            raise OddsError("Only the first team can have an ally. List him with the mafia, or as a plain werewolf.")
        if entry.is_wolf and entry.side is Side.MAFIA:
            entry.tag = Word("werewolf", Kind.TAG, Side.SECOND_TEAM, is_wolf=True)
    return True


def _is_any_team(entry: Entry) -> bool:
    return str(entry) in ("evil", "bad guy")


def promote_lone_killer(statement: Statement) -> None:
    """A serial killer alone against town plays as a mafia of one."""
    hostile = [entry for entry in statement.all_entries if entry.side and entry.side.is_team]
    if statement.has_ratio or len(hostile) != 1 or hostile[0].side is not Side.SERIAL_KILLER:
        return
    killer = hostile[0]
    if killer.players == 1:
        kept = [word for word in killer.words if word.kind is not Kind.TEAM and word.side is not Side.SERIAL_KILLER]
        killer.words, killer.tag = [*kept, WORDS["goon"]], None
        statement.notes.append("A serial killer alone against town plays as a mafia of one.")


def role_of(entry: Entry, words: Words) -> Role | None:
    """The role that it adds to a setup's list. A plain member of a rival team is listed, but no other plain player."""
    role = entry.role(is_werewolf=words.is_werewolf)
    if role or entry.is_heading or entry.side is None:
        return role
    return WORDS["minion"].role if entry.side is Side.ALLY else RIVAL_GOONS.get(entry.side)


def words_used(statement: Statement, *, has_two_teams: bool) -> Words:
    """The asker's words. Abbreviations are spelled out."""
    typed = statement.words
    titles = " ".join(statement.facts.get("TITLE", []))
    wolf = next((word.name for word in typed if word.is_wolf and word.name in ("wolf", "werewolf")), "wolf")
    mafia = [word for word in typed if word.side is Side.MAFIA and word.kind in (Kind.TEAM, Kind.PLAIN)]
    says_mafia = "mafia" in titles or any(word.name not in ("evil", "bad guy") for word in mafia)
    says_wolves = "werewolf" in titles or any(word.is_wolf for word in typed)
    sounds_like_werewolf = not says_mafia and any(word.name in WEREWOLF_ONLY for word in typed)
    is_werewolf = not has_two_teams and (says_wolves or sounds_like_werewolf)

    spellings = {word.role.name: word.name for word in typed if word.role and _is_spelled_out(word, word.role)}
    if is_werewolf and (guard := next(filter(is_protecting_bodyguard, typed), None)):
        spellings = {name: spelling for name, spelling in spellings.items() if spelling != guard.name}
        spellings.setdefault(DOCTOR.name, "bodyguard")
        statement.notes.append(
            "In Werewolf a bodyguard protects. A `sacrificial bodyguard` dies in the victim's place."
        )
    if not is_werewolf:
        spellings = {name: spelling for name, spelling in spellings.items() if name != spelling}

    usual = replace(WEREWOLF_WORDS, goon=wolf) if is_werewolf else Words(rival=wolf if has_two_teams else None)
    names = [word.name for word in typed]
    townie = next((name for name in names if name in ("townie", "villager", "citizen", "civilian")), usual.townie)
    goon = usual.goon if is_werewolf else next((name for name in names if name in ("goon", "mafioso")), usual.goon)
    return replace(usual, townie=townie, goon=goon, spellings=tuple(sorted(spellings.items())))


def _is_spelled_out(word: Word, role: Role) -> bool:
    """Whether it is a name to print, and no short form such as "doc", "vigi" or "role blocker"."""
    squeezed, name = word.name.replace(" ", ""), role.name.replace(" ", "")
    return word.name == role.name or (
        len(squeezed) > 3 and squeezed not in name and word.name not in ("joat", "back up")
    )
