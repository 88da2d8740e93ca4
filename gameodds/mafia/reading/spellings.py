"""Finds which game the asker plays, and his words for its players."""

from dataclasses import replace

from gameodds.mafia.catalog import DOCTOR
from gameodds.mafia.reading.combining import is_protecting_bodyguard
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import MEMBERS, Word
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.words import WEREWOLF_ONLY, WEREWOLF_WORDS, Words

EITHER_TEAM = ("evil", "bad guy")  # Mafia or wolves.


def words_used(statement: Statement, *, has_two_teams: bool) -> Words:
    # A title is no longer among the entries: "Werewolf 7:2" doesn't say what a wolf is called.
    counted_first = sorted(statement.all_entries, key=lambda entry: not entry.count)
    names = [word.name for entry in counted_first for word in entry.words]

    def first_of(*choices: str) -> str | None:
        return next((name for name in names if name in choices), None)

    wolf = first_of("wolf", "werewolf")
    if not has_two_teams and _is_werewolf(statement):
        words = replace(WEREWOLF_WORDS, goon=wolf or "wolf")
    else:
        words = Words(goon=first_of("goon", "mafioso") or "mafia", rival=wolf or "werewolf" if has_two_teams else None)
    townie = first_of("townie", "villager", "citizen", "civilian") or words.townie
    return replace(words, townie=townie, spellings=_spellings(statement, is_werewolf=words.is_werewolf))


def _is_werewolf(statement: Statement) -> bool:
    typed, titles = statement.words, " ".join(statement.texts("TITLE"))
    if "werewol" in titles or any(word.is_wolf for word in typed):
        return True
    names_of_mafia = {word.name for word in typed if word.side is Side.MAFIA and word.kind in MEMBERS}
    if "mafia" in titles or names_of_mafia.difference(EITHER_TEAM):
        return False
    return any(word.name in WEREWOLF_ONLY for word in typed)


def _spellings(statement: Statement, *, is_werewolf: bool) -> tuple[tuple[str, str], ...]:
    """The catalog's name for each role that was typed, and the asker's."""
    spellings: dict[str, str] = {}
    for word in statement.words:
        if word.role and (name := _spelling(word, word.role)):
            first = spellings.setdefault(word.role.name, name)
            if first != name:
                statement.notes.append(f"`{first}` and `{name}` are read as the same role.")
    if not is_werewolf:
        spellings = {name: spelling for name, spelling in spellings.items() if name != spelling}
    elif guard := next(filter(is_protecting_bodyguard, statement.words), None):
        spellings = {name: spelling for name, spelling in spellings.items() if spelling != guard.name}
        spellings.setdefault(DOCTOR.name, "bodyguard")
        statement.notes.append(
            "In Werewolf a bodyguard protects. A `sacrificial bodyguard` dies in the victim's place."
        )
    return tuple(sorted(spellings.items()))


def _spelling(word: Word, role: Role) -> str | None:
    """The name to print: "doctor" for "doc", and none for another form of it, such as "role blocker" or "sane cop"."""
    typed, own = word.name.replace(" ", ""), role.name.replace(" ", "")
    if word.name == role.name or (typed != own and own.startswith(typed)):
        return role.name
    return word.name if len(typed) > 3 and typed != "joat" and typed not in own and own not in typed else None
