"""The rule words that change the standard game."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import combinations
from math import inf
from typing import Any, TypeVar

from gameodds.errors import OddsError, quoted

Count = TypeVar("Count", bound=Any)  # A number, or an array with one for each game.


class Rule(StrEnum):
    """A departure from the standard game. Its value is how a setup spells it."""

    NIGHT_START = "night start"
    N0 = "n0"
    NO_SKIP = "no skip"
    WHITE_FLAG = "white flag"
    RED_FLAG = "red flag"
    BLACK_FLAG = "black flag"
    LOVERS = "lovers"
    NIGHTLESS = "nightless"
    SEMI_NIGHTLESS = "semi-nightless"
    DOUBLE_DAY = "double day"
    MAJORITY = "majority"  # A team needs more than half of the living.
    NO_REPEAT = "no repeat"  # A protector can't choose last night's target.
    SELF_PROTECT = "self protect"
    VENGEFUL = "vengeful rule"  # Voting out the godfather wins for town, and a townie voted out on day 1 shoots.


FLAGS = (Rule.WHITE_FLAG, Rule.RED_FLAG, Rule.BLACK_FLAG)
BLACK_FLAG_TOWN = 3
_NIGHT_RULES = (Rule.NIGHT_START, Rule.SEMI_NIGHTLESS, Rule.N0)
_CONTRADICTIONS = {
    **dict.fromkeys(combinations((*FLAGS, Rule.LOVERS), 2), "when town wins"),
    **dict.fromkeys(combinations((*_NIGHT_RULES, Rule.NIGHTLESS), 2), "what happens at night"),
    **{(rule, Rule.LOVERS): "whether there are nights" for rule in _NIGHT_RULES},
    (Rule.BLACK_FLAG, Rule.MAJORITY): "when the mafia win",
}


def quiet_nights(rules: frozenset[Rule]) -> float:
    """How many nights pass before the first kill."""
    if Rule.NIGHTLESS in rules or Rule.LOVERS in rules:
        return inf
    return 2 if Rule.SEMI_NIGHTLESS in rules else 0


def has_kills(rules: frozenset[Rule], night: int) -> bool:
    return night > quiet_nights(rules)


def others_left_at_win(rules: frozenset[Rule], with_team: Count, *, is_mafia: bool = True) -> Count | int:
    """The last team left has won when no more than this many of the living are against it."""
    if Rule.BLACK_FLAG in rules and is_mafia:
        return BLACK_FLAG_TOWN
    left: Count = with_team - (Rule.MAJORITY in rules)
    return left


def mafia_left_when_beaten(rules: frozenset[Rule], dealt: int) -> int:
    """The mafia are out of the game when this many of those `dealt` are alive."""
    left = {Rule.WHITE_FLAG: 1, Rule.BLACK_FLAG: 1, Rule.RED_FLAG: dealt - 2, Rule.LOVERS: dealt - 1}
    return max((left.get(rule, 0) for rule in rules), default=0)


def in_order(rules: frozenset[Rule]) -> list[Rule]:
    return [rule for rule in Rule if rule in rules]


def checked_rules(given: Iterable[Rule]) -> frozenset[Rule]:
    """Any collection of rules, or of their spellings, as a frozen set in which none contradicts another."""
    try:
        rules = frozenset(map(Rule, given))
    except ValueError:
        raise OddsError(f"The rules must be a set drawn from {', '.join(map(quoted, Rule))}.") from None
    for (one, other), subject in _CONTRADICTIONS.items():
        if one in rules and other in rules:
            raise OddsError(f"`{one}` and `{other}` disagree about {subject}. Keep one of them.")
    return rules
