"""Settles the size of town and mafia from a ratio, a total, a list, or any mix of them that agrees."""

from collections import Counter

from gameodds.errors import OddsError, require_between
from gameodds.mafia.reading.combining import RIVAL_GOONS
from gameodds.mafia.reading.entries import OUTSIDERS, Entry
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tally import Tally, tally
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES


def head_count(statement: Statement, *, is_werewolf: bool) -> tuple[int, int, Counter[Role]]:
    """The sizes of town and mafia, and the plain rivals that only a ratio such as 8:2:2 names."""
    ratio = statement.ratio
    town, mafia = (tally(team, statement, is_werewolf=is_werewolf) for team in (Side.TOWN, Side.MAFIA))
    outsiders = [entry for entry in statement.entries if not (entry.team or entry.is_heading)]
    rivals = _rivals_in_ratio(ratio[2:], outsiders)
    others = sum(entry.players for entry in outsiders) + rivals.total()
    is_on_top = any(entry.side in OUTSIDERS and not entry.is_added for entry in outsiders)
    if len(ratio) == 2 and others and is_on_top and not statement.total:
        statement.notes.append(f"Other sides come on top of the ratio: {sum(ratio) + others} players in all.")
    return *_team_sizes(town, mafia, others, statement), rivals


def _rivals_in_ratio(sizes: list[int], outsiders: list[Entry]) -> Counter[Role]:
    """The plain members of the teams that a ratio's third and fourth numbers count, less those who are listed."""
    listed: Counter[Side | None] = Counter()
    for entry in outsiders:
        listed[entry.side] += entry.players
    for side, count in listed.items():  # The 1 of "9:2:1 serial killer" is that player.
        if side not in RIVAL_GOONS:
            own = Counter({count: 1} if count in sizes else {1: count})
            sizes = list((Counter(sizes) - own).elements())
    if len(sizes) > len(RIVAL_GOONS):
        raise OddsError("That is too many teams: town can face up to three, as in `12:2:2:2`.")
    rivals: Counter[Role] = Counter()
    for size, (side, goon) in zip(sizes, RIVAL_GOONS.items(), strict=False):
        require_between(f"The size of the {side}", size, listed[side], MAX_PLAYERS_WITH_ROLES)
        rivals[goon] = size - listed[side]
    return +rivals


def _team_sizes(town: Tally, mafia: Tally, others: int, statement: Statement) -> tuple[int, int]:
    """The sizes of town and mafia. `others` counts the players of neither."""
    players = statement.players()
    if statement.ratio:
        in_town, in_mafia = statement.ratio[:2]
    elif players is not None:
        in_town, in_mafia = _split(players - others - town.added - mafia.added, players, town, mafia)
    else:
        in_town, in_mafia = town.size_in_list, mafia.size_in_list
    town.require_fits(in_town)
    mafia.require_fits(in_mafia)
    if not statement.ratio and None in (players, town.stated, mafia.stated):
        statement.notes += town.notes(in_town, is_position=statement.is_position)
        statement.notes += mafia.notes(in_mafia, is_position=False)

    in_town, in_mafia = in_town + town.added, in_mafia + mafia.added
    if statement.ratio and (town.added or mafia.added):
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
    if in_town is not None and in_mafia is not None:
        return in_town, in_mafia
    if in_mafia is not None:
        return in_teams - in_mafia, in_mafia
    if in_town is not None:
        return in_town, in_teams - in_town
    in_all = " in all" if mafia.roles else ""
    raise OddsError(
        f"Say how many of the {players:,} players are mafia{in_all}, as in `9 players, 2 mafia`. "
        "Or ask `/mafia-balance` for a fair number."
    )
