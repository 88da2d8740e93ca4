"""Options that people type into a command's text: `4 2 fortune 1`, `7:2 chart:True`."""

import re
from collections.abc import Mapping
from typing import TypeVar

from gameodds import OddsError
from gameodds.errors import quoted

Value = TypeVar("Value")

_YES_OR_NO = {"": True, "true": True, "yes": True, "false": False, "no": False}


class Typed:
    """A command's text. Each option is taken out of it in turn, and `rest` is what remains.

    `given` is the value of the named option, or None. Where it differs from the text, the question is refused.
    """

    def __init__(self, text: str) -> None:
        self._text = text

    @property
    def rest(self) -> str:
        return self._text.strip(" ,\n")

    def number(self, name: str, given: int | None, *, unit: str = "") -> int | None:
        """`fortune 1` or `fortune:1`. `unit` is a pattern that may follow the number."""
        spelling = name.replace("_", "[-_ ]?")
        values = self._take(rf"{spelling} ?[:=]? ?(-?\d+(?:\.\d+)?)(?: ?(?:{unit}))?")
        if unreadable := [value for value in values if not re.fullmatch(r"-?\d{1,9}", value)]:
            wanted = "a whole number" if "." in unreadable[0] else "a smaller number"
            raise OddsError(f"`{name}` takes {wanted}, not {quoted(unreadable[0])}.")
        return agreed(name, *map(int, values), given)

    def flag(self, name: str, given: bool | None) -> bool:
        values = self._take(rf"{name}(?: ?[:=] ?(true|yes|false|no))?")
        return bool(agreed(name, *(_YES_OR_NO[value.lower()] for value in values), given))

    def choice(self, name: str, given: Value | None, spellings: Mapping[Value, str]) -> Value | None:
        """One of the keys of `spellings`, each of which has a pattern."""
        values = [
            value
            for value, spelling in spellings.items()
            if self._take(rf"(?:on |{name} ?[:=]? ?)?({spelling})(?: {name})?")
        ]
        return agreed(name, *values, given)

    def spell_out(self, shorthand: str, words: str) -> None:
        self._text = re.sub(shorthand, words, self._text, flags=re.IGNORECASE | re.ASCII)

    def _take(self, pattern: str) -> list[str]:
        option = re.compile(rf"(?:\bwith )?(?<![\w-])(?:--)?{pattern}(?!\w)", re.IGNORECASE | re.ASCII)
        values = option.findall(self._text)
        self._text = option.sub(" ", self._text)
        return values


def agreed(name: str, *mentions: Value | None) -> Value | None:
    """The one value that an option was given, however many times."""
    values = list(dict.fromkeys(value for value in mentions if value is not None))
    if len(values) > 1:
        first, second = (quoted(str(value)) for value in values[:2])
        raise OddsError(f"`{name}` is given as both {first} and {second}. Give it once.")
    return values[0] if values else None


def command_line(command: str, text: object = "", **options: object) -> str:
    """A question as it is typed in Discord. Options that are None or False are left out."""
    named = [f"{name}:{value}" for name, value in options.items() if value is not None and value is not False]
    return " ".join(filter(None, [f"/{command}", str(text), *named]))


def unless(value: Value, default: Value) -> Value | None:
    """None for a default, which keeps a command line short."""
    return None if value == default else value
