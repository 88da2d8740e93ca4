"""The luck meter: a season's catches against those of random votes at the same tables."""

from collections.abc import Iterable

from gameodds.luck import Luck, Vote, combined, luck_by_vote
from gameodds.traitors.season import Season


def luck(season: Season) -> Luck:
    """The luck after the season's latest table. Every event but the banishments' outcomes stays where it happened."""
    return luck_by_table(season)[-1]


def luck_by_table(season: Season) -> tuple[Luck, ...]:
    """The luck after each table in turn."""
    return luck_by_vote(Vote(table.faithful + table.traitors, table.traitors, table.caught) for table in season.tables)


def pooled_luck(seasons: Iterable[Season]) -> Luck:
    """The luck of several seasons' catches added up."""
    return combined(map(luck, seasons))
