"""Settle the size of each team from a ratio, a total, a list, or any mix of them that agrees."""

from dataclasses import dataclass

from gameodds.errors import OddsError
from gameodds.mafia.parsing.mentions import Entry, Mentions, Ratio
from gameodds.mafia.parsing.roster import holders, is_role
from gameodds.mafia.parsing.vocabulary import Kind
from gameodds.mafia.setups import Team


@dataclass(slots=True)
class Tally:
    """What a list says about one team. None is a count that it doesn't give."""

    team: Team
    roles: int = 0
    plain: int | None = None  # "5 VT", "goon"
    loose: int | None = None  # "7 town", "2 scum": the whole team, or else its plain members.
    declared: int | None = None  # "Town (7):"
    added: int = 0  # "cop+"
    is_open: bool = False  # "townies", with no number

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


def tallies(mentions: Mentions) -> tuple[Tally, Tally]:
    """The tallies of town and mafia."""
    town, mafia = Tally("town"), Tally("mafia")
    titles = _title_words(mentions)
    for entry in mentions.entries:
        tally = town if entry.side == "town" else mafia
        if entry.is_added:
            tally.added += holders(entry)
        elif is_role(entry):
            tally.roles += holders(entry)
        elif entry.is_heading:
            tally.declared = entry.count if entry.number else tally.declared
        elif entry.count is None:
            tally.is_open = True
        elif entry.number is None and entry.noun.name in titles:
            continue
        elif entry.noun.kind is Kind.PLAIN and not mentions.says_including:
            tally.plain = (tally.plain or 0) + entry.count
        else:
            tally.loose = (tally.loose or 0) + entry.count
    return town, mafia


def _title_words(mentions: Mentions) -> set[str]:
    """The words that name the game, not a player: those of "Vanilla Mafia" where the teams are counted elsewhere."""

    def is_title(name: str, team: Team) -> bool:
        members = [entry for entry in mentions.entries if entry.side == team and not is_role(entry)]
        bare = [entry for entry in members if entry.noun.name == name and not entry.number]
        counted_elsewhere = mentions.ratio is not None or (team == "town" and mentions.players is not None)
        return len(bare) == 1 and (counted_elsewhere or any(_is_head_count(entry) for entry in members))

    titles: dict[str, Team] = {"vanilla": "town", "mafia": "mafia", "vanilla mafia": "mafia"}
    return {name for name, team in titles.items() if is_title(name, team)}


def _is_head_count(entry: Entry) -> bool:
    return entry.number is not None and (entry.noun.kind is Kind.TEAM or entry.side == "town")


def team_sizes(mentions: Mentions) -> tuple[Ratio, list[str]]:
    """The size of each team, and notes on any reading that the writer may not have meant."""
    town, mafia = tallies(mentions)
    notes = list(mentions.notes)
    if mentions.ratio:
        sizes = mentions.ratio
    elif mentions.players is not None:
        sizes = _split(mentions.players, town, mafia)
    else:
        sizes = Ratio(*(_list_size(tally, mentions.roles_are_included) for tally in (town, mafia)))
        may_mean_whole_team = town.loose or (town.plain and mentions.roles_are_included)
        if may_mean_whole_team and town.roles and sizes.town == town.listed:
            notes.append("The roles are counted on top of the townies. A ratio, as in `7:2 cop`, would include them.")
    town.require_fits(sizes.town)
    mafia.require_fits(sizes.mafia)

    if town.added or mafia.added:
        sizes = Ratio(sizes.town + town.added, sizes.mafia + mafia.added)
        notes.append(f"`+` adds players to the ratio, which makes it {sizes.town:,}:{sizes.mafia:,}.")
    if mentions.players not in (None, sizes.town + sizes.mafia):
        raise OddsError(
            f"{sizes.town:,} town and {sizes.mafia:,} mafia make {sizes.town + sizes.mafia:,} players, "
            f"not {mentions.players:,}. Change a count, or leave out the total."
        )
    return sizes, notes


def _split(players: int, town: Tally, mafia: Tally) -> Ratio:
    if town.listed + mafia.listed == players and town.listed and mafia.listed:
        return Ratio(town.listed, mafia.listed)
    in_town, in_mafia = town.stated, mafia.stated
    if max(in_town or 0, in_mafia or 0) >= players:
        raise OddsError(f"With {players:,} players that leaves nobody for the other team. Try `9 players, 2 mafia`.")
    if in_mafia is not None:
        return Ratio(players - in_mafia if in_town is None else in_town, in_mafia)
    if in_town is not None:
        return Ratio(in_town, players - in_town)
    raise OddsError(f"Say how many of the {players:,} players are mafia, as in `9 players, 2 mafia`.")


def _list_size(tally: Tally, roles_are_included: bool) -> int:
    if tally.declared is not None:
        return tally.declared
    is_whole_team = roles_are_included or (tally.plain is not None and tally.loose == tally.roles + tally.plain > 1)
    size = (tally.stated if is_whole_team else None) or tally.listed
    if tally.is_open or not size:
        raise OddsError(f"Say how many {tally.team} there are. Try `7:2`, `9 players, 2 mafia` or `7 VT, 2 goons`.")
    return size
