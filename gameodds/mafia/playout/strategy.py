"""One kind of choice, and how it is learnt: by moving step by step toward the best reply (fictitious play).

Its tables have a line for each option, and a column for each situation met. The situations form a tree: a detailed
one is under its rough one, which is under the root of its training. One with few games borrows from the one above.
"""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.columns import Columns
from gameodds.mafia.playout.rng import DRAWS, Rng
from gameodds.mafia.playout.seats import Numbers

_BORROWED_GAMES = 3.0  # What the situation above is worth, beside a situation's own games.
_SHARPNESS = 50.0  # An option that is worse by 1 / sharpness is e times less likely. It grows as the steps shrink.
_FORGETTING = 1.25  # Old results fade as the other side changes: by this many times the step.
_SAMPLE = 4  # One choice in so many can give its detailed situation a column. A rarer one would learn nothing.


class Choices(NamedTuple):
    """Choices of one kind, one in each of some games."""

    rough: Numbers
    detailed: Numbers
    offered: Numbers  # One bit for each option that was open.
    column: Numbers  # The most detailed situation that had one.
    chosen: Numbers


class Strategy:
    def __init__(self, options: int, trainings: int, *, is_guess: bool) -> None:
        """A choice `is_guess` if the other side makes its own at the same time, so that it pays to mix."""
        self._options, self._roots, self._is_guess = options, trainings, is_guess
        self._columns = Columns(first=trainings)
        self._parent = np.arange(trainings)
        self._is_offered = np.ones((options, trainings), bool)
        self._habit = np.full((options, trainings), 1 / options, np.float32)
        self._tried, self._won = np.zeros((2, options, trainings), np.float32)
        self.explore(0)

    def choose(self, training: Numbers, rough: Numbers, detailed: Numbers, offered: Numbers, rng: Rng) -> Choices:
        # A column always comes after its parent, so the last one found is the most detailed.
        column = np.maximum(np.maximum(self._columns.find(rough), self._columns.find(detailed)), training)
        column = column.astype(np.intp)
        draw, chosen = rng.draws(len(column)), np.zeros(len(column), np.uint8)
        for edge in self._edges:
            chosen += (draw > edge.take(column)).view(np.uint8)
        (closed,) = (offered >> chosen & 1 == 0).nonzero()  # A root doesn't know which options are open.
        if closed.size:
            chosen[closed] = np.bitwise_count(rng.pick(offered[closed]) - 1)
        return Choices(rough, detailed, offered, column, chosen)

    def learn(self, made: Choices, results: Numbers, step: float) -> None:
        """Move the habits by `step` toward the options that did best."""
        column = self._add_situations(made)
        cells, shape = made.chosen * np.intp(len(self._parent)) + column, self._habit.shape
        for table, weights in (self._tried, None), (self._won, results):
            table *= max(0, 1 - _FORGETTING * step)
            table += np.bincount(cells, weights, table.size).reshape(shape)

        advantage = self._advantages() - ~self._is_offered * np.float32(2)
        sharpness = _SHARPNESS * (1 + 1 / step)
        best = np.exp(np.maximum(sharpness * (advantage - advantage.max(0)), -30))
        # Small steps stop two guessers from chasing each other. Where they take turns, larger ones are safe.
        self._habit += (step if self._is_guess else min(1, 2 * step)) * (best / best.sum(0) - self._habit)
        self.explore(0)

    def explore(self, share: float) -> None:
        """Get ready to choose: at random in this share of cases, and otherwise by habit."""
        at_random = share / self._is_offered.sum(0, np.float32)
        weights = (self._habit * (1 - share) + at_random) * self._is_offered
        for option in range(1, self._options):
            weights[option] += weights[option - 1]
        self._edges = (weights[:-1] * ((DRAWS - 1) / weights[-1])).astype(np.uint16)

    def _advantages(self) -> Numbers:
        """How much better each option does than is usual in its situation."""
        surplus = self._won - self._tried * (self._won.sum(0) / (self._tried.sum(0) + 1e-9))
        surplus, tried = self._with_descendants(surplus), self._with_descendants(self._tried) + _BORROWED_GAMES
        advantage = surplus / tried
        for _ in "rough", "detailed":
            advantage = (surplus + _BORROWED_GAMES * advantage.take(self._parent, axis=1)) / tried
        return advantage

    def _with_descendants(self, table: Numbers) -> Numbers:
        totals, parents = table.copy(), self._parent[self._roots :]
        for line in totals:
            children = np.bincount(parents, line[self._roots :], len(line))
            line += children + np.bincount(parents, children[self._roots :], len(line))
        return totals

    def _add_situations(self, made: Choices) -> Numbers:
        """Give a column to each new rough situation, and to each detailed one that is common. Returns each choice's."""
        column = made.column
        (new,) = (column < self._roots).nonzero()
        self._add(made.rough[new], column[new], made.offered[new])
        column[new] = np.maximum(column[new], self._columns.find(made.rough[new]))

        new = _SAMPLE * (self._columns.find(made.detailed[::_SAMPLE]) == 0).nonzero()[0]
        self._add(made.detailed[new], column[new], made.offered[new])
        return column

    def _add(self, keys: Numbers, parents: Numbers, offered: Numbers) -> None:
        added = self._columns.add(keys)
        if not added.size:
            return
        is_offered = offered[added] >> np.arange(self._options, dtype=np.uint8)[:, None] & 1 == 1
        habit = (self._habit[:, parents[added]] + 1e-6) * is_offered
        self._parent = np.append(self._parent, parents[added])
        self._is_offered = np.hstack([self._is_offered, is_offered])
        self._habit = np.hstack([self._habit, habit / habit.sum(0)])
        self._tried, self._won = (np.hstack([table, np.zeros_like(habit)]) for table in (self._tried, self._won))
