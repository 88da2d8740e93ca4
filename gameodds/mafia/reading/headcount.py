"""Settles the size of town and mafia from a ratio, a total, a list, or any mix of them that agrees."""

from dataclasses import dataclass

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.statement import Statement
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

    def notes(self, size: int) -> list[str]:
        """Whether "2 mafia" was taken to include the mafia's roles."""
        count = self.loose or (self.plain if self.includes_roles else None)
        if not (count and self.roles) or self.declared is not None:
            return []
        members, plain = ("townies", "VT") if self.team is Side.TOWN else ("mafia", "goon")
        opening = f"The {self.team} roles are counted"
        if size == self.listed:
            return [f"{opening} on top of the {members}, making {size:,}. A ratio would include them."]
        if self.loose and self.plain:
            return []
        return [f"{opening} among the {count:,} {self.team}. `{count}x {plain}` would put them on top."]


def tally(team: Side, entries: list[Entry], statement: Statement) -> Tally:
    """Add up the entries of one team."""
    says_including = "INCLUDING" in statement.facts
    says_with = any(entry.joint == "WITH" for entry in statement.entries[1:])
    found = Tally(team, includes_roles=says_including or says_with or statement.has_teams_versus)
    is_counted = any(
        not (entry.is_role or entry.is_heading) and (entry.count or not entry.is_team) for entry in entries
    )
    for entry in entries:
        if entry.is_heading:
            found.declared = entry.players if entry.count else found.declared
        elif not entry.is_role and not entry.count and entry.is_plural:
            found.is_open = True
        elif entry.is_added:
            found.added += entry.players
        elif entry.is_role:
            found.roles += entry.players
        elif entry.count and (entry.is_team or says_including):
            found.loose = (found.loose or 0) + entry.players
        elif entry.is_team and is_counted:  # A bare "Town" is a player in "Town, Town, Mafia", but not beside "5 VT".
            raise OddsError(
                f"I can't tell whether `{entry}` is a player, a heading or a role's team. "
                f"Write `1 {entry}`, `Town: cop, 6 VT, Mafia: 2 goons` or `Cop (Town)`."
            )
        else:
            found.plain = (found.plain or 0) + entry.players
    return found


def total(statement: Statement) -> int | None:
    """The number of players, if the text gives it."""
    totals = [numbers_in(text)[-1] for terminal in ("TOTAL", "SHARE") for text in statement.facts.get(terminal, [])]
    if len(set(totals)) > 1:
        raise OddsError(f"That says both {min(totals):,} and {max(totals):,} players. Keep one total.")
    return next(iter(totals), None)


def ratio(statement: Statement) -> list[int]:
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


def team_sizes(town: Tally, mafia: Tally, given: list[int], others: int, statement: Statement) -> tuple[int, int]:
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
    if not given and "INCLUDING" not in statement.facts and None in (players, town.stated, mafia.stated):
        statement.notes += town.notes(in_town) + mafia.notes(in_mafia)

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
    raise OddsError(f"Say how many of the {players:,} players are mafia{in_all}, as in `9 players, 2 mafia`.")
