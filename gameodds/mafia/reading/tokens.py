"""Cuts a plain text into tokens, and looks up its words. The `value` of a word's token is its `Word`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from lark import Token

from gameodds.errors import OddsError
from gameodds.mafia.catalog import JACK_OF_ALL_TRADES
from gameodds.mafia.reading.counts import BREAK, COUNT_TYPES, numbers_in
from gameodds.mafia.reading.grammar import GRAMMAR
from gameodds.mafia.reading.vocabulary import EMOJI, MARKS, RULES, WORDS, Kind, Word, kind_of
from gameodds.mafia.roles import Role

MAX_TOKENS = 1_000  # Enough to list 200 players, and few enough to read in milliseconds.
_CROSSES = ("❌", "❎", "✖")  # Each leaves out a role, but it may be the one before or the one after.
_JOINTS = ("BREAK", "PLUS", "AND", "WITH", "APPROX", "TIMES", "ARTICLE")


def looked_up(text: str) -> list[Token]:
    tokens = GRAMMAR.tokens(text)
    if len(tokens) > MAX_TOKENS:
        raise OddsError(f"A setup can have up to {MAX_TOKENS:,} words and marks. Count repeated roles, as in `5 VT`.")
    tokens = [_looked_up(token) for token in tokens]
    has_emoji = any(token.type == "EMOJI" for token in tokens)
    return list(_with_emoji_read(tokens)) if has_emoji else tokens


def words_among(tokens: list[Token]) -> list[Word]:
    return [token.value for token in tokens if kind_of(token)]


def _looked_up(token: Token) -> Token:
    match token.type:
        case "WORD" if token in WORDS:
            return _word_token(WORDS[token], token)
        case "WORD" if token in RULES:
            return Token("RULE", RULES[token])
        case "WORD" if token in MARKS:
            return Token(MARKS[token], token)
        case "WORD" | "MENTION" | "UNKNOWN":
            return _word_token(Word(str(token), Kind.UNKNOWN), token)
        case "LIMIT":
            return _word_token(_limit(token), token)
        case "TAG":
            word = _looked_up(GRAMMAR.tokens(token[1:-1])[0]).value
            return _word_token(replace(word, is_bracketed=True), token, "TAG")
        case "N0":
            return Token("RULE", "n0")
    return token


def _word_token(word: Word, text: str, terminal: str = "WORD") -> Token:
    token = Token("JACK" if word.role is JACK_OF_ALL_TRADES else terminal, text)
    token.value = word
    return token


def _limit(text: str) -> Word:
    if text.startswith("back"):
        return Word("backup", Kind.LIMIT)
    name = "night" if text.startswith("n") else "shots"
    return Word(f"{name} {numbers_in(text)[0]}", Kind.LIMIT)


def _with_emoji_read(tokens: list[Token]) -> Iterator[Token]:
    """An emoji alone is a word. Beside words it is decoration, unless it shows a role that no word names."""
    named = {None, *(word.role for word in words_among(tokens))}
    for _, group in groupby(tokens, key=lambda token: token.type in _JOINTS):
        line = list(group)
        words_at = [at for at, token in enumerate(line) if token.type not in (*COUNT_TYPES, "EMOJI")]
        for at, token in enumerate(line):
            if token.type != "EMOJI":
                yield token
            elif not words_at:
                yield _looked_up(Token("WORD", EMOJI.get(token, token)))
            elif token in _CROSSES or (_role_shown(token) not in named and not _is_beside_role(line, at)):
                yield _looked_up(Token("UNKNOWN", token))
            elif at < words_at[-1] and line[at - 1 if at else 0].type not in COUNT_TYPES:
                yield BREAK  # It is a bullet.


def _role_shown(emoji: Token) -> Role | None:
    return WORDS[EMOJI[emoji]].role if emoji in EMOJI else None


def _is_beside_role(line: list[Token], at: int) -> bool:
    return any(kind_of(token) in (Kind.ROLE, Kind.UNKNOWN) for token in line[max(at - 1, 0) : at + 3])
