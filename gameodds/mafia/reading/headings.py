"""Finds the sides that head the parts of a list, and so are no players."""

from dataclasses import dataclass
from itertools import pairwise

from lark import Token

from gameodds.mafia.reading.counts import BREAK
from gameodds.mafia.reading.entries import OUTSIDERS, Entry
from gameodds.mafia.reading.tokens import words_among
from gameodds.mafia.reading.vocabulary import MEMBERS, Kind, Word, kind_of
from gameodds.mafia.roles import Side


@dataclass(frozen=True, slots=True)
class _Part:
    """The first mention of a side, and the tokens from there to that of the next side."""

    opening: list[Token]  # "Town", or "Town (7)".
    rest: list[Token]

    @property
    def team(self) -> Word:
        return words_among(self.opening)[0]

    @property
    def could_be_headed(self) -> bool:
        """Whether it lists anybody of its side."""
        has_members = any(self.team.side in (word.side, None) for word in words_among(self.rest))
        return has_members and self.rest[0].type not in ("COUNT_AFTER", "COLON", "_OPEN")

    @property
    def could_be_prefix(self) -> bool:
        """Whether it runs straight into a role, as "Town Cop" does."""
        return len(self.opening) == 1 and not self.team.is_plural and kind_of(self.rest[0]) not in (Kind.TEAM, None)

    @property
    def repeats_team(self) -> bool:
        """Whether the side's name comes again, other than in "Mafia Goon"."""
        pairs = pairwise([*self.rest, BREAK])
        return any(token.value is self.team and kind_of(after) is not Kind.PLAIN for token, after in pairs)

    @property
    def has_other_side(self) -> bool:
        members = [word for word in words_among(self.rest) if word.kind in MEMBERS and word.name != "vanilla"]
        return any(word.side is not self.team.side for word in members)

    @property
    def could_be_players(self) -> bool:
        """In "Town (7), Cop" the number is the side's size, but in "Town (5), Cop (1)" it counts plain members."""
        counts_like_the_rest = len(self.opening) > 1 and any(token.type.startswith("COUNT") for token in self.rest)
        return counts_like_the_rest or self.repeats_team


def with_colons_after_headings(tokens: list[Token]) -> list[Token]:
    """Mark the headings of a list that starts with one side and goes on to the other."""
    starts = _first_mentions(tokens)
    sides = {tokens[at].value.side for at in starts}
    if not {Side.TOWN, Side.MAFIA} <= sides or words_among(tokens[: starts[0]]):
        return tokens
    parts = [_part(tokens[start:end]) for start, end in pairwise([*starts, len(tokens)])]
    headed = [part for part in parts if part.could_be_headed]
    words = words_among(tokens)
    # If the townies go by another word, "Town" isn't one of them.
    names_townies = any(word.kind is Kind.PLAIN and word.side is Side.TOWN for word in words)
    if not names_townies and (headed != parts or any(part.could_be_players for part in parts)):
        return tokens
    if any(part.could_be_prefix for part in headed) and _are_prefixes(headed, names_townies):
        return tokens
    marked = tokens[: starts[0]]
    for part in parts:
        marked += [BREAK, *part.opening, Token("COLON", ":")] if part in headed else part.opening
        marked += part.rest
    return marked


def _are_prefixes(parts: list[_Part], names_townies: bool) -> bool:
    """Tell a list in the style of "Town Cop" from one whose headings lost their line breaks."""
    if any(part.rest[0].type == "BREAK" or part.repeats_team or part.has_other_side for part in parts):
        return True
    has_commas = any(token.type == "BREAK" for part in parts for token in part.rest)
    return all(part.could_be_prefix for part in parts) and (has_commas or not names_townies)


def _first_mentions(tokens: list[Token]) -> list[int]:
    """Where each side is first named. After "Mafia", "Werewolves" is a second team, but "Werewolf" is a card."""
    places: list[int] = []
    for at, (before, token) in enumerate(pairwise([BREAK, *tokens])):
        if token.type == "WORD" and kind_of(token) is Kind.TEAM and before.type != "COUNT":
            earlier = [tokens[place].value for place in places if tokens[place].value.side is token.value.side]
            is_second_team = token in ("wolves", "werewolves") and [word.name for word in earlier] == ["mafia"]
            if not earlier or is_second_team:
                places.append(at)
    return places


def _part(tokens: list[Token]) -> _Part:
    has_size = len(tokens) > 1 and tokens[1].type == "COUNT_AFTER" and tokens[1][0] in "(["
    length = 2 if has_size else 1
    return _Part(tokens[:length], tokens[length:])


def apply_headings(entries: list[Entry], notes: list[str]) -> None:
    """Put the roles under each heading on its side. One heading alone has no clear end, so it moves nobody."""
    _mark_sizes(entries)
    has_both_sides = {Side.TOWN, Side.MAFIA} <= {entry.side for entry in entries if entry.is_heading}
    heading: Word | None = None
    for entry in entries:
        if entry.is_heading:
            heading = entry.written_side
        elif heading and _can_move(entry, heading):
            if has_both_sides:
                entry.tag = heading
            elif heading.side is Side.MAFIA and entry.side is Side.TOWN:
                notes.append(f"The {entry} is read as town. `{heading.name} {entry}` would change that.")
                heading = None  # One note is enough.
        elif heading and not has_both_sides and entry.side is not heading.side:
            heading = None


def _mark_sizes(entries: list[Entry]) -> None:
    """Above more villagers, "Villagers (7)" is a heading too."""
    for side in (Side.TOWN, Side.MAFIA):
        members = [entry for entry in entries if entry.side is side and not (entry.is_role or entry.status)]
        first = members[0] if len(members) > 1 else None
        if first and first.is_plural and first.count and first.count.text.startswith("("):
            first.is_heading = True


def _can_move(entry: Entry, heading: Word) -> bool:
    written = entry.written_side
    is_rivals_goon = str(entry) == "goon" and not entry.tag and heading.side not in (Side.TOWN, None)
    return entry.side not in (*OUTSIDERS, None) and (not written or is_rivals_goon)
