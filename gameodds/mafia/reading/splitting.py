"""Decides which words of a run are one player: "Mafia Goon Town Macho Cop" is two."""

from dataclasses import dataclass, replace

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import COP, DOCTOR, INNOCENT_CHILD, LOVER, MASON, ROLEBLOCKER
from gameodds.mafia.reading.entries import OUTSIDERS, Entry, is_adjective
from gameodds.mafia.reading.grammar import Run, UnreadableError
from gameodds.mafia.reading.vocabulary import WORDS, Kind, Word
from gameodds.mafia.roles import Side

MAX_WORDS = 12  # For one player.
_DESCRIBE_A_PLAYER = ("bulletproof", "bullet proof", "bp", "vengeful")  # Alone, each is a role.
# "7:2, 1 cop doc" is two players, where "7:2, 1 bulletproof cop" is one.
_ROW_OF_ROLES = {COP, DOCTOR, INNOCENT_CHILD, MASON, ROLEBLOCKER}


@dataclass(frozen=True, slots=True)
class Setting:
    """What the rest of the text shows about a run."""

    is_list: bool = True  # It lists every player, where a ratio or a total lists only the roles.
    names_mafia_apart: bool = True  # The mafia are counted elsewhere, so "Mafia Cop" needn't supply a plain one.
    is_set_off: bool = True  # Commas, semicolons or line breaks stand around the run.


def split(run: Run, setting: Setting, notes: list[str]) -> list[Entry]:
    """The run's entries. Its first count goes to the first of them, and its last to the last."""
    entries = [Entry(count=run.count)]
    nouns = sum(not is_adjective(word) and word.kind not in (Kind.STATUS, Kind.TAG) for word in run.words)
    for at, word in enumerate(run.words):
        entry = entries[-1]
        if word.kind is Kind.STATUS:
            if entry.status not in (None, word.name):
                raise OddsError(f"That says both {entry.status} and {word.name} of one player. Put a comma after each.")
            entry.status = word.name
        elif word.kind is Kind.TAG:
            _tag(entry, word)
        else:
            is_counted_after = bool(run.count_after) and at == len(run.words) - 1
            is_closed = bool(entry.tag or entry.status or (entry.count and is_counted_after))
            alone = replace(setting, is_set_off=False) if setting.is_set_off and len(entries) > 1 else setting
            if entry.words and (is_closed or not _continues(entry, run, at, alone, nouns)):
                notes += _notes_on_split(entry, word, alone, nouns)
                entries.append(entry := Entry())
            elif _is_second_role(entry, word) and not setting.is_set_off:
                notes.append(f"`{entry} {word.name}` is read as one role. A comma would make it two.")
            entry.words.append(word)
    if run.count_after and entries[-1].count:
        raise UnreadableError(f"I can't tell what {quoted(run.count_after.text)} counts.")
    entries[-1].count = entries[-1].count or run.count_after
    return entries


def _tag(entry: Entry, tag: Word) -> None:
    own = entry.written_side
    if not entry.words or (own and not entry.is_role and (own.side is Side.TOWN) != (tag.side is Side.TOWN)):
        raise OddsError(
            f"That puts a {entry or 'nameless player'} on the {tag.name} team. "
            "Tag a role with its own team, as in `Cop (Town)`."
        )
    entry.tag = tag


def _continues(entry: Entry, run: Run, at: int, setting: Setting, nouns: int) -> bool:
    """Whether the run's word at this place is about the same players as the entry before it."""
    last = entry.words[-1]
    ahead = run.words[at : at + MAX_WORDS]
    word = next((each for each in ahead if not is_adjective(each)), None)
    if len(entry.words) >= MAX_WORDS:
        return False
    if word is None or word.kind in (Kind.STATUS, Kind.TAG):  # A last limit is about the role before it: "cop 1-shot".
        if ahead[0].kind is Kind.LIMIT:
            return True
        word = ahead[0]
    if is_adjective(last):
        return not (last.role and word.kind is Kind.TEAM and word.is_plural and not entry.count)
    if last.is_plural or (entry.count and not entry.count.most and last.kind is not Kind.TEAM):
        return False
    if word.kind is Kind.TEAM:  # "Vengeful Mafia", "Mystic Wolf"
        is_described = last.kind is Kind.UNKNOWN or last.name in _DESCRIBE_A_PLAYER
        return is_described and setting.is_set_off and not entry.has(Kind.TEAM, Kind.PLAIN)
    if last.kind is Kind.TEAM and not entry.has(Kind.ROLE, Kind.UNKNOWN):
        return len(entry.words) > 1 or _is_prefix(entry, word, ahead[0], setting, nouns)
    if word.kind is Kind.PLAIN:
        return _is_plain_holder(entry, word, run.words[at + 1 : at + 2] == [word], setting, nouns)
    return _holds_both(entry, word, setting)


