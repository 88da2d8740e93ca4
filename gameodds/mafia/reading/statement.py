"""All that a text says, not yet checked for agreement."""

import re
from dataclasses import dataclass, field

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import numbers_in
from gameodds.mafia.reading.tokens import kind_of, words_among
from gameodds.mafia.reading.vocabulary import Kind, Word
from gameodds.mafia.rules import Rule


@dataclass(slots=True)
class Statement:
    text: str
    tokens: list[Token]
    entries: list[Entry] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    facts: dict[str, list[str]] = field(default_factory=dict)  # The text of each token that stands alone, by terminal.
    rules: set[Rule] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[Word]:
        return words_among(self.tokens)

    @property
    def all_entries(self) -> list[Entry]:
        return self.entries + [entry for choice in self.choices for entry in choice.entries]

    @property
    def has_ratio(self) -> bool:
        return "RATIO" in self.facts or "SHARE" in self.facts

    @property
    def has_teams_versus(self) -> bool:
        """As in "7 town v 2 mafia", which is a ratio in all but its order."""
        around = (self.tokens[at - 2 : at + 3] for at, token in enumerate(self.tokens) if token.type == "VERSUS")
        kinds = ([kind_of(token) or token.type for token in five] for five in around)
        return any(five == ["COUNT", Kind.TEAM, "VERSUS", "COUNT", Kind.TEAM] for five in kinds)

    @property
    def is_position(self) -> bool:
        """Whether it tells of a game under way."""
        says_alive = re.search(r"\b(?:alive|left|living)\b", self.text)
        return bool(says_alive or "PHASE" in self.facts or any(entry.status for entry in self.entries))

    def only(self, terminal: str, what: str) -> str | None:
        """The one thing that the text says with this terminal."""
        texts = self.facts.get(terminal, [])
        is_count = terminal in ("RATIO", "SHARE", "TOTAL")  # Then "7:2" and "2v7" say the same.
        different = list({str(sorted(numbers_in(text)) if is_count else text): text for text in texts}.values())
        if len(different) > 1:
            raise OddsError(
                f"That has two different {what}: {quoted(different[0])} and {quoted(different[1])}. Keep one."
            )
        return next(iter(different), None)
