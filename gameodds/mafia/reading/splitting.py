"""Decides which words of a run are one player: "Mafia Goon Town Macho Cop" is two.

Discord turns the line breaks of a pasted list into spaces, so a run may hold many lines.
"""

from dataclasses import dataclass, replace

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import COP, DOCTOR, INNOCENT_CHILD, LOVER, MASON, ROLEBLOCKER
from gameodds.mafia.reading.entries import OUTSIDERS, Entry
from gameodds.mafia.reading.grammar import Run, UnreadableError
from gameodds.mafia.reading.vocabulary import MEMBERS, WORDS, Kind, Word
from gameodds.mafia.roles import Side

_MAX_WORDS = 12  # For one player.
_DESCRIBE_A_PLAYER = ("bulletproof", "bullet proof", "bp", "vengeful")  # Alone, each is a role.
_OFTEN_IN_A_ROW = {COP, DOCTOR, INNOCENT_CHILD, MASON, ROLEBLOCKER}  # "7:2, 1 cop doc" is two players.


@dataclass(frozen=True, slots=True)
class RunStyle:
    """How a run was written, as the rest of the text shows."""

    is_list: bool = True  # The text lists every player, where a ratio or a total lists only the roles.
    names_mafia_apart: bool = True  # The mafia are counted elsewhere, so "Mafia Cop" needn't supply a plain one.
    gives_every_side: bool = False  # Each role has its side before it, so a new line starts with one.
    have_plain_word: frozenset[Side | None] = frozenset()  # The sides whose plain members go by "VT" or "goon".
    is_set_off: bool = True  # Commas, semicolons or line breaks stand around the run.


def split(run: Run, style: RunStyle, notes: list[str]) -> list[Entry]:
    """The run's entries. Its first count goes to the first of them, and its last to the last."""
    entries = [Entry(count=run.count)]
    for at, word in enumerate(run.words):
        entry = entries[-1]
        ends_a_row = word.is_townie and entry.is_role and not style.is_set_off  # "Cop Miller Townie x5"
        takes_last_count = run.count_after and at == len(run.words) - 1 and (entry.count or ends_a_row)
        if word.kind is Kind.STATUS or (word.is_bracketed and entry.words):
            _describe(entry, word)
        elif not entry.words or (not takes_last_count and _continues(entry, run.words[at : at + _MAX_WORDS], style)):
            notes += _notes_on_joining(entry, word, style)
            entry.words.append(word)
        else:
            notes += _notes_on_splitting(entry, word, style, len(run.words))
            entries.append(Entry([word]))
            style = replace(style, is_set_off=False)
    if run.count_after and entries[-1].count:
        raise UnreadableError(f"I can't tell what {quoted(run.count_after.text)} counts.")
    entries[-1].count = entries[-1].count or run.count_after
    return entries


def _describe(entry: Entry, word: Word) -> None:
    """Take a word that is about the players before it: "dead", "(1-shot)" or "(Town)"."""
    if word.kind is Kind.STATUS:
        if entry.status not in (None, word.name):
            raise OddsError(f"That says both {entry.status} and {word.name} of one player. Put a comma after each.")
        entry.status = word.name
    elif word.kind is Kind.LIMIT:
        entry.words.insert(-1, word)
    else:
        own = entry.written_side
        if own and not entry.is_role and (own.side is Side.TOWN) != (word.side is Side.TOWN):
            raise OddsError(
                f"That puts a {entry} on the {word.name} team. Tag a role with its own team, as in `Cop (Town)`."
            )
        entry.tag = word


def _continues(entry: Entry, ahead: list[Word], style: RunStyle) -> bool:
    """Whether the first word ahead is about the same players as the entry."""
    last, word = entry.words[-1], _next_noun(ahead)
    if entry.tag or entry.status or len(entry.words) >= _MAX_WORDS or (last.is_plural and word.kind is not Kind.LIMIT):
        return False
    if entry.is_team and ahead[0].is_adjective and (style.gives_every_side or not entry.count):
        return True  # "Mafia Odd-Night Cop"
    if word.kind is Kind.TEAM:  # "Odd-Night Mafia Cop", "Vengeful Mafia", "Mystic Wolf"
        describes_them = last.is_adjective or (style.is_set_off and _describes_a_player(last))
        return describes_them and not entry.has(*MEMBERS) and not (word.is_plural and not entry.count)
    if last.is_adjective or word.kind is Kind.LIMIT:  # "macho cop", "cop 1-shot"
        return True
    if last.kind is Kind.TEAM and not entry.has(Kind.ROLE, Kind.UNKNOWN):
        return len(entry.words) > 1 or _gives_side(entry, word, style)
    if entry.number == 0 or (word.is_plural and entry.number == 1):
        return False
    if last.kind is Kind.PLAIN:
        return _takes_role(entry, word, style)
    if word.kind is Kind.PLAIN:
        return ahead[1:2] != [word] and _names_holder(entry, word, style)
    return _holds_both(entry, word, style)


def _next_noun(words: list[Word]) -> Word:
    """The word that takes those before it along: the last of "1-shot bulletproof serial killer"."""
    nouns = [word for word in words if not word.is_adjective]
    if not nouns or nouns[0].kind is Kind.STATUS or nouns[0].is_bracketed:
        return words[0]
    is_described = nouns[0].name in _DESCRIBE_A_PLAYER and len(nouns) > 1
    if is_described and (nouns[1].side in OUTSIDERS or nouns[1].name == "townie"):
        return nouns[1]
    return nouns[0]


