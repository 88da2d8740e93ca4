"""A real season: who started, and what has happened since."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from typing import NamedTuple, Self

from gameodds.errors import OddsError, require_between
from gameodds.traitors.null_game import MAX_PLAYERS

MAX_EVENTS = 300


class Event(Enum):
    """Something that changes a head count. Its value is the letter that it is typed as."""

    MURDER = "M"
    BANISH_FAITHFUL = "F"
    BANISH_TRAITOR = "T"
    RECRUIT = "R"
    FAITHFUL_JOINED = "J"
    TRAITOR_JOINED = "X"
    FAITHFUL_LEFT = "L"
    TRAITOR_LEFT = "W"


class _Effect(NamedTuple):
    words: str
    faithful: int = 0
    traitors: int = 0


_EFFECTS = {
    Event.MURDER: _Effect("a murder", faithful=-1),
    Event.BANISH_FAITHFUL: _Effect("a faithful is banished", faithful=-1),
    Event.BANISH_TRAITOR: _Effect("a traitor is banished", traitors=-1),
    Event.RECRUIT: _Effect("a faithful is recruited", faithful=-1, traitors=+1),
    Event.FAITHFUL_JOINED: _Effect("a faithful joins", faithful=+1),
    Event.TRAITOR_JOINED: _Effect("a traitor joins", traitors=+1),
    Event.FAITHFUL_LEFT: _Effect("a faithful leaves", faithful=-1),
    Event.TRAITOR_LEFT: _Effect("a traitor walks out", traitors=-1),
}
_BANISHMENTS = (Event.BANISH_FAITHFUL, Event.BANISH_TRAITOR)
_NEED_A_TRAITOR = (Event.MURDER, Event.RECRUIT)


class Table(NamedTuple):
    """One banishment: who sat down to it, and whether they caught a traitor."""

    faithful: int
    traitors: int
    caught: bool


@dataclass(frozen=True)
class Season:
    """The start and the events so far. Only a stored season has an `id` and a `name`."""

    players: int
    traitors: int
    events: tuple[Event, ...]
    _: KW_ONLY
    id: str = ""
    name: str = ""

    def __post_init__(self) -> None:
        require_between("The number of players", self.players, 2, MAX_PLAYERS)
        require_between(f"With {self.players} players, the number of traitors", self.traitors, 1, self.players - 1)
        require_between("The number of events", len(self.events), 0, MAX_EVENTS)
        if not all(isinstance(event, Event) for event in self.events):
            raise OddsError("The events must be `Event`s. To read them from letters, use `parse_season`.")
        if not self.tables:
            raise OddsError("Nobody has been banished yet, so there is nothing to judge. Add an `F` or a `T`.")

    def __str__(self) -> str:
        """Text that `parse_season` reads back."""
        events = "".join(f"{event.value} " if event in _BANISHMENTS else event.value for event in self.events)
        return self.id or f"{self.players}p {self.traitors}t: {events.strip()}"

    @property
    def tables(self) -> tuple[Table, ...]:
        faithful, traitors = self.players - self.traitors, self.traitors
        tables = []
        for position, event in enumerate(self.events, 1):
            effect = _EFFECTS[event]
            if reason := _why_impossible(event, faithful, traitors):
                raise OddsError(
                    f"Event {position} (`{event.value}`, {effect.words}) can't happen: {reason}. "
                    "Check the start, and whether a recruit (`R`) or an arrival (`J`, `X`) is missing."
                )
            if event in _BANISHMENTS:
                tables.append(Table(faithful, traitors, caught=event is Event.BANISH_TRAITOR))
            faithful, traitors = faithful + effect.faithful, traitors + effect.traitors
        return tuple(tables)

    def through(self, tables: int) -> Self:
        """The season as it stood just after that many banishments."""
        ends = [position for position, event in enumerate(self.events, 1) if event in _BANISHMENTS]
        if not 1 <= tables <= len(ends):
            # How many tables there are is itself a spoiler.
            raise OddsError(f"This season has no table {tables}, so leave out `through` to see all that there is.")
        return replace(self, events=self.events[: ends[tables - 1]])


def _why_impossible(event: Event, faithful: int, traitors: int) -> str | None:
    effect = _EFFECTS[event]
    if not traitors and (effect.traitors < 0 or event in _NEED_A_TRAITOR):
        return "no traitor is left"
    if not faithful and effect.faithful < 0:
        return "no faithful is left"
    if event in _BANISHMENTS and faithful + traitors == 1:
        return "only one player is left"
    return None
