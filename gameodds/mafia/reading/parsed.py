"""Reads a setup from the way that people write it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gameodds.errors import OddsError, listed, quoted
from gameodds.mafia.named import NAMED_SETUPS
from gameodds.mafia.reading.counts import numbers_in
from gameodds.mafia.reading.facts import Record, read_record
from gameodds.mafia.reading.gathering import read_statement
from gameodds.mafia.reading.grammar import UnreadableError
from gameodds.mafia.reading.markup import plain_text
from gameodds.mafia.reading.names import find_name, with_name
from gameodds.mafia.reading.prose import are_all_roles, are_all_talk
from gameodds.mafia.reading.refusals import (
    describe_unknown,
    did_you_mean,
    outside_the_model,
    slips,
    unknown_among,
    unknown_in,
    with_outsiders_as_town,
    without_words,
)
from gameodds.mafia.reading.resolving import resolve
from gameodds.mafia.reading.sides import settle_sides
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tokens import looked_up
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import SemiOpenSetup, Setup
from gameodds.mafia.words import MAFIA_WORDS, MAX_SHORT_LENGTH, Words

_MAX_LEFT_OUT = 12  # A reply names them all.
_EXAMPLES = "Try `7:2`, `9 players, 2 mafia` or `2 goons, cop, doc, 5 VT`."
_LOVERS_RULE = (
    "`lovers` is the variant with no nights, in which town wins on its first mafia elimination. `2 lovers` is the role."
)


@dataclass(frozen=True, slots=True)
class ParsedSetup:
    """A setup, and how its text was read. `str()` of it is short text for the same question, in the same words."""

    setup: Setup | SemiOpenSetup
    notes: tuple[str, ...] = ()
    """Sentences for the writer, on anything that wasn't taken at face value."""
    is_approximate: bool = False
    unmodelled: tuple[str, ...] = ()
    """The words that the approximation leaves out. A role among them counts as a plain member of its side."""
    words: Words = field(default=MAFIA_WORDS, compare=False, repr=False)
    record: Record | None = None
    name: str | None = field(default=None, compare=False)
    """The named setup that was asked for, if any."""
    says_day_start: bool = field(default=False, compare=False, repr=False)

    def __str__(self) -> str:
        parts = [self.words.short(self.setup)]
        if self.says_day_start and self.words.is_werewolf and Rule.NIGHT_START not in parts[0]:
            parts.append("day start")
        text = ", ".join(parts + ([str(self.record)] if self.record else []))
        if not self.is_approximate:
            return text
        labelled = ", ".join([text, *self.unmodelled]) + " approx"
        with suppress(OddsError):  # The roles may not fit a setup that has been swapped for a smaller one.
            if len(labelled) <= MAX_SHORT_LENGTH:
                reread = parse_setup(labelled)
                if (reread.setup, set(reread.unmodelled)) == (self.setup, set(self.unmodelled)):
                    return labelled
        return f"{text} approx"


class UnmodelledRoleError(OddsError):
    """A setup has roles that the model lacks. `approximation` counts them as plain members of their teams."""

    def __init__(self, approximation: ParsedSetup, hint: str = "") -> None:
        super().__init__(approximation, hint)  # As its arguments, so that the error can be pickled.
        self.approximation = approximation
        self.roles = approximation.unmodelled
        self.suggestions = (str(approximation),)

    def __str__(self) -> str:
        them = "it" if len(self.roles) == 1 else "them"
        advice = f"For an approximation without {them}, try `{self.suggestions[-1]}`."
        return f"{describe_unknown(self.roles)}{self.args[1]} {advice}"


def parse_setup(text: str) -> ParsedSetup:
    """Read a ratio, a total, a role list or a named setup, with any roles and rules: `7:2`, `9p, 2 goons, cop, doc`.

    Raises `UnmodelledRoleError` for a role outside the model, unless the text says `approx`,
    and `OddsError` for anything else that can't be read.
    """
    text = plain_text(text)
    try:
        return _read(text)
    except _OutsideError as error:
        raise OddsError(str(error)).suggesting(*error.suggestions) from None
    except OddsError as error:
        if "\n" in text and isinstance(error, UnreadableError | UnmodelledRoleError):
            with suppress(OddsError):  # On a phone, a line break may stand for a space.
                return _read(plain_text(" ".join(text.split())))
        raise _explained(error, text) from None


