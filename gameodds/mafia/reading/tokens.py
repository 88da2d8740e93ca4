"""Cuts a text into tokens, and looks up its words."""

from collections.abc import Iterator
from itertools import groupby

from lark import Token

from gameodds.errors import OddsError
from gameodds.mafia.catalog import JACK_OF_ALL_TRADES
from gameodds.mafia.reading.grammar import grammar, numbers_in
from gameodds.mafia.reading.vocabulary import EMOJI, MARKS, RULES, WORDS, Kind, Word

MAX_TOKENS = 1_000  # Enough to list 200 players, and few enough to read in milliseconds.

BREAK = Token("BREAK", ",")
WORD_TYPES = ("WORD", "JACK")
MEMBERS = (Kind.TEAM, Kind.PLAIN)
# Each way of writing a count, and whether it usually comes after its role.
COUNT_TYPES = {
    "NUMBER": False,
    "TIMES": False,
    "PERCENT": False,
    "RANGE": False,
    "TIMES_AFTER": True,
    "BRACKETED": True,
}
LINE_TYPES = (*WORD_TYPES, *COUNT_TYPES, "TAG", "COLON", "DASH")  # Any other token ends a line of a list.


def words_among(tokens: list[Token]) -> list[Word]:
    return [token.value for token in tokens if isinstance(token.value, Word)]


def looked_up(text: str) -> list[Token]:
    """The words and marks of a text that is `without_markup`. The `value` of a word is its `Word`."""
    pieces = grammar().tokens(text)
    if len(pieces) > MAX_TOKENS:
        raise OddsError(f"A setup can have up to {MAX_TOKENS:,} words and marks. Count repeated roles, as in `5 VT`.")
    if any(piece.type == "EMOJI" for piece in pieces):
        pieces = list(_with_emoji_read(pieces))
    return list(map(_looked_up, pieces))


def word_token(word: Word, text: str, terminal: str = "WORD") -> Token:
    token = Token("JACK" if word.role is JACK_OF_ALL_TRADES else terminal, text)
    token.value = word
    return token


def kind_of(token: Token) -> Kind | None:
    return token.value.kind if token.type in WORD_TYPES else None


def _looked_up(token: Token) -> Token:
    match token.type:
        case "WORD" if token in WORDS:
            return word_token(WORDS[token], token)
        case "WORD" if token in RULES:
            return Token("RULE", RULES[token])
        case "WORD" if token in MARKS:
            return Token(MARKS[token], token)
        case "WORD" | "MENTION" | "UNKNOWN":
            return word_token(Word(str(token), Kind.UNKNOWN), token)
        case "SHOTS":
            return word_token(Word(f"shots {numbers_in(token)[0]}", Kind.LIMIT), token)
        case "N0":
            return Token("RULE", "n0")
    return token


def _with_emoji_read(pieces: list[Token]) -> Iterator[Token]:
    """An emoji beside words is decoration, unless it shows a role that no word names. Alone, it is a word."""
    roles = {WORDS[piece].role for piece in pieces if piece in WORDS}
    for is_break, group in groupby(pieces, key=_is_joint):
        line = list(group)
        last_word = max((at for at, piece in enumerate(line) if piece.type not in (*COUNT_TYPES, "EMOJI")), default=-1)
        for at, piece in enumerate(line):
            if is_break or piece.type != "EMOJI":
                yield piece
            elif last_word < 0:
                yield Token("WORD", EMOJI.get(piece, piece))
            elif at > last_word and piece in EMOJI and WORDS[EMOJI[piece]].role not in {*roles, None}:
                yield Token("UNKNOWN", piece)
            elif not (at and line[at - 1].type in COUNT_TYPES and at < last_word) and at < last_word:
                yield BREAK


def _is_joint(piece: Token) -> bool:
    return piece.type in ("BREAK", "PLUS") or MARKS.get(piece) in ("AND", "WITH", "APPROX", "TIMES")
