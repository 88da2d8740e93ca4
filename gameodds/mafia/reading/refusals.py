"""Names what couldn't be read, or is outside the model."""

import re
from difflib import get_close_matches

from gameodds.errors import listed, quoted
from gameodds.grammar import naming
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tokens import looked_up, words_among
from gameodds.mafia.reading.vocabulary import OUTSIDE, RULES, WORDS, Kind, Word

_SHORTEST_SLIP = 4
_MAX_SLIPS = 4
_MAX_NAMED = 8


def unknown_in(text: str) -> tuple[str, ...]:
    return unknown_among(words_among(looked_up(text)))


def unknown_among(words: list[Word]) -> tuple[str, ...]:
    """The roles and modifiers that the model lacks, and the words that mean nothing to us."""
    lacking = (word for word in words if word.kind in (Kind.UNKNOWN, Kind.MODIFIER) and word.side)
    return tuple(dict.fromkeys(word.name for word in lacking))


def without_words(text: str, names: tuple[str, ...]) -> str:
    """The text without those of these words that mean nothing to us."""
    strange = "|".join(re.escape(name) for name in names if name not in WORDS)
    return re.sub(rf"(?<![a-z])(?:{strange})(?![a-z])", " ", text) if strange else text


def describe_unknown(names: tuple[str, ...]) -> str:
    lacking = [quoted(name) for name in names if name in WORDS]
    strange = [name for name in names if name not in WORDS]
    sentences = [naming(strange)] if strange else []
    return " ".join(sentences + ([f"The model has no {listed(lacking, 'or')}."] if lacking else []))


def outside_the_model(statement: Statement) -> list[str]:
    """A sentence for each kind of thing that no `approx` can stand in for."""
    phrases = dict.fromkeys(statement.texts("OUTSIDE"))
    reasons = [f"{quoted(each)} {why}." for each in phrases for why in OUTSIDE if re.fullmatch(OUTSIDE[why], each)]
    entries = [entry for entry in statement.all_entries if not entry.is_heading and any(entry.counts)]
    slots = [entry for entry in entries if entry.has(Kind.SLOT)]
    if slots:
        reasons.append(f"The model has no random slot such as {_named(slots)}: name the roles, as in `cop or doc`.")
    if others := [entry for entry in entries if entry.side is None and not entry.has(Kind.SLOT)]:
        reasons.append(f"The model has no {_named(others)}: nobody in it changes sides or has another way to win.")
    return reasons


def with_outsiders_as_town(statement: Statement) -> Statement:
    """Keep the size of the table in the nearest question: a player of a side that the model lacks is a townie."""
    if statement.total or not statement.ratio:
        for entry in statement.entries:
            if entry.side is None and not entry.is_heading:
                entry.words, entry.tag = [Word(str(entry), Kind.SLOT)], None
    return statement


def _named(entries: list[Entry]) -> str:
    return listed([quoted(name) for name in dict.fromkeys(map(str, entries))][:_MAX_NAMED], "or")


def did_you_mean(meant: dict[str, str]) -> str:
    return f" Did you mean {listed([f'`{each}`' for each in meant.values()], 'and')}?" if meant else ""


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
