"""Reads a setup from the way that people write it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gameodds.errors import OddsError, listed, quoted, require_between
from gameodds.mafia.named import NAMED_SETUPS
from gameodds.mafia.reading.gathering import read_statement
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.markup import without_markup
from gameodds.mafia.reading.names import find_name, with_name
from gameodds.mafia.reading.prose import are_all_roles
from gameodds.mafia.reading.refusals import (
    describe_unknown,
    did_you_mean,
    outside_the_model,
    slips,
    unknown_among,
    unknown_in,
)
from gameodds.mafia.reading.resolving import resolve
from gameodds.mafia.reading.sides import settle_sides
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tokens import looked_up
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import SemiOpenSetup, Setup
from gameodds.mafia.words import MAFIA_WORDS, MAX_SHORT_LENGTH, Words

MAX_GAMES = 10_000
_MAX_LEFT_OUT = 12  # A reply names them all.
_EXAMPLES = "Try `7:2`, `9 players, 2 mafia` or `2 goons, cop, doc, 5 VT`."
_LOVERS_RULE = (
    "`lovers` is the variant with no nights, in which town wins on its first mafia elimination. `2 lovers` is the role."
)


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
    text = without_markup(text)
    try:
        return _read(text)
    except (UnreadableError, UnmodelledRoleError) as error:
        if "\n" in text:
            with suppress(OddsError):  # On a phone, a line break may stand for a space.
                return _read(" ".join(text.split()))
        raise _explained(error, text) from None
    except OddsError as error:
        raise _explained(error, text) from None


def _read(text: str) -> ParsedSetup:
    name, rest = find_name(text)
    statement = read_statement(f"{without_markup(NAMED_SETUPS[name])}, {rest}" if name else rest)
    words = settle_sides(statement)
    unknown = unknown_among([word for entry in statement.all_entries for word in entry.words] + statement.words)
    outside = outside_the_model(statement)
    if outside and (not statement.has_ratio or "TOTAL" in statement.facts):
        _seat_with_town(statement)
    try:
        if unknown and (len(unknown) > _MAX_LEFT_OUT or not are_all_roles(looked_up(rest))):
            raise UnreadableError("`approx` leaves out only a few roles, each in words and between commas.")
        setup = resolve(statement, words)
    except OddsError:
        if outside:
            raise _OutsideError(" ".join(outside)) from None
        raise
    if name and isinstance(setup, SemiOpenSetup):
        setup = replace(setup, text=with_name(setup.text, name, lambda named: str(parse_setup(named))))
    notes = statement.notes + [_LOVERS_RULE] * (Rule.LOVERS in statement.rules)
    if unknown:
        notes.insert(0, f"An approximation, which leaves out {listed(list(map(quoted, unknown)), 'and')}.")
    says_approx, says_day_start = "APPROX" in statement.facts, "DAY_START" in statement.facts
    notes = list(dict.fromkeys(notes))
    record = _record(statement)
    parsed = ParsedSetup(
        setup, tuple(notes), says_approx or bool(unknown), unknown, words, record, name, says_day_start
    )
    if outside:
        raise _OutsideError(" ".join(outside)).suggesting(str(parsed))
    if unknown and not says_approx:
        raise UnmodelledRoleError(parsed)
    return parsed


def _seat_with_town(statement: Statement) -> None:
    """Keep the size of the table in the nearest question: a player of a side that the model lacks is a townie."""
    for entry in statement.entries:
        if entry.side is None and not entry.is_heading:
            entry.words, entry.tag = [Word(str(entry), Kind.SLOT)], None


class _OutsideError(OddsError):
    """The game has something that the model lacks, and that `approx` can't stand in for."""


def _explained(error: OddsError, text: str) -> OddsError:
    """The refusal to show. Words that we don't know come first, since they may be the cause of any other."""
    unknown = error.roles if isinstance(error, UnmodelledRoleError) else unknown_in(find_name(text)[1])
    if isinstance(error, _OutsideError):
        nearest = [f"The nearest question is `{each}`." for each in error.suggestions]
        sentences = filter(None, [str(error), describe_unknown(unknown), *nearest])
        return OddsError(" ".join(sentences)).suggesting(*error.suggestions)
    if not unknown:
        message = f"{error} {_EXAMPLES}" if isinstance(error, UnreadableError) else str(error)
        return OddsError(message).suggesting(*_readable(error.suggestions))

    meant = slips(text, unknown)
    hint, mended = did_you_mean(meant), text
    for typed, correct in meant.items():
        mended = re.sub(rf"\b{re.escape(typed)}\b", correct, mended)
    title, _, below = text.partition("\n")
    suggestions = _readable([mended] if meant else [] if numbers_in(title) or not below else [below])
    if suggestions and not meant:
        hint = f" If the first line is a title, try `{suggestions[0]}`."
    if isinstance(error, UnmodelledRoleError):
        return UnmodelledRoleError(error.approximation, hint).suggesting(*suggestions, *error.suggestions)
    advice = error if "approx" in text else _EXAMPLES
    return OddsError(f"{describe_unknown(unknown)}{hint} {advice}").suggesting(*suggestions)


def _readable(texts: Iterable[str]) -> list[str]:
    """The short form of each of these that can be read."""
    found = []
    for text in texts:
        with suppress(OddsError):
            found.append(str(_read(without_markup(text))))
    return found


def _record(statement: Statement) -> Record | None:
    text = statement.only("RECORD", "records")
    if text is None:
        return None
    first, second = numbers_in(text)
    games = second if re.search(r"\d.*(?: of | in |/)", text) else first + second
    require_between("The number of games won or lost", first, 0, games)
    opening = text.partition(str(first))[0]
    is_towns = bool(re.search("mafia|scum|wolves", opening)) == ("lost" in opening)
    return Record(first if is_towns else games - first, games)
