"""Finds a named setup in a text."""

import re
from collections.abc import Callable

from gameodds.errors import OddsError, listed, quoted
from gameodds.mafia.named import NAMED_SETUPS, NAMES
from gameodds.mafia.reading.markup import plain_text
from gameodds.mafia.reading.tokens import looked_up
from gameodds.mafia.reading.vocabulary import Kind, kind_of

_OTHER_NAMES = r"c9(?=\+\+)|matrix ?\d+|2d3|f11|jk9|(?:pie )?e7|(?:cop|vig|joat)\d+(?:er)?(?=$|[,\n])"
_ADDED_ROLES = re.compile(r"\{[^{}]*\}|\b[01]-\d+|vengeful townie")  # These only look like a head count.


def _pattern(name: str) -> str:
    """Spaces are free, but "cop 9" counts cops: that setup is "cop9" or "cop 9er"."""
    if role := re.fullmatch(r"(cop|vig|joat)(\d+)", name):
        return rf"{role[1]}(?:{role[2]}(?:er)?| {role[2]}er)"
    if name == "c9":
        return r"c9(?!\+\+)"
    if name == "vengeful":  # Anywhere else it is a role.
        return r"^ ?vengeful(?: mafia)?(?=$|[,\n]| no | approx)"
    return re.sub(r"(?<=matrix)|(?<=new)", " ?", name)


_NAME = re.compile(rf"\b(?:{'|'.join(f'({_pattern(name.lower())})' for name in NAMES)}|{_OTHER_NAMES})\b")


def find_name(text: str) -> tuple[str | None, str]:
    """The setup that the text names, and the rest of the text. Above a list of its own, a name is only a title."""
    found = _NAME.search(text)
    if not found:
        return None, text
    name = NAMES[found.lastindex - 1] if found.lastindex else None
    rest = f"{text[: found.start()]}, {text[found.end() :]}"
    for token in looked_up(_ADDED_ROLES.sub("", rest)):
        if token.type in ("RATIO", "SHARE") or kind_of(token) is Kind.PLAIN:
            return None, text if name == "Vengeful" else rest
    if name is None or _NAME.search(rest):
        raise OddsError(f"I can't look up {quoted(text)}. List its roles, or name one of {listed(NAMES, 'and')}.")
    return name, rest


def with_name(text: str, name: str, printed: Callable[[str], str]) -> str:
    """A semi-open setup's text, with its name in place of the parts that the name stands for."""
    teams, _, choices = printed(NAMED_SETUPS[name]).partition(", ")
    if not (text.startswith(teams) and choices and choices in text):
        return text
    rest = [part.strip(" ,") for part in text.removeprefix(teams).split(choices, 1)]
    shorter = ", ".join(filter(None, [name, *rest]))
    return shorter if find_name(plain_text(shorter))[0] else text  # A rival's goon would make the name a title.
