"""Settles the size of town and mafia from a ratio, a total, a list, or any mix of them that agrees."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from gameodds.errors import OddsError, quoted, require_between
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.entries import OUTSIDERS, RIVAL_GOONS, Entry
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import Kind
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES
from gameodds.mafia.words import Words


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
        sizes = (self.stated,) if self.declared is not None and not counts_plain_members else (self.listed, self.loose)
        if self.roles > size or (counts_plain_members and size not in sizes):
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


def head_count(
    entries: list[Entry], choices: list[Choice], statement: Statement, words: Words
) -> tuple[int, int, Counter[Role]]:
    """The sizes of town and mafia, and the plain rivals that only a ratio such as 8:2:2 names."""
    given = _ratio(statement)
    town, mafia = (tally(team, entries, choices, statement, words) for team in (Side.TOWN, Side.MAFIA))
    outsiders = [entry for entry in entries if not (entry.team or entry.is_heading)]
    others = sum(entry.players for entry in outsiders)
    rivals = _rivals_in_ratio(given[2:], outsiders)
    is_on_top = any(entry.side in OUTSIDERS and not entry.is_added for entry in outsiders)
    if len(given) == 2 and others and is_on_top and "TOTAL" not in statement.facts:
        statement.notes.append(f"Other sides come on top of the ratio: {sum(given) + others} players in all.")
    return *_team_sizes(town, mafia, given[:2], others + rivals.total(), statement), rivals


def tally(team: Side, entries: list[Entry], choices: list[Choice], statement: Statement, words: Words) -> Tally:
    """Add up one team. In a semi-open list that is its fullest variant, since plain members fill up the others."""
    members = [entry for entry in entries if entry.team is team]
    own_choices = [choice for choice in choices if choice.team(has_ratio=statement.has_ratio) is team]
    says_including = _says_including(team, entries, statement)
    # In "5 villagers, 2 wolves, seer claimed" the seer is one of the five. He wouldn't be one of "5 VT".
    have_only_claimed = {bool(entry.status) for entry in members if entry.is_role} == {True}
    says_with = any(entry.joint == "WITH" for entry in entries[1:])
    is_position = team is Side.TOWN and statement.is_position
    found = Tally(team, includes_roles=says_including or says_with or is_position or statement.has_teams_versus)
    found.says_including = says_including
    found.roles = sum(choice.most_players for choice in own_choices)
    spare = found.roles - sum(choice.fewest_roles for choice in own_choices)
    has_counts = any(not (each.is_role or each.is_heading) and (each.count or not each.is_team) for each in members)
    # "2 wolves" leaves out a minion, where "2 mafia" may count a traitor.
    allies_are_added = words.is_werewolf and not (statement.has_ratio or found.includes_roles)
    for entry in members:
        if entry.is_heading:
            found.declared = entry.players if entry.count else found.declared
            allies_are_added &= not entry.count
        elif entry.is_added or (entry.side is Side.ALLY and allies_are_added):
            found.added += entry.players
        elif entry.is_role or entry.side is Side.ALLY:
            found.roles += entry.players
        elif entry.is_plural and not entry.count:
            found.is_open = True
        elif entry.count and (entry.is_team or says_including or (have_only_claimed and str(entry) != "vt")):
            found.loose = (found.loose or 0) + _fewest(entry, spare, statement)
        elif entry.is_team and has_counts:  # A bare "Town" is a player in "Town, Town, Mafia", but not beside "5 VT".
            raise OddsError(
                f"I can't tell whether `{entry}` is a player, a heading or a role's team. "
                f"Write `1 {entry}`, `Town: cop, 6 VT, Mafia: 2 goons` or `Cop (Town)`."
            )
        else:
            found.plain = (found.plain or 0) + _fewest(entry, spare, statement)
    return found


def _says_including(team: Side, entries: list[Entry], statement: Statement) -> bool:
    """Whether even "7 villagers" counts the team's roles: not if they are listed apart from the word "including"."""
    marks = [at for at, entry in enumerate(entries) if entry.joint == "INCLUDING"] or [0]
    places = [at for at, entry in enumerate(entries) if entry.team is team]
    is_listed_first = all(at < marks[0] for at in places) and any(entries[at].is_role for at in places)
    townies = [at for at in places if team is Side.TOWN and entries[at].has(Kind.PLAIN)]
    is_listed_last = bool(townies) and 0 < marks[-1] < townies[0]  # "2 goons including a godfather, cop, 6 VT"
    return "INCLUDING" in statement.facts and not (is_listed_first or is_listed_last)


def _fewest(members: Entry, spare: int, statement: Statement) -> int:
    """How many plain members these are. They may be a range only to fill the `spare` places of roles not dealt."""
    count = members.count
    if count and count.share is not None:
        if (players := total(statement)) is None:
            raise OddsError(f"{quoted(count.text)} needs a number of players, as in `12 players, 25% mafia`.")
        nearest = int(players * count.share + Fraction(1, 2))
        if nearest != players * count.share:
            statement.notes.append(f"{quoted(count.text)} of {players:,} players is rounded to {nearest:,}.")
        return nearest
    if count and count.most - count.fewest not in (0, spare):
        raise _range_of_sizes(count.text, statement)
    return members.counts[0]