class _OutsideError(OddsError):
    """The game has something that the model lacks, and that `approx` can't stand in for."""


def _read(text: str) -> ParsedSetup:
    name, rest = find_name(text)
    statement = read_statement(f"{plain_text(NAMED_SETUPS[name])}, {rest}" if name else rest)
    words = settle_sides(statement)
    if reasons := outside_the_model(statement):
        message = " ".join([*reasons, describe_unknown(unknown_in(rest))]).strip()
        try:
            nearest = str(_parsed(with_outsiders_as_town(statement), words, name))
        except OddsError:
            raise _OutsideError(message) from None
        raise _OutsideError(f"{message} The nearest question is `{nearest}`.").suggesting(nearest)
    parsed = _parsed(statement, words, name)
    if parsed.unmodelled and not statement.texts("APPROX"):
        raise UnmodelledRoleError(parsed)
    return parsed


def _parsed(statement: Statement, words: Words, name: str | None) -> ParsedSetup:
    unknown = unknown_among([word for entry in statement.all_entries for word in entry.words] + statement.words)
    if unknown:
        if len(unknown) > _MAX_LEFT_OUT or not are_all_roles(looked_up(statement.text)):
            raise UnreadableError("`approx` leaves out only a few roles, each in words and between commas.")
        statement.notes.insert(0, f"An approximation, which leaves out {listed(list(map(quoted, unknown)), 'and')}.")
    setup = resolve(statement, words)
    if name and isinstance(setup, SemiOpenSetup):
        setup = replace(setup, text=with_name(setup.text, name, lambda named: str(parse_setup(named))))
    if Rule.LOVERS in statement.rules:
        statement.notes.append(_LOVERS_RULE)
    return ParsedSetup(
        setup,
        notes=tuple(dict.fromkeys(statement.notes)),
        is_approximate=bool(unknown or statement.texts("APPROX")),
        unmodelled=unknown,
        words=words,
        record=read_record(statement.tokens),
        name=name,
        says_day_start=bool(statement.texts("DAY_START")),
    )


def _explained(error: OddsError, text: str) -> OddsError:
    """The refusal to show. Words that we don't know come first, since they may be the cause of any other."""
    unknown = error.roles if isinstance(error, UnmodelledRoleError) else unknown_in(find_name(text)[1])
    if not unknown:
        message = f"{error} {_EXAMPLES}" if isinstance(error, UnreadableError) else str(error)
        return OddsError(message).suggesting(*_readable(error.suggestions))
    hint, suggestions = _mending(text, unknown, error.suggestions)
    if isinstance(error, UnmodelledRoleError):
        return UnmodelledRoleError(error.approximation, hint).suggesting(*suggestions, *error.suggestions)
    if not suggestions:
        hint += f" {error}" if "approx" in text else f" {_EXAMPLES}"
    return OddsError(describe_unknown(unknown) + hint).suggesting(*suggestions)


def _mending(text: str, unknown: tuple[str, ...], offered: tuple[str, ...]) -> tuple[str, list[str]]:
    """A hint on what may have been meant, and the question that it leads to."""
    if meant := slips(text, unknown):
        for typed, correct in meant.items():
            text = re.sub(rf"\b{re.escape(typed)}\b", correct, text)
        return did_you_mean(meant), _readable([text])
    title, _, below = text.partition("\n")
    if not numbers_in(title) and (found := _readable([below])):
        return f" If the first line is a title, try `{found[0]}`.", found
    found = _readable([without_words(text, unknown)]) if are_all_talk(looked_up(text)) else []
    if found and not any(each.startswith(found[0].removesuffix(" approx")) for each in offered):
        return f" If that is no part of the game, try `{found[0]}`.", found
    return "", []


def _readable(texts: Iterable[str]) -> list[str]:
    """The short form of each of these that can be read."""
    found = []
    for text in texts:
        with suppress(OddsError):
            found.append(str(_read(plain_text(text))))
    return found
