"""Cut text into tokens: numbers, known phrases and the punctuation that matters. Any other word is refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from itertools import islice, pairwise

from gameodds.errors import OddsError, quoted
from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.vocabulary import MEANINGS, Mark, Modifier, Noun
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import MAX_PLAYERS, Team

_LONGEST_TEXT = 6_000
_MOST_PIECES = 1_000  # Enough to list 200 players, and few enough to read in milliseconds.
_LONGEST_NUMBER = 15
_SHORTEST_SLIP = 4


class Style(Enum):
    """How a number is written, which hints at the role that it counts."""

    BARE = auto()  # 2
    LEADING = auto()  # 2x, a, no
    TRAILING = auto()  # x2
    BRACKETED = auto()  # (2)


@dataclass(frozen=True, slots=True)
class Number:
    value: int
    style: Style = Style.BARE


@dataclass(frozen=True, slots=True)
class Tag:
    """The team of the role before it, as in "Cop (Town)"."""

    team: Team


Token = Noun | Modifier | Rule | Mark | Number | Tag

_ARTICLES = {"a": 1, "an": 1, "no": 0, "without": 0}
_MULTIPLIERS = {"hundred": 100, "thousand": 1_000, "k": 1_000, "million": 1_000_000}
_PUNCTUATION = {
    **dict.fromkeys(":=：", Mark.COLON),  # noqa: RUF001
    **dict.fromkeys("-–—−", Mark.DASH),
    **dict.fromkeys("([{", Mark.BRACKET),
    **dict.fromkeys(")]}", Mark.END_BRACKET),
    "?": Mark.OR,
    "/": Mark.SLASH,
    "+": Mark.PLUS,
}
_PHRASE_OPENINGS = {" ".join(words[:end]) for words in map(str.split, MEANINGS) for end in range(1, len(words))}

_LIST_NUMBER = re.compile(r"(?<![^\s,;*])#?(\d{1,3})[.)](?=\s+\w|\s*[^\d\s])")
_BULLET = re.compile(r"^[ \t]*[-+]|\[\*\]", re.MULTILINE)
_BBCODE = re.compile(r"\[/?(?:[biu]|colou?r|size|font|list|center|quote|spoiler|area)(?:=[^\]]{0,40})?\]")
_NAMED_SETUP = re.compile(r"\b(?:matrix ?\d+|newd3|2d3|2of4|c9|f11|jk9|(?:pie )?e7)\b")
_DECORATION = re.compile(r"[*_~`\"'’“”\ufe0f\u20e3\u200b]|(?<=[a-z])-(?=[a-z])|(?<=\bvs)\.|(?<=\bv)\.")
_PIECE = re.compile(
    r"""
      (?P<shots> (?:\d{1,2}|one|two|three|x) [ -]? shot\b )
    | (?P<word> n0\b | 3rd\b | (?<=night[ ])0\b )
    | (?P<trailing> [x×][ ]?\d+ )
    | (?P<bracketed> [(\[]\d+[)\]] )
    | (?P<leading> \d+[ ]?[x×](?![ ]?\d+(?![ ]?[x×])) )
    | (?P<bare> \d{1,3}(?:,\d{3})+(?!\d) | \d+ )
    | (?P<letters> w/ | [^\W\d]+?(?=x\d) | [^\W\d]+ )
    | (?P<symbol> \n | \S )
    """,
    re.VERBOSE,
)


def tokenize(text: str) -> list[Token]:
    if len(text) > _LONGEST_TEXT:
        raise OddsError(f"A setup can be up to {_LONGEST_TEXT:,} characters long. Count repeated roles, as in `5 VT`.")
    text = _BBCODE.sub(" ", text.casefold()).rstrip("? \n")
    text = _DECORATION.sub(" ", _BULLET.sub(",", _without_list_numbers(text)))
    if named := _NAMED_SETUP.search(text):
        raise UnreadableError(
            f"Named setups such as {quoted(named[0])} aren't stored.",
            "List the roles of one version, as in `7:2 cop doc roleblocker`.",
        )
    return [token for token in _tokens(text) if token is not Mark.FILLER]


def _without_list_numbers(text: str) -> str:
    """Drop the numbers of "1. Cop 2. Goon", but only if they do count the lines."""
    numbers = [int(number) for number in _LIST_NUMBER.findall(text)]
    counts_lines = len(numbers) > 1 and numbers[0] == 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    return _LIST_NUMBER.sub(",", text) if counts_lines else text


def _tokens(text: str) -> Iterator[Token]:
    matches = list(islice(_PIECE.finditer(text), _MOST_PIECES + 1))
    if len(matches) > _MOST_PIECES:
        raise OddsError(f"A setup can have up to {_MOST_PIECES:,} words and marks. Count repeated roles, as in `5 VT`.")
    pieces = [match[0] for match in matches]
    at = 0
    while at < len(pieces):
        piece, length = pieces[at], 1
        token: Token
        match matches[at].lastgroup:
            case "shots":
                token = Modifier(piece.removesuffix("shot").strip(" -") + "-shot")
            case "trailing" | "bracketed" | "leading" | "bare" as style:
                token = Number(_value(piece), Style[style.upper()])
            case "symbol":
                token = _PUNCTUATION.get(piece, Mark.BREAK)
            case _:
                token, length = _phrase(pieces, at)
        at += length
        if isinstance(token, Number) and at < len(pieces) and pieces[at] in _MULTIPLIERS:
            token = Number(token.value * _MULTIPLIERS[pieces[at]])
            at += 1
        yield token


def _value(number: str) -> int:
    digits = "".join(filter(str.isdecimal, number))
    if len(digits) > _LONGEST_NUMBER:
        raise OddsError(f"{quoted(number)} is too large. The most is {MAX_PLAYERS:,} players.")
    return int(digits)


def _phrase(pieces: list[str], start: int) -> tuple[Token, int]:
    """The meaning of the longest known phrase that starts here, and how many words it has."""
    word = pieces[start]
    phrases = [word]
    while phrases[-1] in _PHRASE_OPENINGS and start + len(phrases) < len(pieces):
        phrases.append(f"{phrases[-1]} {pieces[start + len(phrases)]}")
    for length in range(len(phrases), 0, -1):
        meaning = MEANINGS.get(phrases[length - 1])
        if meaning is Mark.RANDOM_SLOT:
            raise UnreadableError(
                f"{quoted(phrases[length - 1])} is a random slot, which has no single EV.",
                "Name the role that fills it, as in `7:2 cop doc`.",
            )
        if meaning is not None:
            return Number(meaning) if isinstance(meaning, int) else meaning, length
    if word in _ARTICLES:
        return Number(_ARTICLES[word], Style.LEADING), 1
    if word == "w/":
        return Mark.WITH, 1
    raise _unknown(pieces, start)


def _unknown(pieces: list[str], at: int) -> OddsError:
    examples = "Try `7:2`, `10:3 white flag` or `9p, 2 goons, cop, doc`."
    # The slip may be in either half of a phrase: "whit flag", "innocent chlid".
    pairs = [" ".join(pieces[start : start + 2]) for start in (at, at - 1) if 0 <= start < len(pieces) - 1]
    for typed in [*pairs, pieces[at]]:
        if meant := _respelled(typed):
            return UnreadableError(f"I don't know {quoted(typed)}. Did you mean `{meant}`?", examples)
    return UnreadableError(f"I don't know {quoted(pieces[at])} as a role or a rule.", examples)


def _respelled(typed: str) -> str | None:
    """The known phrase of which this is a slip: it starts alike, and has as many words and nearly as many letters."""
    if typed in MEANINGS or len(typed) < _SHORTEST_SLIP:
        return None
    alike = [
        known
        for known, meaning in MEANINGS.items()
        if known[0] == typed[0]
        and known.count(" ") == typed.count(" ")
        and abs(len(known) - len(typed)) <= 1
        and meaning is not Mark.FILLER
    ]
    return next(iter(get_close_matches(typed, alike, n=1, cutoff=0.85 if " " in typed else 0.8)), None)
