"""Settles brackets, colons and dashes, and which way each count points."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from lark import Token

from gameodds.mafia.reading.context import in_context
from gameodds.mafia.reading.prose import without_prose
from gameodds.mafia.reading.tokens import (
    BREAK,
    COUNT_TYPES,
    LINE_TYPES,
    WORD_TYPES,
    kind_of,
    looked_up,
    word_token,
)
from gameodds.mafia.reading.vocabulary import Kind

_MAX_BRACKET_DEPTH = 3


def tokenize(text: str) -> list[Token]:
    """The grammar's terminals for a text that is `without_markup`."""
    tokens = _with_tags(_with_paired_brackets(list(in_context(list(without_prose(looked_up(text)))))))
    lines = groupby(tokens, key=lambda token: token.type in LINE_TYPES)
    return [token for is_line, line in lines for token in (_with_counts_pointed(list(line)) if is_line else line)]


def _with_paired_brackets(tokens: list[Token]) -> list[Token]:
    """A bracket without a partner is only a break."""
    result = [BREAK if token.type in ("_OPEN", "_CLOSE") else token for token in tokens]
    opened = []
    for at, token in enumerate(tokens):
        if token.type == "_OPEN":
            opened.append(at)
        elif token.type == "_CLOSE" and opened:
            start = opened.pop()
            if len(opened) < _MAX_BRACKET_DEPTH:
                result[start], result[at] = tokens[start], token
    return result


def _with_tags(tokens: list[Token]) -> list[Token]:
    """Make a tag of the side in "Cop (Town)" and "Cop - Town", and take "Cop (1-shot)" out of its brackets."""
    result: list[Token] = []
    sides_come_first: bool | None = None  # As in "[Town] Cop [Mafia] Goon". The first of them decides.
    for _, group in groupby(tokens, key=lambda token: token.type == "BREAK"):
        line = list(group)
        has_dashed_tags = _ends_with_dashed_tag(line)  # Elsewhere a dash may be a bullet.
        for token in line:
            result.append(token)
            if token.type == "_CLOSE" and result[-3:-2] and result[-3].type == "_OPEN":
                inside, follows_role = result[-2], _ends_with_word(result[-5:-3])
                if kind_of(inside) is Kind.TEAM:
                    sides_come_first = not follows_role if sides_come_first is None else sides_come_first
                    result[-3:] = [_tag(inside) if follows_role and not sides_come_first else inside]
                elif kind_of(inside) in (Kind.LIMIT, Kind.STATUS):
                    result[-3:] = [inside]
            elif has_dashed_tags and _ends_with_dashed_tag(result):
                result[-2:] = [_tag(token)]
    return result


def _tag(side: Token) -> Token:
    return word_token(replace(side.value, kind=Kind.TAG), side, "TAG")


def _ends_with_word(tokens: list[Token]) -> bool:
    return any(token.type in WORD_TYPES for token in tokens[-2:]) and tokens[-1].type in (*WORD_TYPES, *COUNT_TYPES)


def _ends_with_dashed_tag(tokens: list[Token]) -> bool:
    if len(tokens) < 3 or kind_of(tokens[-1]) is not Kind.TEAM or not _ends_with_word(tokens[-4:-2]):
        return False
    is_heading = kind_of(tokens[-3]) is Kind.TEAM  # "Evil: Werewolf"
    return tokens[-2].type == "DASH" or (tokens[-2].type == "COLON" and not is_heading)


def _with_counts_pointed(line: list[Token]) -> Iterator[Token]:
    """Point each count at the words before or after it. A line that starts or ends with one shows the way."""
    comes_after = dict(COUNT_TYPES)
    ends = [token for token in line if token.type not in ("COLON", "DASH")]
    if any(token.type in WORD_TYPES for token in ends):
        comes_after[ends[-1].type] = True
        comes_after[ends[0].type] = False
    types = [
        ("COUNT_AFTER" if comes_after[token.type] else "COUNT") if token.type in COUNT_TYPES else token.type
        for token in line
    ]
    for at, token in enumerate(line):
        if token.type in COUNT_TYPES:
            yield Token(types[at], token)
        elif token.type not in ("COLON", "DASH"):
            yield token
        elif types[at + 1 : at + 2] == ["COUNT_AFTER"] or (at and types[at - 1] == "COUNT"):
            continue  # "Town: 7", "2 - Goons"
        elif token.type == "COLON":
            yield token
        elif not (at and kind_of(line[at - 1]) is Kind.TEAM):
            yield BREAK
