"""Reads a season as people type it: a stored season's name, or a start and its events."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.grammar import naming, tidied, unknown_among
from gameodds.traitors.season import MAX_EVENTS, Event, Season
from gameodds.traitors.stored import season_named
from gameodds.traitors.words import SEASON_GRAMMAR

_EXAMPLE = "`22 players, 3 traitors: MF MF T R MF`"
_LEGEND = (
    "Use `M` murder, `F` faithful banished, `T` traitor banished, `R` recruit, `J` faithful joins, "
    "`X` traitor joins, `L` faithful leaves, `W` traitor walks out. A night without a murder needs no letter."
)
_MAX_TOKENS = 5 * MAX_EVENTS
_COUNTED = {"p": "players", "c": "players", "f": "faithful", "t": "traitors", "n": "nights"}  # By first letter.
_SIDES = {"FAITHFUL": Event.BANISH_FAITHFUL, "TRAITOR": Event.BANISH_TRAITOR}
_NOUNS = {"MURDER": Event.MURDER, "RECRUIT": Event.RECRUIT, "JOIN": Event.FAITHFUL_JOINED, "LEAVE": Event.FAITHFUL_LEFT}
_PHRASES = {"MURDERED": Event.MURDER, "RECRUITED": Event.RECRUIT} | {event.name.lower(): event for event in Event}
_EVENTS = _SIDES | _NOUNS | _PHRASES
_PUNCTUATION = {"BREAK", "_HEADING"}


class _Part(NamedTuple):
    """A word or a phrase. Its kind is the grammar's name for it."""

    kind: str
    words: list[str]

    def __str__(self) -> str:
        return " ".join(self.words)


def parse_season(text: str) -> Season:
    """A stored season by its name (`UK 3`), or one typed out (`22 players, 3 traitors: MF MF T`)."""
    tokens = _tokens(text)
    if not _is_typed_out(tokens):
        return season_named(text)
    counts, rest = _start(_parts(tokens, _LEGEND))
    if "nights" in counts:
        raise OddsError(f"A season takes its events in place of a number of nights: {_EXAMPLE}.")
    faithful, traitors = _sides(counts)
    if faithful is None or traitors is None:
        raise OddsError(f"Say how many players started, and how many of them were traitors: {_EXAMPLE}.")
    _refuse_doubtful_sides(rest)
    return Season(faithful + traitors, traitors, tuple(_events(rest)))


def _tokens(text: str) -> list[Token]:
    text = tidied(text)
    if " " not in text:  # Line breaks stand for spaces.
        text = text.replace("\n", " ")
    tokens = SEASON_GRAMMAR.tokens(text)
    if len(tokens) > _MAX_TOKENS:
        raise OddsError(f"That is too long: a season has up to {MAX_EVENTS} events.")
    return tokens


def _is_typed_out(tokens: Sequence[Token]) -> bool:
    """A stored season's name may have "Traitors" and a number in it too."""
    kinds = {token.type for token in tokens}
    return bool(kinds & {"PLAYERS", "FAITHFUL", "LETTERS", "MURDER"})


def _parts(tokens: Sequence[Token], advice: str) -> list[_Part]:
    if unknown := unknown_among(tokens):
        raise OddsError(f"{naming(unknown)} {advice}")
    return [
        _Part(part.type, [str(part)]) if isinstance(part, Token) else _Part(part.data, list(map(str, part.children)))
        for part in SEASON_GRAMMAR.parse(tokens).children
    ]


def _start(parts: Sequence[_Part]) -> tuple[dict[str, int], Sequence[_Part]]:
    """The counts that open the text, and what follows them."""
    counts: dict[str, int] = {}
    for place, part in enumerate(parts):
        if part.kind in _PUNCTUATION:
            continue
        if part.kind != "count":
            return counts, parts[place:]
        number, label = sorted([*part.words, ""][:2], key=lambda word: not word[:1].isdecimal())
        if not number.isdecimal():
            raise OddsError(f"A count is a whole number, not {quoted(number)}.")
        if label not in _COUNTED and not set(label) & set("aeiou"):
            raise OddsError(f"Say what {quoted(number)} counts, as in `22 players, 3 traitors`.")
        counted = _COUNTED[label[0]]
        if counts.setdefault(counted, int(number)) != int(number):
            raise OddsError(f"That gives two different counts of {counted}: {counts[counted]} and {number}.")
    return counts, []


def _sides(counts: dict[str, int]) -> tuple[int | None, int | None]:
    """The faithful and the traitors, as far as the counts tell."""
    players, faithful, traitors = counts.get("players"), counts.get("faithful"), counts.get("traitors")
    if players is None:
        return faithful, traitors
    if faithful is None:
        return None if traitors is None else players - traitors, traitors
    if traitors not in (None, players - faithful):
        raise OddsError(
            f"{faithful} faithful and {traitors} traitors make {faithful + (traitors or 0)}, not {players}."
        )
    return faithful, players - faithful


def _refuse_doubtful_sides(parts: Sequence[_Part]) -> None:
    """A side alone is a banishment. Beside a verb it may belong to that, unless all is one run of single words."""
    while parts and parts[-1].kind in _PUNCTUATION:
        parts = parts[:-1]
    has_phrases = any(part.kind in _PHRASES for part in parts)
    breaks = {str(part) for part in parts if part.kind == "BREAK"}
    for first, second in pairwise(parts):
        kinds = {first.kind, second.kind}
        if not (kinds & _SIDES.keys() and kinds & (_NOUNS | _PHRASES).keys()):
            continue
        if (first.kind, second.kind) == ("MURDER", "TRAITOR"):  # Traitors aren't murdered.
            continue
        is_one_day = (first.kind, second.kind) == ("MURDER", "FAITHFUL") and breaks.isdisjoint(",;\n")
        if has_phrases or (breaks and not is_one_day):
            raise OddsError(
                f"{quoted(f'{first} {second}')} could be one event or two. "
                f"Put a comma between two events, or type letters, as in {_EXAMPLE}."
            )


def _events(parts: Sequence[_Part]) -> Iterator[Event]:
    for part in parts:
        if part.kind in _EVENTS:
            yield _EVENTS[part.kind]
        elif part.kind == "LETTERS":
            yield from map(Event, str(part).upper())
        elif part.kind == "count":
            raise OddsError(f"{quoted(str(part))} is a count among the events. Give each event in turn: {_EXAMPLE}.")
        elif part.kind == "unclear":
            raise OddsError(f"I can't tell which event {quoted(str(part))} is. {_LEGEND}")
