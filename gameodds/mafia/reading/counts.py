"""Settles what each number counts: all the players, the words after it, or the words before it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Self

from lark import Token

from gameodds.mafia.reading.vocabulary import MEMBERS, NEGATIONS, Kind, kind_of

BREAK = Token("BREAK", ",")
_USUALLY_BEFORE = ("NUMBER", "TIMES", "ARTICLE", "PERCENT", "RANGE")
_USUALLY_AFTER = ("TIMES_AFTER", "BRACKETED")
COUNT_TYPES = (*_USUALLY_BEFORE, *_USUALLY_AFTER)
LINE_TYPES = (*COUNT_TYPES, "WORD", "JACK", "TAG", "COLON", "DASH")  # Any other token ends a line of a list.
_FRACTIONS = {"third": Fraction(1, 3), "quarter": Fraction(1, 4), "fifth": Fraction(1, 5)}


@dataclass(frozen=True, slots=True)
class Count:
    """A number of players: `2`, `2x`, `x2`, `(2)`, `a`, `no`, `0-1` or `25%`."""

    text: str
    fewest: int
    most: int
    share: Fraction | None = None

    @classmethod
    def exactly(cls, players: int) -> Self:
        return cls(str(players), players, players)

    @classmethod
    def read(cls, text: str) -> Self:
        if percent := re.match(r"([\d.]+) ?(?:%|percent)", text):
            return cls(text, 1, 1, Fraction(percent[1]) / 100)
        if share := _FRACTIONS.get(text.split()[-1]):
            return cls(text, 1, 1, share)
        if numbers := numbers_in(text):
            return cls(text, numbers[0], numbers[-1])
        if text.startswith(NEGATIONS):
            return cls(text, 0, 0)
        return cls(text, 1 if text in ("a", "an") else 0, 1)  # "maybe" may be none.


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def with_counts_settled(tokens: list[Token]) -> Iterator[Token]:
    """The same tokens, in which every count is a COUNT or a COUNT_AFTER."""
    for _, line in groupby(_in_context(tokens), key=lambda token: token.type in LINE_TYPES):
        yield from _pointed(list(line))


def _in_context(tokens: list[Token]) -> Iterator[Token]:
    has_ratio = False
    for before, token, after in zip([BREAK, *tokens], tokens, [*tokens[1:], BREAK], strict=False):
        if token.type == "RATIO" and _is_range(token, after, has_ratio):
            yield Token("RANGE", token)
        elif token.type == "NUMBER" and _is_total(before, after):
            yield Token("TOTAL", token)
        elif before.type == "TOTAL" and token in ("mafia", "werewolf") and after.type not in LINE_TYPES:
            yield Token("TITLE", token)  # "12 player mafia"
        elif token.type == "ARTICLE" and (before.type == "NUMBER" or not kind_of(after)):
            continue  # "1 is a cop", "a night start"
        elif token.type != "OF":
            has_ratio = has_ratio or token.type == "RATIO"
            yield token


def _is_range(pair: Token, after: Token, has_ratio: bool) -> bool:
    """Tell "0-1 cop" and "2-4 goons" from the ratios in "7-2 cop" and "2-7 cop"."""
    if not (kind_of(after) and re.fullmatch(r"\d+ ?(?:-|to|or) ?\d+", pair)):
        return False
    low, high = numbers_in(pair)
    return low < high and (has_ratio or low == 0 or high == low + 1 or kind_of(after) in MEMBERS)


def _is_total(before: Token, after: Token) -> bool:
    """Whether the number between these counts all the players, as in "2 mafia out of 9" and "a game for 11"."""
    if before == "out of":
        return kind_of(after) not in MEMBERS
    return before.type == "OF" and not kind_of(after) and after.type != "COLON"


def _pointed(line: list[Token]) -> Iterator[Token]:
    """Point each count at the words before or after it. A line that starts or ends with one shows the way."""
    comes_after = set(_USUALLY_AFTER)
    if any(map(kind_of, line)):
        ends = [token.type for token in line if token.type not in ("COLON", "DASH")]
        comes_after = (comes_after | {ends[-1]}) - {ends[0]}
    line = [
        Token("COUNT_AFTER" if token.type in comes_after else "COUNT", token) if token.type in COUNT_TYPES else token
        for token in line
    ]
    for at, (before, token, after) in enumerate(zip([BREAK, *line], line, [*line[1:], BREAK], strict=False)):
        if token.type in ("COLON", "DASH") and (after.type == "COUNT_AFTER" or before.type == "COUNT"):
            continue  # "Town: 7", "2 - Goons"
        if token.type != "DASH":
            yield token
        elif kind_of(before) is not Kind.TEAM or (at > 1 and line[at - 2].type == "COUNT"):
            yield BREAK  # But "Town - Cop" is one player.
