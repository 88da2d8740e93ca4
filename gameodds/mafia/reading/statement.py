"""All that a text says, not yet checked for agreement."""

import re
from dataclasses import dataclass, field

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.counts import Count, numbers_in
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.tokens import words_among
from gameodds.mafia.reading.vocabulary import Kind, Word, kind_of
from gameodds.mafia.rules import Rule


@dataclass(slots=True)
class Statement:
    text: str
    tokens: list[Token]
    ratio: list[int]  # Town's size first. It is empty if the text has none.
    total: Count | None
    rules: set[Rule]
    notes: list[str]
    entries: list[Entry] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def texts(self, terminal: str) -> list[str]:
        return [str(token) for token in self.tokens if token.type == terminal]

    @property
    def words(self) -> list[Word]:
        return words_among(self.tokens)

    @property
    def all_entries(self) -> list[Entry]:
        return self.entries + [entry for choice in self.choices for entry in choice.entries]

    @property
    def has_teams_versus(self) -> bool:
        """As in "7 town v 2 mafia", which is a ratio in all but its order."""
        kinds = [kind_of(token) or token.type for token in self.tokens]
        versus = ["COUNT", Kind.TEAM, "VERSUS", "COUNT", Kind.TEAM]
        return any(kinds[at - 2 : at + 3] == versus for at, kind in enumerate(kinds) if kind == "VERSUS")

    @property
    def is_position(self) -> bool:
        """Whether it tells of a game under way."""
        says_alive = re.search(r"\b(?:alive|left|living)\b", self.text)
        return bool(says_alive or self.texts("PHASE") or Kind.STATUS in map(kind_of, self.tokens))

    def players(self) -> int | None:
        """The one number of players, if the text gives a total."""
        if self.total and self.total.fewest != self.total.most:
            raise self.range_of_sizes(self.total.text, unit="p")
        return self.total.most if self.total else None

    def range_of_sizes(self, typed: str, unit: str = "") -> OddsError:
        error = OddsError(f"{quoted(typed)} is a range of sizes, which has no single answer. Ask about each size.")
        return error.suggesting(*(self.text.replace(typed, f"{size}{unit}", 1) for size in numbers_in(typed)))
