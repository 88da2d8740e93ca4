"""Combines the words of an entry into one role: "Mafia Odd-Night Weak Doctor"."""

from functools import reduce
from typing import Any

from gameodds.errors import OddsError
from gameodds.mafia.catalog import BODYGUARD, BY_NAME, DOCTOR, SECOND_TEAM_GOON, THIRD_TEAM_GOON, jack_of
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import UnreadableError
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.roles import Limits, Role, Side

RIVAL_GOONS = {Side.SECOND_TEAM: SECOND_TEAM_GOON, Side.THIRD_TEAM: THIRD_TEAM_GOON}
_LISTED_WHEN_PLAIN = {**RIVAL_GOONS, Side.ALLY: BY_NAME["minion"]}


def role_of(entry: Entry, *, is_werewolf: bool) -> Role | None:
    """A setup lists the plain players of every side but town and mafia. An unknown role is plain."""
    side = entry.side
    if side is None or entry.is_heading:
        return None
    parts = _parts(entry, is_werewolf)
    if not parts:
        if entry.has(Kind.LIMIT) and not entry.has(Kind.UNKNOWN, Kind.SLOT):
            raise UnreadableError("A limit needs a role after it, as in `1-shot cop` or `odd-night doctor`.")
        return _LISTED_WHEN_PLAIN.get(side)
    role = reduce(Role.combined_with, (_limited(part, limits) for part, limits in parts))
    if side is not Side.TOWN and entry.written_side and entry.written_side.side is Side.TOWN:
        raise OddsError(f"A {role} isn't town. Take him out of town's part of the list.")
    return role if side is role.side else role.on(side)


def is_protecting_bodyguard(word: Word) -> bool:
    """Whether it would be, in a Werewolf list."""
    return word.role is BODYGUARD and word.name != BODYGUARD.werewolf_name


def _parts(entry: Entry, is_werewolf: bool) -> list[tuple[Role, list[Word]]]:
    """Each role that the entry names, with the limits before it. The last takes those after it too."""
    parts: list[tuple[Role, list[Word]]] = []
    limits: list[Word] = []
    for word in entry.words:
        role = _named(word, is_werewolf)
        if word.kind is Kind.LIMIT:
            limits.append(word)
        elif role and role.name in ("macho", "weak"):  # In "odd-night weak doctor" the doctor is limited.
            parts.append((role, []))
        elif role:
            parts.append((role, limits))
            limits = []
    if parts:
        parts[-1][1].extend(limits)
    return parts


def _named(word: Word, is_werewolf: bool) -> Role | None:
    if trades := [role for trade in word.trades if (role := _named(trade, is_werewolf))]:
        return jack_of(trades)
    return DOCTOR if is_werewolf and is_protecting_bodyguard(word) else word.role


def _limited(role: Role, words: list[Word]) -> Role:
    given: dict[str, Any] = {}
    for word in words:
        name, _, digits = word.name.partition(" ")
        number = int(digits or 1)
        if given.setdefault(name, number) != number:
            raise OddsError(f"That gives the {role} two limits on his {name}. Keep one, or list two players.")
    return role.limited(Limits(**given)) if given else role
