"""Reads a setup, or one role of it, from the way that people write it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gameodds.errors import OddsError, listed, quoted, require_between
from gameodds.mafia.named import NAMED_SETUPS
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.markup import without_markup
from gameodds.mafia.reading.refusals import describe_unknown, outside_the_model, slips, unknown_words
from gameodds.mafia.reading.resolving import Resolver, matching
from gameodds.mafia.reading.sides import role_of
from gameodds.mafia.reading.statement import Statement, read_statement
from gameodds.mafia.reading.tokens import looked_up
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import SemiOpenSetup, Setup
from gameodds.mafia.words import MAFIA_WORDS, Words

MAX_GAMES = 10_000
_MAX_LABELLED_LENGTH = 80
_EXAMPLES = "Try `7:2`, `9 players, 2 mafia` or `2 goons, cop, doc, 5 VT`."
_LOVERS_RULE = (
    "`lovers` is the variant with no nights, in which town wins on its first mafia elimination. `2 lovers` is the role."
)
_NAMES = {without_markup(name).replace(" ", ""): name for name in NAMED_SETUPS}
_NAME = re.compile(
    r"\b(?:matrix ?6|new ?d3|2of4|c9|friends (?:and )?enemies|polygamist|^ ?vengeful(?= mafia$|$|,| ?n0| no | approx)"
    r"|(cop|vig|joat)(?:\d+| \d+(?=er\b)))(?:er)?\b"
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
            if len(labelled) <= _MAX_LABELLED_LENGTH:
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
    except OddsError as error:
        if "\n" in text and isinstance(error, UnreadableError | UnmodelledRoleError):
            with suppress(OddsError):  # On a phone, a line break may stand for a space.
                return _read(" ".join(text.split()))
        raise _explained(error, text) from None


def _read(text: str) -> ParsedSetup:
    name, rest = _named_setup(text)
    statement = read_statement(f"{without_markup(NAMED_SETUPS[name])}, {rest}" if name else rest)
    resolver = Resolver.of(statement)
    unknown = unknown_words([word for entry in statement.all_entries for word in entry.words] + statement.words)
    outside = outside_the_model(statement)
    try:
        if any(len(numbers_in(total)) > 1 for total in statement.facts.get("TOTAL", [])):
            raise UnreadableError("A range of players has no single answer. Ask about each size.")
        setup = resolver.setup()
    except OddsError:
        if outside:
            raise UnreadableError(" ".join(outside)) from None
        raise
    if name and isinstance(setup, SemiOpenSetup):
        setup = replace(setup, text=_shortened(setup.text, name))
    notes = statement.notes + [_LOVERS_RULE] * (Rule.LOVERS in statement.rules)
    if unknown:
        notes.insert(0, f"An approximation, which leaves out {listed(list(map(quoted, unknown[:6])), 'and')}.")
    says_approx = "APPROX" in statement.facts
    parsed = ParsedSetup(
        setup,
        tuple(dict.fromkeys(notes)),
        says_approx or bool(unknown),
        unknown,
        resolver.words,
        _record(statement),
        name,
        "DAY_START" in statement.facts,
    )
    if outside:
        sentences = [*outside, *([describe_unknown(unknown)] if unknown else [])]
        raise _OutsideError(f"{' '.join(sentences)} The nearest question is `{parsed}`.").suggesting(str(parsed))
    if unknown and not says_approx:
        raise UnmodelledRoleError(parsed)
    return parsed


class _OutsideError(OddsError):
    """It already names all that is wrong."""


def _explained(error: OddsError, text: str) -> OddsError:
    """The refusal to show. Words that we don't know come first, since they may be the cause of any other."""
    if isinstance(error, _OutsideError):
        return OddsError(str(error)).suggesting(*error.suggestions)
    unknown = error.roles if isinstance(error, UnmodelledRoleError) else unknown_in(_named_setup(text)[1])
    if not unknown:
        return OddsError(f"{error} {_EXAMPLES}") if isinstance(error, UnreadableError) else error
    meant = slips(text, unknown)
    hint = f" Did you mean {listed([f'`{each}`' for each in meant.values()], 'and')}?" if meant else ""
    mended = []
    for typed, correct in meant.items():
        text = re.sub(rf"\b{re.escape(typed)}\b", correct, text)
    for attempt in [text] * bool(meant) + text.split("\n", 1)[1:]:  # A first line may be a title.
        with suppress(OddsError):
            mended.append(str(_read(attempt)))
    if isinstance(error, UnmodelledRoleError):
        if mended and not meant:
            hint = f" If the first line is a title, try `{mended[0]}`."
        return UnmodelledRoleError(error.approximation, hint).suggesting(*mended[:1], *error.suggestions)
    advice = f"{error} {_EXAMPLES}" if "approx" in text or not mended else f"Try `{mended[0]}`."
    return OddsError(f"{describe_unknown(unknown)}{hint} {advice}").suggesting(*mended[:1])