def _is_prefix(team: Entry, word: Word, next_word: Word, setting: Setting, nouns: int) -> bool:
    """Whether "Mafia" only gives the side of the word after it, and isn't a player or a head count."""
    side = team.words[0].side
    if word.kind is Kind.PLAIN:
        return side is word.side or word.name == "vanilla" or (side is not Side.TOWN and word.side is Side.MAFIA)
    if word.is_plural and team.count and team.count.most == 1:
        return False
    if side not in (Side.TOWN, Side.MAFIA) or _says_times(team, setting):
        return True
    is_own_line = setting.is_set_off and (nouns == 2 or setting.names_mafia_apart)
    counts_several = team.count and team.count.text.isdecimal() and team.count.most > 1
    if counts_several and not (word.is_plural or word.role in (MASON, LOVER)):
        # "3 mafia cop" is three mafia and a cop, but "2 town masons" is two masons.
        return is_own_line and nouns == 2 and setting.names_mafia_apart and setting.is_list
    is_own_role = word.side is side or word.role is LOVER or (side is Side.MAFIA and word.side is Side.ALLY)
    if word.side in (*OUTSIDERS, None):
        return side is Side.TOWN and not team.count
    if is_own_role or side is Side.TOWN or (is_adjective(next_word) and not team.count):
        return True
    return is_own_line or setting.names_mafia_apart  # Otherwise "Werewolf Seer 7 Villagers" would have no seer.


def _is_plain_holder(entry: Entry, plain: Word, is_repeated: bool, setting: Setting, nouns: int) -> bool:
    """Whether "Townie" only says who holds the role before it."""
    last = entry.words[-1]
    if entry.has(Kind.PLAIN) or is_repeated or (plain.is_plural and (not entry.count or entry.count.most == 1)):
        return False
    if last.name in _DESCRIBE_A_PLAYER or last.kind is Kind.UNKNOWN:
        return last.kind is not Kind.UNKNOWN or setting.is_set_off or bool(entry.count)
    if entry.side is not plain.side:
        return False
    is_trait = bool(last.role and not last.role.abilities)
    if entry.count:
        return setting.is_list or is_trait
    if setting.is_set_off and nouns - entry.has(Kind.TEAM) == 2:
        return setting.is_list or is_trait
    # In a row of cards, "Mason VT" and "Hunter Villager" are two players each.
    return is_trait and (entry.has(Kind.LIMIT) or (plain.name == "townie" and last.role not in (MASON, INNOCENT_CHILD)))


def _holds_both(entry: Entry, word: Word, setting: Setting) -> bool:
    """Whether one player holds the entry's role and this one too."""
    last, first = entry.words[-1], entry.words[0]
    if entry.count and entry.count.most == 1 and word.is_plural:
        return False
    if _says_times(entry, setting) and last.kind is not Kind.PLAIN:
        return True
    if last.kind is Kind.PLAIN:  # "8 Townie Lovers", but "5 VT cop" is six players.
        is_one = entry.count.most == 1 if entry.count else setting.is_set_off and entry.has(Kind.TEAM)
        is_own_role = word.side is entry.side and is_one and not word.is_plural and setting.is_list
        is_described = word.kind is Kind.UNKNOWN and setting.is_set_off and setting.is_list and word.name not in WORDS
        return is_own_role or is_described or (word.role is LOVER and bool(entry.count))
    if not setting.is_list:
        is_one_player = setting.is_set_off and entry.count and entry.count.text == "1" and last.role and word.role
        if is_one_player and not {last.role, word.role} <= _ROW_OF_ROLES:
            return True
        return bool(entry.count) and last.side is word.side is Side.MAFIA
    opens_one_role = first.kind in (Kind.TEAM, Kind.UNKNOWN) or first.name in _DESCRIBE_A_PLAYER or is_adjective(first)
    if setting.is_set_off and (opens_one_role or first.side in OUTSIDERS):
        return True
    return bool(entry.count) or (last.kind is word.kind is Kind.UNKNOWN and last.side is word.side)


def _says_times(entry: Entry, setting: Setting) -> bool:
    """`1x` between commas makes one role of any words, even beside a ratio."""
    return setting.is_set_off and bool(entry.count and "x" in entry.count.text)


def _is_second_role(entry: Entry, word: Word) -> bool:
    return bool(entry.words and entry.words[-1].role and word.role) and not is_adjective(entry.words[-1])


def _notes_on_split(entry: Entry, word: Word, setting: Setting, nouns: int) -> list[str]:
    if entry.tag or entry.status or entry.is_plural or word.kind not in (Kind.ROLE, Kind.TEAM):
        return []
    is_lone_side = entry.is_team and not entry.count and word.kind is Kind.ROLE
    if is_lone_side or (entry.is_role and setting.is_list and setting.is_set_off and nouns == 2):
        return [f"`{entry} {word.name}` is read as separate players. For one, write as in `1x town mason doctor`."]
    return []
