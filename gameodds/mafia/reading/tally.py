"""Adds up what a list says about one team."""

from dataclasses import dataclass
from fractions import Fraction

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import UnreadableError
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import Kind
from gameodds.mafia.roles import Side


@dataclass(slots=True)
class Tally:
    """What a list says about one team. None is a count that it doesn't give."""

    team: Side
    roles: int = 0
    plain: int | None = None  # "5 VT", "goon"
    loose: int | None = None  # "7 town", "2 scum": the whole team, or else its plain members.
    declared: int | None = None  # "Town (7):"
    added: int = 0  # "cop+"
    is_open: bool = False  # "townies", with no number
    includes_roles: bool = False  # The text says "with" or "town v mafia".
    says_including: bool = False

    @property
    def listed(self) -> int:
        """The team's size if the list names everybody once."""
        return self.roles + (self.plain or 0) + (self.loose or 0)

    @property
    def stated(self) -> int | None:
        """The team's size if its roles are among those that "7 town" counts."""
        if self.declared is not None:
            return self.declared
        if self.loose is not None and self.loose >= self.roles + (self.plain or 0):
            return self.loose
        return None if self.plain is None and self.loose is None else self.listed

    @property
    def size_in_list(self) -> int:
        """The team's size where there is no ratio and no total."""
        if self.declared is not None:
            return self.declared
        is_whole_team = self.includes_roles or (self.plain is not None and self.loose == self.roles + self.plain > 1)
        size = (self.stated if is_whole_team else None) or self.listed
        if self.is_open or not size:
            raise UnreadableError(f"Say how many {self.team} there are.")
        return size

    def require_fits(self, size: int) -> None:
        counts_plain_members = self.plain is not None or self.loose is not None
        if self.roles > size or (counts_plain_members and size not in (self.listed, self.loose)):
            raise OddsError(
                f"That lists {self.listed:,} {self.team}, but its head count leaves room for {size:,}. "
                "Make them agree, or give only the roles, as in `7:2 cop doc`."
            )
        if self.declared not in (None, size):
            raise OddsError(f"That says both {self.declared:,} and {size:,} {self.team}. Keep one count.")

    def notes(self, size: int, *, is_position: bool) -> list[str]:
        """Whether "2 mafia" was taken to include the mafia's roles."""
        count = self.loose or (self.plain if self.includes_roles else None)
        if not (count and self.roles) or self.declared is not None or self.says_including:
            return []
        members, plain = ("townies", "VT") if self.team is Side.TOWN else ("mafia", "goon")
        opening = f"The {self.team} roles are counted"
        if size == self.listed:
            return [f"{opening} on top of the {members}, making {size:,}. A ratio would include them."]
        if (self.loose and self.plain) or is_position:
            return []
        return [f"{opening} among the {count:,} {self.team}. `{count}x {plain}` would put them on top."]


def tally(team: Side, statement: Statement, *, is_werewolf: bool) -> Tally:
    """Add up one team. In a semi-open list that is its fullest variant, since plain members fill up the others."""
    found = Tally(team, says_including=_says_including(team, statement))
    found.includes_roles = (
        found.says_including
        or statement.has_teams_versus
        or any(entry.joint == "WITH" for entry in statement.entries[1:])
        or (team is Side.TOWN and statement.is_position)
    )
    choices = [choice for choice in statement.choices if choice.team(has_ratio=bool(statement.ratio)) is team]
    found.roles = sum(choice.most_players for choice in choices)
    spare = found.roles - sum(choice.fewest_roles for choice in choices)

    members = [entry for entry in statement.entries if entry.team is team and not entry.is_heading]
    _require_clear_players(members)
    for heading in statement.entries:
        if heading.is_heading and heading.team is team and heading.count:
            found.declared = heading.players
    # "2 wolves" leaves out a minion, where "2 mafia" may count a traitor.
    allies_are_added = is_werewolf and not (statement.ratio or found.includes_roles or found.declared)
    # In "5 villagers, 2 wolves, seer claimed" the seer is one of the five. He wouldn't be one of "5 VT".
    have_only_claimed = {bool(entry.status) for entry in members if entry.is_role} == {True}
    for entry in members:
        if entry.is_added or (entry.side is Side.ALLY and allies_are_added):
            found.added += entry.players
        elif entry.is_role or entry.side is Side.ALLY:
            found.roles += entry.players
        elif entry.is_plural and not entry.count:
            found.is_open = True
        elif entry.count and (entry.is_team or found.says_including or (have_only_claimed and str(entry) != "vt")):
            found.loose = (found.loose or 0) + _fewest(entry, spare, statement)
        else:
            found.plain = (found.plain or 0) + _fewest(entry, spare, statement)
    return found


def _says_including(team: Side, statement: Statement) -> bool:
    """Whether even "7 villagers" counts the team's roles: not if they are listed apart from the word "including"."""
    entries = statement.entries
    if not statement.texts("INCLUDING"):
        return False
    marks = [at for at, entry in enumerate(entries) if entry.joint == "INCLUDING"] or [0]
    places = [at for at, entry in enumerate(entries) if entry.team is team]
    is_listed_first = all(at < marks[0] for at in places) and any(entries[at].is_role for at in places)
    townies = [at for at in places if team is Side.TOWN and entries[at].has(Kind.PLAIN)]
    is_listed_last = bool(townies) and 0 < marks[-1] < townies[0]  # "2 goons including a godfather, cop, 6 VT"
    return not (is_listed_first or is_listed_last)


def _require_clear_players(members: list[Entry]) -> None:
    """A bare "Town" is a player in "Town, Town, Mafia", but not beside "5 VT"."""
    plain = [entry for entry in members if not (entry.is_role or entry.side is Side.ALLY)]
    bare = [entry for entry in plain if entry.is_team and not entry.count]
    singular = [entry for entry in bare if not (entry.is_plural or entry.is_added)]
    counted = [entry for entry in plain if entry.is_team and entry.number and not (entry.is_added or entry.status)]
    if len(counted) > 1 and sum(entry.players for entry in counted) > len(counted):
        raise OddsError(f"That counts the {counted[0].team} twice. Give one number for them.")
    if singular and len(bare) < len(plain):
        raise OddsError(
            f"I can't tell whether `{singular[0]}` is a player, a heading or a role's team. "
            f"Write `1 {singular[0]}`, `Town: cop, 6 VT, Mafia: 2 goons` or `Cop (Town)`."
        )


def _fewest(members: Entry, spare: int, statement: Statement) -> int:
    """How many plain members these are. They may be a range only to fill the `spare` places of roles not dealt."""
    count = members.count
    if count and count.share is not None:
        players = statement.players()
        if players is None:
            raise OddsError(f"{quoted(count.text)} needs a number of players, as in `12 players, 25% mafia`.")
        nearest = int(players * count.share + Fraction(1, 2))
        if nearest != players * count.share:
            statement.notes.append(f"{quoted(count.text)} of {players:,} players is rounded to {nearest:,}.")
        return nearest
    if count and count.most - count.fewest not in (0, spare):
        raise statement.range_of_sizes(count.text)
    return members.counts[0]