def unknown_in(text: str) -> tuple[str, ...]:
    return unknown_words([token.value for token in looked_up(text) if isinstance(token.value, Word)])


def _named_setup(text: str) -> tuple[str | None, str]:
    """The setup that the text names, and the rest of the text. Above a list of its own, a name is only a title."""
    found = _NAME.search(text)
    name = found and _NAMES.get(re.sub(r" |er$", "", found[0]).replace("friendse", "friendsande"))
    if not found or not name:
        return None, text
    rest = f"{text[: found.start()]}, {text[found.end() :]}"
    tokens = looked_up(rest)
    counts_teams = any(token.type in ("RATIO", "SHARE") for token in tokens) or any(
        isinstance(token.value, Word) and token.value.kind is Kind.PLAIN for token in tokens
    )
    if counts_teams:
        return None, text if name == "Vengeful" else rest
    return name, rest


def _shortened(text: str, name: str) -> str:
    """A semi-open setup's text, with its name in place of the parts that the name stands for."""
    plain = str(_read(without_markup(NAMED_SETUPS[name])).setup)
    head, _, choices = plain.partition(", ")
    if head not in text or choices not in text:
        return text
    rest = [part.strip(" ,") for part in text.replace(head, "", 1).split(choices, 1)]
    return ", ".join(filter(None, [name, *rest]))


def _record(statement: Statement) -> Record | None:
    text = statement.only("RECORD", "records")
    if text is None:
        return None
    count, games = numbers_in(text)
    require_between("The number of games won or lost", count, 0, games)
    is_towns = any(name in text for name in ("town", "village"))
    return Record(count if is_towns != ("lost" in text) else games - count, games)


def parse_role(text: str, among: ParsedSetup | None = None) -> Role | Side:
    """Read one player's role: "goon", "mafia roleblocker", "seer". A plain player of town or mafia is his side.

    With `among`, a short name finds that setup's own role: "cop" finds its odd-night cop.
    """
    text = without_markup(text)
    if unknown := unknown_in(text):
        raise OddsError(describe_unknown(unknown))
    statement = read_statement(f"1x {re.sub('^ ?(?:(?:1x|1|an?|the) )+', '', text)}, 1x goon")
    entry = statement.entries[0]
    if len(statement.entries) != 2 or len(statement.facts) > 1 or entry.status or entry.side is None or not entry.noun:
        raise OddsError(f"{quoted(text)} isn't one role. Try `goon`, `townie` or `mafia roleblocker`.")
    words = among.words if among else MAFIA_WORDS
    if words.rival and entry.is_wolf and entry.side is Side.MAFIA:
        entry.tag = Word(words.rival, Kind.TAG, Side.SECOND_TEAM)
    role = role_of(entry, words)
    if role is None:
        return entry.side
    setups = [] if among is None else [among.setup] if isinstance(among.setup, Setup) else dict(among.setup.variants)
    return matching(role, [each for setup in setups for each in setup.roles], entry)
