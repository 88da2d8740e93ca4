"""Share a budget of work between play-outs, and reuse what they learn."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from gameodds.errors import OddsError
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES, Setup

if TYPE_CHECKING:
    from gameodds.mafia.playout import Estimate

_EFFORTS = [0.8**step for step in range(18)]  # From a full play-out down to the shortest that is of any use.
_EFFORT_ONCE_LEARNT = 0.3  # Strategies learnt for the EV need only this much more work for another figure.
_MAX_LEARNT = 10  # Each takes a few megabytes.
_LEAST_MARGIN = 0.001  # Games that all end alike still prove nothing.


class _Figure(NamedTuple):
    setup: Setup
    reads: float
    contested: bool
    seed: int


class Simulator:
    def __init__(self) -> None:
        self.spent = 0.0
        """The seconds of work so far, by count and not by the clock."""
        self._found: dict[_Figure, tuple[float, Outcome]] = {}  # Each with its effort.
        self._learnt: LRUCache[tuple[Setup, int], Estimate] = LRUCache(_MAX_LEARNT)

    def outcomes(
        self, setups: Sequence[Setup], *, reads: float, contested: bool, seed: int, seconds: float
    ) -> dict[Setup, Outcome]:
        """Full play-outs if they fit in `seconds`, and otherwise shorter ones. A better one already made is kept."""
        if not setups:
            return {}
        from gameodds.mafia import playout  # It brings numpy, which exact answers don't wait for.

        figures = [_Figure(setup, reads, contested, seed) for setup in dict.fromkeys(setups)]
        is_ev = reads == 1 and contested
        learnt = {setup: None if is_ev else self._learnt.get((setup, seed)) for setup in setups}
        shares = {setup: _EFFORT_ONCE_LEARNT if learnt[setup] else 1 for setup in setups}

        def fits(effort: float) -> bool:
            return sum(playout.seconds(setup, effort * share) for setup, share in shares.items()) <= seconds

        effort = next(filter(fits, _EFFORTS), _EFFORTS[-1])
        for figure in figures:
            if figure in self._found and self._found[figure][0] >= effort:
                continue
            setup = figure.setup
            require_small_enough(setup.players)
            work = effort * shares[setup]
            estimate = playout.play_out(
                setup, reads=reads, contested=contested, seed=seed, effort=work, learnt_from=learnt[setup]
            )
            self.spent += playout.seconds(setup, work)
            self._found[figure] = effort, Outcome(estimate.wins, estimate.draw, max(estimate.margin, _LEAST_MARGIN))
            if is_ev:
                self._learnt[setup, seed] = estimate
        return {figure.setup: self._found[figure][1] for figure in figures}

    def first_votes(self, setup: Setup, *, seed: int, seconds: float) -> tuple[float, float | None]:
        """Town's EV if it eliminates today, and if it skips, where it may."""
        from gameodds.mafia import playout

        if (setup, seed) not in self._learnt:
            self._found.pop(_Figure(setup, 1, True, seed), None)
            self.outcomes([setup], reads=1, contested=True, seed=seed, seconds=seconds)
        return playout.first_votes(setup, learnt_from=self._learnt[setup, seed])


def require_small_enough(players: int) -> None:
    if players > MAX_PLAYERS_WITH_ROLES:
        raise OddsError(
            f"{players:,} players are too many to simulate: the most is {MAX_PLAYERS_WITH_ROLES}. "
            "Leave `method` at `auto` for the exact figure."
        )
