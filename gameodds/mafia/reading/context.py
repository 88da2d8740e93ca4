"""Settles each number and word whose meaning depends on its neighbours."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.tokens import (
    BREAK,
    COUNT_TYPES,
    LINE_TYPES,
    MEMBERS,
    WORD_TYPES,
    kind_of,
    word_token,
)
from gameodds.mafia.reading.vocabulary import WORDS, Kind, Word
from gameodds.mafia.roles import Side

_LOOKAHEAD = 6
_Settled = tuple[list[Token], int] | None  # The tokens to put in place of the next few, and how many those are.


def in_context(tokens: list[Token]) -> Iterator[Token]:
    has_ratio, at = False, 0
    while at < len(tokens):
        before, ahead = tokens[at - 1] if at else BREAK, [*tokens[at : at + _LOOKAHEAD], BREAK, BREAK, BREAK]
        found = (
            _head_count(before, ahead, has_ratio)
            or _role_word(before, ahead, tokens)
            or _small_word(before, ahead, tokens)
        )
        settled, length = found or ([tokens[at]], 1)
        has_ratio = has_ratio or any(token.type == "RATIO" for token in settled)
        at += length
        yield from settled


def _head_count(before: Token, ahead: list[Token], has_ratio: bool) -> _Settled:
    token, after, third = ahead[:3]
    match token.type, after.type:
        case "NUMBER", "NUMBER":  # "7 2" is a ratio, but the last number of "7 2 2 masons" or "13 3 mafia" is a count.
            length = next(at for at, each in enumerate(ahead) if each.type != "NUMBER")
            length -= kind_of(ahead[length]) in MEMBERS or (length > 2 and ahead[length].type in WORD_TYPES)
            return [Token("RATIO", " ".join(ahead[:length])) if length > 1 else token], length
        case "NUMBER", "OF" if third.type == "_OPEN" or (third.type == "COLON" and ahead[3].type == "_OPEN"):
            return [Token("PICK", token)], 2 + (third.type == "COLON")
        case "NUMBER", "OF" if kind_of(third) is Kind.ROLE or third.type == "COLON":
            raise OddsError(f"Put the roles to pick from in braces, as in `{token} of {{cop, doctor, tracker}}`.")
        case "RATIO", "WORD" | "JACK" if _is_range(token, after.value, has_ratio):
            return [Token("RANGE", token)], 1
        case "SHARE", "WORD" if kind_of(after) in MEMBERS:  # "2 of 9 are wolves"
            part, players = numbers_in(token)
            return [Token("TOTAL", str(players)), Token("NUMBER", str(part))], 1
        case "SHARE", _ if kind_of(before) in MEMBERS and before != "vanilla":  # "wolves 2 of 9"
            part, players = numbers_in(token)
            return [Token("NUMBER", str(part)), Token("TOTAL", str(players))], 1
        case "DASH", "SHARE":  # "scum - 3 of 10"
            return [Token("COLON", token)], 1
        case "OF", "NUMBER" if before.type in COUNT_TYPES or (before.type in WORD_TYPES and _is_total(token, third)):
            return [Token("TOTAL", after)], 2
        case "TOTAL", "WORD" if after in ("mafia", "werewolf") and third.type not in LINE_TYPES:  # "12 player mafia"
            return [token, Token("TITLE", after)], 2
    return None


def _role_word(before: Token, ahead: list[Token], tokens: list[Token]) -> _Settled:
    token, after = ahead[:2]
    match token.type, after.type:
        case "TIMES", "WORD" if kind_of(before) is Kind.TEAM and _counts_shots(ahead, tokens):
            return [word_token(Word(f"shots {numbers_in(token)[0]}", Kind.LIMIT), token)], 1
        case "PHASE", _ if token.startswith("n") and _names_role(ahead[1:]):
            return [word_token(Word(f"night {numbers_in(token)[0]}", Kind.LIMIT), token)], 1
        case "WORD", _ if token in ("backup", "back up") and _names_role(ahead[1:]):
            return [word_token(Word("backup", Kind.LIMIT), token)], 1
        case "WORD", _ if token == "vanilla cop" and before.type in COUNT_TYPES and sum(numbers_in(before)) > 2:
            return [word_token(WORDS[name], name) for name in token.split()], 1  # "5 Vanilla Cop" is six players.
        case "WORD", "WORD" if token == "vanilla mafia" and after.value.side is Side.MAFIA:
            raise UnreadableError("I can't tell whether `vanilla mafia` is one role or two. Put commas between roles.")
    return None


def _small_word(before: Token, ahead: list[Token], tokens: list[Token]) -> _Settled:
    token, after, third = ahead[:3]
    match token.type, after.type:
        case "OF", _:
            return [], 1
        case "REST", _ if token == "remaining" and (before.type in COUNT_TYPES or kind_of(after) not in MEMBERS):
            return [], 1  # "2 mafia remaining"
        case "REST", _ if token == "others" and before.type == "NUMBER" and not any(map(_is_townie, tokens)):
            return [word_token(WORDS["towns"], token)], 1  # "3 wolves, 9 others"
        case "ONLY", _:
            is_first = _names_role(ahead[1 + (after.type in COUNT_TYPES and after != "1") :])
            is_last = kind_of(before) is Kind.ROLE and after.type not in LINE_TYPES
            return [Token("NO_OTHER_ROLES", token)] if is_first or is_last else [], 1
        case "REST", _:
            members = third if after.type in ("COLON", "OF") else after
            if kind_of(members) not in MEMBERS:
                raise OddsError(f"{quoted(token)} needs a team after it, as in `9p: 2 mafia, cop, the rest town`.")
            return [BREAK, word_token(replace(members.value, is_plural=True), members)], 2 + (members is third)
        case "TIMES", "RULE" if token not in ("a", "an"):
            raise OddsError(f"A rule is on if it is named and off if not, so leave out {quoted(f'{token} {after}')}.")
        case "TIMES", _ if token in ("a", "an") and (before.type == "NUMBER" or after.type not in WORD_TYPES):
            return [], 1  # "1 is a cop", "a night start"
        case "WITH", _ if kind_of(after) is Kind.LIMIT and before.type in WORD_TYPES and not _names_role(ahead[1:]):
            return [], 1  # "vigilante with 2 shots"
    return None


def _is_townie(token: Token) -> bool:
    return kind_of(token) in MEMBERS and token.value.side is Side.TOWN


def _counts_shots(ahead: list[Token], tokens: list[Token]) -> bool:
    """Whether "Town 1x Vig" is a 1-shot vigilante. In "Town 1x Cop, 6x VT, Mafia 2x Goon" the sides are headings."""
    times, role, end = ahead[:3]
    lines = [
        (side, first)
        for before, side, first in zip([BREAK, *tokens], tokens, tokens[1:], strict=False)
        if before.type == "BREAK" and kind_of(side) is Kind.TEAM
    ]
    is_own_line = any(first is times for _, first in lines) and end.type == "BREAK"
    is_one_role = times[0].isdigit() and kind_of(role) is Kind.ROLE and not (role.value.is_plural or role == "mason")
    counts_members = any(count.type == "TIMES" and kind_of(word) in MEMBERS for count, word in pairwise(tokens))
    repeats_a_side = len({side.value.side for side, _ in lines}) < len(lines)
    return is_own_line and is_one_role and (repeats_a_side or not counts_members)


def _is_total(of: Token, after_number: Token) -> bool:
    """Whether the number after "of" or "for" counts all the players, and not the words after it."""
    if of == "out of":
        return kind_of(after_number) not in MEMBERS
    return after_number.type not in (*WORD_TYPES, "COLON")


def _names_role(tokens: list[Token]) -> bool:
    """Whether these tokens start with a role, after any side and limits."""
    kinds = (kind for kind in map(kind_of, tokens) if kind not in (Kind.TEAM, Kind.LIMIT, Kind.MODIFIER))
    return next(kinds, None) is Kind.ROLE


def _is_range(pair: Token, word: Word, has_ratio: bool) -> bool:
    """Tell "0-1 cop" and "2-4 goons" from the ratios in "7-2 cop" and "2-7 cop"."""
    low, high, *others = numbers_in(pair)
    if others or low >= high or not any(mark in pair for mark in ("-", "to", "or")):
        return False
    return has_ratio or low == 0 or high == low + 1 or word.kind in MEMBERS