def _gives_side(team: Entry, word: Word, style: RunStyle) -> bool:
    """Whether "Mafia" only gives the side of the word after it, and isn't a player or a head count."""
    side = team.words[0].side
    if word.kind is Kind.PLAIN:
        return word.name == "vanilla" or (side is Side.TOWN) == (word.side is Side.TOWN)
    if word.is_plural and team.number == 1:
        return False
    if side not in (Side.TOWN, Side.MAFIA) or style.gives_every_side or _says_times(team, style):
        return True
    if word.side in (*OUTSIDERS, None):
        return side is Side.TOWN and not team.count
    is_bare_number = bool(team.count and team.count.text.isdecimal())
    counts_several = (team.number or 0) > 1 and (is_bare_number or style.is_list)
    if counts_several and not (word.is_plural or word.role in (MASON, LOVER)):
        # "3 mafia cop" is three mafia and a cop, but "2 town masons" is two masons.
        has_own_word = side in style.have_plain_word and not is_bare_number  # "2x Town Cop 5x VT"
        return style.is_list and (has_own_word or (style.is_set_off and style.names_mafia_apart))
    if side in (Side.TOWN, word.side) or word.side is Side.ALLY or word.role is LOVER:
        return True
    return style.is_set_off or style.names_mafia_apart  # Otherwise "Werewolf Seer 7 Villagers" would have no seer.


def _takes_role(plain: Entry, word: Word, style: RunStyle) -> bool:
    """Whether plain players hold the role after them: "8 Townie Lovers", "1 Goon Ninja", but not "5 VT cop"."""
    if str(plain) == "mafia" and word.side is Side.MAFIA:
        raise UnreadableError("I can't tell whether `vanilla mafia` is one role or two. Put commas between roles.")
    if word.role is LOVER and plain.count:
        return True
    is_strange = word.kind is Kind.UNKNOWN and word.name not in WORDS
    if is_strange and style.is_list and (style.is_set_off or str(plain) == "vanilla"):
        return True  # "7x Vanilla Tonwie"
    is_one_player = plain.number == 1 or (style.is_set_off and plain.has(Kind.TEAM) and not plain.count)
    return style.is_list and is_one_player and word.kind is not Kind.PLAIN and word.side is plain.side


def _names_holder(entry: Entry, plain: Word, style: RunStyle) -> bool:
    """Whether a plain word only says who holds the role before it: "Miller Townie", "Vengeful Goon"."""
    last = entry.words[-1]
    is_whole_line = style.is_set_off or bool(entry.count)
    if entry.has(Kind.PLAIN) or (plain.is_plural and not entry.count):
        return False
    if last.name in _DESCRIBE_A_PLAYER or (last.kind is Kind.UNKNOWN and is_whole_line):
        return not entry.written_side or entry.side is plain.side
    if entry.side is not plain.side:
        return False
    if style.is_list and is_whole_line:
        return True
    # In a row of cards, "Mason VT" and "Hunter Villager" are two players each.
    is_trait = last.role and not last.role.abilities and last.role not in (MASON, INNOCENT_CHILD)
    return bool(is_trait) and (is_whole_line or (plain.name == "townie" and not entry.has(Kind.TEAM)))


def _holds_both(entry: Entry, word: Word, style: RunStyle) -> bool:
    """Whether one player holds the entry's role and this one too."""
    first, last = entry.words[0], entry.words[-1]
    if _says_times(entry, style) or (entry.number == 1 and last.name in _DESCRIBE_A_PLAYER):
        return True
    if not style.is_list:
        says_one = style.is_set_off and entry.count and entry.count.text == "1"
        return bool(says_one and not {last.role, word.role} <= _OFTEN_IN_A_ROW)
    if word.side in OUTSIDERS and not style.is_set_off:
        return entry.side is None or (_describes_a_player(last) and not entry.has(Kind.TEAM))
    opens_one_role = entry.has(Kind.TEAM) or first.is_adjective or first.side in OUTSIDERS or _describes_a_player(first)
    if opens_one_role and (style.is_set_off or style.gives_every_side):
        return True
    return bool(entry.count) or (last.kind is word.kind is Kind.UNKNOWN and last.side is word.side)


def _describes_a_player(word: Word) -> bool:
    return word.kind is Kind.UNKNOWN or word.name in _DESCRIBE_A_PLAYER


def _says_times(entry: Entry, style: RunStyle) -> bool:
    """`1x` between commas makes one role of any words, even beside a ratio."""
    return style.is_set_off and bool(entry.count and entry.count.text.endswith("x"))


def _notes_on_joining(entry: Entry, word: Word, style: RunStyle) -> list[str]:
    if style.is_set_off or not (entry.words and word.role):
        return []
    follows_role = entry.words[-1].role and not entry.words[-1].is_adjective
    could_be_card = str(entry) in ("wolf", "werewolf") and not (entry.count or style.gives_every_side)
    if follows_role or (could_be_card and style.is_list):
        return [f"`{entry} {word.name}` is read as one role. A comma would make it two."]
    return []


def _notes_on_splitting(entry: Entry, word: Word, style: RunStyle, length: int) -> list[str]:
    is_lone_side = entry.is_team and not entry.count
    is_whole_line = entry.is_role and style.is_list and style.is_set_off and length == len(entry.words) + 1
    if word.kind is Kind.ROLE and (is_lone_side or is_whole_line or entry.words[-1].name in _DESCRIBE_A_PLAYER):
        return [f"`{entry} {word.name}` is read as separate players. For one, write as in `1x town mason doctor`."]
    return []
