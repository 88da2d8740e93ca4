"""Settle the size of each team from a ratio, a total, a list, or any mix of them that agrees."""

from dataclasses import dataclass

from gameodds.errors import OddsError
from gameodds.mafia.parsing.entries import Entry
from gameodds.mafia.parsing.mentions import Mentions, Ratio
from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.roster import holders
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
            raise UnreadableError(
                f"That lists {self.listed:,} {self.team}, but its head count leaves room for {size:,}.",
                "Make them agree, or give only the roles, as in `7:2 cop doc`.",
            )
        if self.declared not in (None, size):
            raise OddsError(f"That says both {self.declared:,} and {size:,} {self.team}. Keep one count.")


def tallies(mentions: Mentions) -> tuple[Tally, Tally]:
    """The tallies of town and mafia."""
    town, mafia = Tally("town"), Tally("mafia")
    titles = _title_words(mentions)
    members = [entry for entry in mentions.entries if not (entry.is_role or entry.is_heading)]
    counted_teams = {entry.side for entry in members if entry.number or entry.noun.kind is Kind.PLAIN}
    for entry in mentions.entries:
        tally = town if entry.side == "town" else mafia
        if entry.is_added:
            tally.added += holders(entry)
        elif entry.is_role:
            tally.roles += holders(entry)
        elif entry.is_heading:
            tally.declared = entry.count if entry.number else tally.declared
        elif entry.count is None:
            tally.is_open = True
        elif entry.number is None and entry.noun.name in titles:
            continue
        elif entry.number is None and entry.noun.kind is Kind.TEAM:
            _require_player(entry, counted_teams)
            tally.plain = (tally.plain or 0) + entry.count
        elif entry.noun.kind is Kind.PLAIN and not mentions.says_including:
            tally.plain = (tally.plain or 0) + entry.count
        else:
            tally.loose = (tally.loose or 0) + entry.count
    return town, mafia


def _require_player(word: Entry, counted_teams: set[Team]) -> None:
    """A bare "Town" is a player in "Town, Town, Mafia", but may be a label where its members go by another word."""
    if word.side in counted_teams:
        raise UnreadableError(
            f"I can't tell whether `{word.noun.name}` is a player, a heading or a role's team.",
            f"Write `1 {word.noun.name}`, `Town: cop, 6 VT, Mafia: 2 goons` or `Cop (Town)`.",
        )


def _title_words(mentions: Mentions) -> set[str]:
    """The words that name the game, not a player: those of "Vanilla Mafia" where the teams are counted elsewhere."""

    def is_title(name: str, team: Team) -> bool:
        members = [entry for entry in mentions.entries if entry.side == team and not entry.is_role]
        bare = [entry for entry in members if entry.noun.name == name and not entry.number]
        counted_elsewhere = mentions.ratio is not None or (team == "town" and mentions.players is not None)
        return len(bare) == 1 and (counted_elsewhere or any(_is_head_count(entry) for entry in members))

    titles: dict[str, Team] = {"vanilla": "town", "mafia": "mafia", "werewolf": "mafia", "vanilla mafia": "mafia"}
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
    town.require_fits(sizes.town)
    mafia.require_fits(sizes.mafia)
    if not mentions.ratio:
        notes += _notes_on_roles(mentions, town, mafia, sizes) + _notes_on_teams(mentions.entries)

    if town.added or mafia.added:
        sizes = Ratio(sizes.town + town.added, sizes.mafia + mafia.added)
        notes.append(f"`+` adds players to the ratio, which makes it {sizes.town:,}:{sizes.mafia:,}.")
    if mentions.players not in (None, sizes.town + sizes.mafia):
        raise OddsError(
            f"{sizes.town:,} town and {sizes.mafia:,} mafia make {sizes.town + sizes.mafia:,} players, "
            f"not {mentions.players:,}. Change a count, or leave out the total."
        )
    return sizes, notes


def _notes_on_roles(mentions: Mentions, town: Tally, mafia: Tally, sizes: Ratio) -> list[str]:
    """Say whether "2 mafia" includes the mafia's roles, unless the text leaves only one answer."""
    if mentions.says_including or None not in (mentions.players, town.stated, mafia.stated):
        return []
    notes = []
    for tally, size in ((town, sizes.town), (mafia, sizes.mafia)):
        count = tally.loose or (tally.plain if mentions.roles_are_included else None)
        if not (count and tally.roles) or tally.declared is not None:
            continue
        opening = f"The {tally.team} roles are counted"
        if size == tally.listed:
            members = "townies" if tally is town else "mafia"
            notes.append(f"{opening} on top of the {members}, making {size:,}. A ratio would include them.")
        elif not (tally.loose and tally.plain):
            plain = "VT" if tally is town else "goon"
            notes.append(f"{opening} among the {count:,} {tally.team}. `{count}x {plain}` would put them on top.")
    return notes


def _notes_on_teams(entries: list[Entry]) -> list[str]:
    names = {entry.noun.name for entry in entries if not entry.is_heading and entry.count != 0}
    if "werewolf" in names and names & {"mafia", "goon"}:
        return ["The mafia and the werewolves are counted as one team. Two rival teams aren't modelled."]
    return []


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
    in_all = " in all" if mafia.roles else ""
    raise OddsError(f"Say how many of the {players:,} players are mafia{in_all}, as in `9 players, 2 mafia`.")


def _list_size(tally: Tally, roles_are_included: bool) -> int:
    if tally.declared is not None:
        return tally.declared
    is_whole_team = roles_are_included or (tally.plain is not None and tally.loose == tally.roles + tally.plain > 1)
    size = (tally.stated if is_whole_team else None) or tally.listed
    if tally.is_open or not size:
        raise UnreadableError(f"Say how many {tally.team} there are.")
    return size
