"""Reads what a text says of the whole game: its ratio, total, day, rules and record."""

import re
from dataclasses import dataclass

from lark import Token

from gameodds.errors import OddsError, quoted, require_between
from gameodds.mafia.reading.counts import Count, numbers_in
from gameodds.mafia.reading.grammar import UnreadableError
from gameodds.mafia.rules import Rule

MAX_GAMES = 10_000


@dataclass(frozen=True, slots=True)
class Record:
    """How often town has won this setup."""

    wins: int
    games: int

    def __post_init__(self) -> None:
        require_between("The number of games", self.games, 1, MAX_GAMES)
        require_between("The number of town's wins", self.wins, 0, self.games)

    def __str__(self) -> str:
        return f"town won {self.wins} of {self.games}"


def read_ratio(tokens: list[Token], notes: list[str]) -> list[int]:
    """The sizes that a ratio gives: town's, which is the largest, and then each other side's. It may be empty."""
    if text := only(tokens, "RATIO", "ratios"):
        sizes = numbers_in(text)
        if "/" in text and len(sizes) == 2 and 0 < 2 * sizes[0] < sizes[1]:
            few, many = sizes
            raise OddsError(
                f"`{few}/{many}` could be {few:,} mafia among {many:,} players, or against {many:,} town. "
                f"Write `{few} of {many}` or `{many}:{few}`."
            )
        town = max(sizes)
        sizes.remove(town)
        return [town, *sizes]
    if text := only(tokens, "SHARE", "head counts"):
        part, players = numbers_in(text)
        if 2 * part >= players:
            raise UnreadableError(f"I can't tell which team {quoted(text)} counts.")
        notes.append(f"`{part} of {players}` is read as {part:,} mafia among {players:,} players.")
        return [players - part, part]
    return []


def read_total(tokens: list[Token]) -> Count | None:
    """The number of players, which may be a range."""
    totals = [Count.read(token) for token in tokens if token.type == "TOTAL"]
    totals += [Count.exactly(numbers_in(token)[-1]) for token in tokens if token.type == "SHARE"]
    sizes = {size for total in totals for size in (total.fewest, total.most)}
    if len({(total.fewest, total.most) for total in totals}) > 1:
        raise OddsError(f"That says both {min(sizes):,} and {max(sizes):,} players. Keep one total.")
    return totals[0] if totals else None


def read_rules(tokens: list[Token]) -> set[Rule]:
    rules = {Rule(token) for token in tokens if token.type == "RULE"}
    if Rule.NIGHT_START in rules and any(token.type == "DAY_START" for token in tokens):
        raise OddsError("`day start` and `night start` disagree about how the game opens. Keep one of them.")
    return rules


def read_record(tokens: list[Token]) -> Record | None:
    text = only(tokens, "RECORD", "records")
    if text is None:
        return None
    first, second = numbers_in(text)
    games = second if re.search(r"\d.*(?: of | in |/)", text) else first + second
    require_between("The number of games won or lost", first, 0, games)
    opening = text.partition(str(first))[0]
    is_towns = bool(re.search("mafia|scum|wolves", opening)) == ("lost" in opening)
    return Record(first if is_towns else games - first, games)


def only(tokens: list[Token], terminal: str, what: str) -> str | None:
    """The one thing that the text says with this terminal."""
    texts = [str(token) for token in tokens if token.type == terminal]
    for text in texts[1:]:
        is_same_ratio = terminal == "RATIO" and sorted(numbers_in(text)) == sorted(numbers_in(texts[0]))
        if text != texts[0] and not is_same_ratio:
            raise OddsError(f"That has two different {what}: {quoted(texts[0])} and {quoted(text)}. Keep one.")
    return texts[0] if texts else None
