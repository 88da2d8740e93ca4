"""Share a budget of work between play-outs, and reuse what they learn.

The engine is imported only when it is needed, since it brings numpy, which exact answers shouldn't wait for.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from gameodds.errors import OddsError
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.playout import budget
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES, Setup

if TYPE_CHECKING:
    from gameodds.mafia.playout.estimates import PlayOut

_LEAST_EFFORT = 0.8**10  # Anything shorter saves little time, and errs far more.
_EFFORT_ONCE_LEARNT = 0.3  # Strategies learnt for the EV need only this much more work for another figure.
_MAX_LEARNT = 10  # Each takes a few megabytes.


class Figure(NamedTuple):
    """One thing to find out."""

    setup: Setup
    seed: int
    reads: float = 1
    contested: bool = True

    @property
    def ev(self) -> "Figure":
        return Figure(self.setup, self.seed)


class Simulator:
    """Finds each figure once, and keeps it."""

    def __init__(self) -> None:
        self.spent = 0.0
        """The seconds of work so far, by count and not by the clock."""
        self._found: dict[Figure, Outcome] = {}
        self._learnt: LRUCache[Figure, PlayOut] = LRUCache(_MAX_LEARNT)

    def outcomes(self, figures: Sequence[Figure], seconds: float) -> list[Outcome]:
        """From full play-outs if they fit in `seconds`, and otherwise from shorter ones."""
        missing = [figure for figure in dict.fromkeys(figures) if figure not in self._found]

        def seconds_at(effort: float) -> float:
            return sum(self._seconds(figure, effort) for figure in missing)

        effort = budget.affordable_effort(seconds_at, seconds, least=_LEAST_EFFORT)
        for figure in missing:
            self._play_out(figure, effort)
        return [self._found[figure] for figure in figures]

    def least_seconds(self, figure: Figure) -> float:
        return 0 if figure in self._found else self._seconds(figure, _LEAST_EFFORT)

    def forget(self, setup: Setup) -> None:
        """Drop what short play-outs found, so that longer ones can be made."""
        self._found = {figure: outcome for figure, outcome in self._found.items() if figure.setup != setup}

    def first_votes(self, ev: Figure, seconds: float) -> tuple[float, float | None]:
        """Town's EV if it eliminates today, and if it skips, where it may."""
        from gameodds.mafia.playout.estimates import FIRST_VOTE_EFFORT, first_votes

        if ev not in self._learnt:
            self._found.pop(ev, None)
            self.outcomes([ev], seconds)
        self.spent += 2 * budget.seconds(ev.setup, FIRST_VOTE_EFFORT)
        return first_votes(self._learnt[ev], seed=ev.seed)

    def _play_out(self, figure: Figure, effort: float) -> None:
        from gameodds.mafia.playout.estimates import play_out

        require_small_enough(figure.setup.players)
        self.spent += self._seconds(figure, effort)
        played = play_out(
            figure.setup,
            reads=figure.reads,
            contested=figure.contested,
            seed=figure.seed,
            effort=effort * self._share(figure),
            learnt_from=self._learnt.get(figure.ev),
        )
        self._found[figure] = played.outcome
        if figure == figure.ev:
            self._learnt[figure] = played

    def _seconds(self, figure: Figure, effort: float) -> float:
        return budget.seconds(figure.setup, effort * self._share(figure))

    def _share(self, figure: Figure) -> float:
        return _EFFORT_ONCE_LEARNT if figure.ev in self._learnt else 1


def require_small_enough(players: int) -> None:
    if players > MAX_PLAYERS_WITH_ROLES:
        raise OddsError(
            f"{players:,} players are too many to simulate: the most is {MAX_PLAYERS_WITH_ROLES}. "
            "Leave `method` at `auto` for the exact figure."
        )