def _range_of_sizes(typed: str, statement: Statement) -> OddsError:
    error = OddsError(f"{quoted(typed)} is a range of sizes, which has no single answer. Ask about each size.")
    unit = "p" if typed in statement.facts.get("TOTAL", []) else ""
    return error.suggesting(*(statement.text.replace(typed, f"{size}{unit}", 1) for size in numbers_in(typed)))


def total(statement: Statement) -> int | None:
    """The number of players, if the text gives it."""
    for text in statement.facts.get("TOTAL", []):
        if len(numbers_in(text)) > 1:
            raise _range_of_sizes(text, statement)
    totals = [numbers_in(text)[-1] for terminal in ("TOTAL", "SHARE") for text in statement.facts.get(terminal, [])]
    if len(set(totals)) > 1:
        raise OddsError(f"That says both {min(totals):,} and {max(totals):,} players. Keep one total.")
    return next(iter(totals), None)


def _ratio(statement: Statement) -> list[int]:
    """The sizes that a ratio gives: town's, which is the largest, and then each other side's. It may be empty."""
    if text := statement.only("RATIO", "ratios"):
        sizes = numbers_in(text)
        if "/" in text and len(sizes) == 2 and 0 < 2 * sizes[0] < sizes[1]:
            few, many = sizes
            raise OddsError(
                f"`{few}/{many}` could be {few:,} mafia among {many:,} players, or against {many:,} town. "
                f"Write `{few} of {many}` or `{many}:{few}`."
            )
        sizes.remove(town := max(sizes))
        return [town, *sizes]
    if text := statement.only("SHARE", "head counts"):
        part, players = numbers_in(text)
        if 2 * part >= players:
            raise UnreadableError(f"I can't tell which team {quoted(text)} counts.")
        statement.notes.append(f"`{part} of {players}` is read as {part:,} mafia among {players:,} players.")
        return [players - part, part]
    return []


def _rivals_in_ratio(sizes: list[int], outsiders: list[Entry]) -> Counter[Role]:
    """The plain members of the teams that a ratio's third and fourth numbers count, less those who are listed."""
    listed: Counter[Side | None] = Counter()
    for entry in outsiders:
        listed[entry.side] += entry.players
    for side, count in listed.items():  # The 1 of "9:2:1 serial killer" is that player.
        for size in [] if side in RIVAL_GOONS else [count] if count in sizes else [1] * min(count, len(sizes)):
            if size in sizes:
                sizes.remove(size)
    if len(sizes) > len(RIVAL_GOONS):
        raise OddsError("That is too many teams: town can face up to three, as in `12:2:2:2`.")
    rivals: Counter[Role] = Counter()
    for size, (side, goon) in zip(sizes, RIVAL_GOONS.items(), strict=False):
        require_between(f"The size of the {side}", size, listed[side], MAX_PLAYERS_WITH_ROLES)
        rivals[goon] = size - listed[side]
    return +rivals


def _team_sizes(town: Tally, mafia: Tally, given: list[int], others: int, statement: Statement) -> tuple[int, int]:
    """The sizes of town and mafia. `given` is their ratio, if any, and `others` counts the players of neither."""
    players = total(statement)
    if given:
        in_town, in_mafia = given
    elif players is not None:
        in_town, in_mafia = _split(players - others - town.added - mafia.added, players, town, mafia)
    else:
        in_town, in_mafia = town.size_in_list, mafia.size_in_list
    town.require_fits(in_town)
    mafia.require_fits(in_mafia)
    if not given and None in (players, town.stated, mafia.stated):
        statement.notes += town.notes(in_town, is_position=statement.is_position)
        statement.notes += mafia.notes(in_mafia, is_position=False)

    in_town, in_mafia = in_town + town.added, in_mafia + mafia.added
    if given and (town.added or mafia.added):
        statement.notes.append(f"`+` adds players to the ratio, which makes it {in_town:,}:{in_mafia:,}.")
    if players not in (None, in_town + in_mafia + others):
        teams = f", {in_mafia:,} mafia and {others:,} more" if others else f" and {in_mafia:,} mafia"
        raise OddsError(
            f"{in_town:,} town{teams} make {in_town + in_mafia + others:,} players, not {players:,}. "
            "Change a count, or leave out the total."
        )
    return in_town, in_mafia


def _split(in_teams: int, players: int, town: Tally, mafia: Tally) -> tuple[int, int]:
    if town.listed + mafia.listed == in_teams and town.listed and mafia.listed:
        return town.listed, mafia.listed
    in_town, in_mafia = town.stated, mafia.stated
    if max(in_town or 0, in_mafia or 0) >= in_teams:
        raise OddsError(f"With {players:,} players that leaves nobody for the other team. Try `9 players, 2 mafia`.")
    if in_mafia is not None:
        return in_teams - in_mafia if in_town is None else in_town, in_mafia
    if in_town is not None:
        return in_town, in_teams - in_town
    in_all = " in all" if mafia.roles else ""
    raise OddsError(
        f"Say how many of the {players:,} players are mafia{in_all}, as in `9 players, 2 mafia`. "
        "Or ask `/mafia-balance` for a fair number."
    )
