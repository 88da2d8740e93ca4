"""Reads the numbers of an endeavour as players type them: `4 2`, `4v2`, `four dice need two, +1 fortune`."""

import re
from typing import NamedTuple

from gameodds import OddsError
from gameodds.errors import quoted

_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_DICE = r"(?P<dice>\d{1,9})(?!\d)(?P<labelled> ?(?:dice|die|d6?(?!\d)))?"
_DEFENSE = r"(?P<defense>\d{1,9})(?!\d)"
_AGAINST = r"(?:-|(?:[ ,:/]|v|vs\.?|versus|against|need(?:s|ing)?|def|defen[cs]e){1,6})"
_FORTUNE = r"(?:(?P<joint>(?:[ ,+]|with|and){1,6})(?P<fortune>\d{1,9}) ?fortunes?(?: tokens?)?)?"
_ROLLS = [
    re.compile(pattern + _FORTUNE, re.ASCII)
    for pattern in [
        rf"{_DICE}(?:{_AGAINST}{_DEFENSE}(?: ?(?:def|defen[cs]e|blanks?|success(?:es)?))?)??",
        rf"def(?:en[cs]e)?[ :]*{_DEFENSE}(?:[ ,]|with){{1,4}}{_DICE}",
    ]
]


class Roll(NamedTuple):
    dice: int
    defense: int | None
    fortune: int | None


def read_roll(text: str) -> Roll:
    words = " ".join(str(_NUMBER_WORDS.index(word)) if word in _NUMBER_WORDS else word for word in text.lower().split())
    found = next(filter(None, (pattern.fullmatch(words) for pattern in _ROLLS)), None)
    if not found:
        numbers = re.findall(r"(?<![d\d])\d+", words)
        cause = "has a number too many" if len(numbers) > 2 else "isn't a roll I can read"
        raise OddsError(
            f"{quoted(text)} {cause}. Give dice, then defense, and any fortune or island (`normal`, `tahiti`, "
            "`macys`): `4 2`, or `4 2 fortune 1`."
        )
    if found["joint"] == " " and not found["defense"] and not found["labelled"]:
        raise OddsError(f"In {quoted(text)}, is {found['fortune']} the defense or the fortune? Try `4 2 fortune 1`.")
    defense, fortune = (int(found[name]) if found[name] else None for name in ("defense", "fortune"))
    return Roll(int(found["dice"]), defense, fortune)
