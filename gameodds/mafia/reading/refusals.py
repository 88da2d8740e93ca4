"""Names what couldn't be read, or is outside the model, and finds the nearest text that would work."""

import re
from difflib import get_close_matches
from typing import TypeVar

from gameodds.errors import listed, quoted
from gameodds.grammar import naming
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import OUTSIDE, RULES, WORDS, Kind, Word

_SHORTEST_SLIP = 4
_MAX_SLIPS = 4
_T = TypeVar("_T")


def unknown_words(words: list[Word]) -> tuple[str, ...]:
    """The roles and modifiers that the model lacks, and the words that mean nothing to us."""
    lacking = (word for word in words if word.kind in (Kind.UNKNOWN, Kind.MODIFIER) and word.side)
    return tuple(dict.fromkeys(word.name for word in lacking))


def describe_unknown(names: tuple[str, ...]) -> str:
    lacking = [quoted(name) for name in names if name in WORDS]
    strange = [name for name in names if name not in WORDS]
    sentences = [naming(strange)] if strange else []
    return " ".join(sentences + ([f"The model has no {listed(lacking, 'or')}."] if lacking else []))


def outside_the_model(statement: Statement) -> list[str]:
    """A sentence for each thing that no `approx` can stand in for."""
    reasons = [f"{quoted(phrase)} {OUTSIDE[phrase]}." for phrase in statement.facts.get("OUTSIDE", [])]
    for entry in statement.all_entries:
        if entry.is_heading or (entry.count and not entry.count.most):
            continue
        if entry.has(Kind.SLOT):
            reasons.append(f"{quoted(str(entry))} is a random slot: name the roles that can fill it.")
        elif entry.side is None:
            reasons.append(f"{quoted(str(entry))} changes sides or wins in a way that the model lacks.")
    return list(dict.fromkeys(reasons))[:_MAX_SLIPS]


def slips(text: str, names: tuple[str, ...]) -> dict[str, str]:
    """What was typed and what may have been meant. The slip may be in either half of a phrase: "whit flag"."""
    found = {}
    for name in [name for name in names if name not in WORDS][:_MAX_SLIPS]:
        word = re.escape(name)
        pairs = [
            pair[0] for pattern in (rf"\b{word} [a-z]+", rf"\b[a-z]+ {word}\b") if (pair := re.search(pattern, text))
        ]
        for typed in [*pairs, name]:
            if meant := _respelled(typed):
                found[typed] = meant
                break
    return found


def _respelled(typed: str) -> str | None:
    """The known phrase of which this is a slip: it starts alike, and has as many words and nearly as many letters."""
    if len(typed) < _SHORTEST_SLIP:
        return None
    alike = [
        known
        for known in (*WORDS, *RULES)
        if known[0] == typed[0] and known.count(" ") == typed.count(" ") and abs(len(known) - len(typed)) <= 1
    ]
    return next(iter(get_close_matches(typed, alike, n=1, cutoff=0.88 if " " in typed else 0.8)), None)
