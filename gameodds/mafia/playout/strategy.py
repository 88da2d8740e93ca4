"""One kind of choice, and how it is learnt: by moving step by step toward the best reply (fictitious play).

A table has one row for each situation met. Its rows form a tree: a detailed situation is under its rough one,
which is under the root of its training. A row with few games behind it borrows from the row above.
"""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.seats import DRAWS, Index, Luck, Numbers

_SHARP = 50.0
_BORROW = 10.0
_SAMPLE = 4
_MINV = 2
_MEM = 1.5
_DMEM = 1.5
_DSTEP = 3.0
_GROW = 1.0
_BITS = 17
_ROOT = 20.0
_BORROW2 = 10.0

_SLOT_BITS = _BITS
_MAX_ROWS = 1 << 15


class Choices(NamedTuple):
    """Choices of one kind that were made, one in each of some games."""

    training: Numbers
    rough_slot: Numbers
    detailed_slot: Numbers
    offered: Numbers  # One bit for each option that was open.
    row: Numbers
    chosen: Numbers


class Strategy:
    def __init__(self, options: int, trainings: int, is_guess: bool) -> None:
        self.is_guess = is_guess
        self._options, self._roots = options, trainings + 1  # Row 0 stands for a situation not yet met.
        self._row_of = np.zeros(1 << _SLOT_BITS, np.uint16)
        self._parent = np.zeros(self._roots, np.intp)
        self._is_offered = np.ones((options, self._roots), bool)
        self._habit = np.full((options, self._roots), 1 / options, np.float32)
        self._tried, self._won = np.zeros((2, options, self._roots), np.float32)
        self._advantage = np.zeros((options, self._roots), np.float32)
        self.explore(1)

    def choose(self, training: Numbers, rough: Numbers, detailed: Numbers, offered: Numbers, luck: Luck) -> Choices:
        rough_slot, detailed_slot = rough >> 32 - _SLOT_BITS, detailed >> 32 - _SLOT_BITS
        # A row is always added after its parent, so the later one is the more detailed.
        row = np.maximum(self._row_of.take(rough_slot), self._row_of.take(detailed_slot)).astype(np.intp)
        draw, chosen = luck.draws(len(row)), np.zeros(len(row), np.uint8)
        for edge in self._edges:
            chosen += (draw > edge.take(row)).view(np.uint8)
        # In a new situation, or one that shares a slot with another, any open option will do.
        lost = np.flatnonzero((offered >> chosen & 1 == 0) | (row == 0))
        if lost.size:
            chosen[lost] = np.bitwise_count(luck.pick(offered[lost]) - 1)
        return Choices(training, rough_slot, detailed_slot, offered, row, chosen)

    def learn(self, made: Choices, results: Numbers, step: float) -> None:
        """Move the habits by `step` toward the options that did best."""
        rows = self._rows(made)
        cells, shape = made.chosen * np.intp(len(self._parent)) + rows, self._habit.shape
        memory = max(0, 1 - (_MEM if self.is_guess else _DMEM) * step)
        sharp = _SHARP * (1 + _GROW / step)
        step = step if self.is_guess else min(1, step * _DSTEP)
        self._tried = memory * self._tried + np.bincount(cells, None, self._habit.size).astype(np.float32).reshape(
            shape
        )
        self._won = memory * self._won + np.bincount(cells, results, self._habit.size).astype(np.float32).reshape(shape)
        advantage = self._advantages() - ~self._is_offered * np.float32(2)
        best = np.exp(np.maximum(sharp * (advantage - advantage.max(0)), -30))
        self._habit += step * (best / best.sum(0) - self._habit)

    def explore(self, share: float) -> None:
        """Get ready to choose, at random in this share of cases and otherwise by habit."""
        weights = (
            self._habit * np.float32(1 - share) + np.float32(share) / self._is_offered.sum(0, np.float32)
        ) * self._is_offered
        for option in range(1, self._options):
            weights[option] += weights[option - 1]
        self._edges = (weights[:-1] * (np.float32(DRAWS - 1) / weights[-1])).astype(np.uint16)

    def _advantages(self) -> Numbers:
        """How much better each option does than its situation's usual result."""
        tried = self._tried
        surplus = self._won - tried * (self._won.sum(0) / (tried.sum(0) + 1e-9))
        own = np.concatenate([surplus, tried])
        children = self._to_parents(own)
        totals = own + children + self._to_parents(children)
        surplus, tried = totals[: self._options], totals[self._options :]
        advantage = surplus / (tried + _ROOT)
        advantage[:, 0] = 0
        weight = np.float32(_BORROW)
        for _ in range(2):
            advantage = (surplus + weight * advantage.take(self._parent, axis=1)) / (tried + weight)
            advantage[:, 0] = 0
        return advantage

    def _to_parents(self, table: Numbers) -> Numbers:
        return np.array([np.bincount(self._parent, line, len(line)) for line in table], np.float32)

    def _rows(self, made: Choices) -> Index:
        """The row that each choice teaches, after adding those that are now worth having."""
        rows = made.row
        new = np.flatnonzero(rows == 0)
        if new.size:
            self._add_rows(made.rough_slot[new], made.training[new] + 1, made.offered[new], 1)
            rows[new] = self._row_of[made.rough_slot[new]]
        sample = slice(None, None, _SAMPLE)
        slots = made.detailed_slot[sample]
        new = np.flatnonzero(self._row_of.take(slots) == 0)
        self._add_rows(slots[new], rows[sample][new], made.offered[sample][new], _MINV)
        return rows

    def _add_rows(self, slots: Numbers, parents: Numbers, offered: Numbers, visits: int) -> None:
        order = np.sort(slots.astype(np.int64) << 32 | np.arange(len(slots)))
        ordered = order >> 32
        starts = np.flatnonzero(np.diff(ordered, prepend=-1, append=-1))
        first = (order[starts[:-1][np.diff(starts) >= visits]] & 0xFFFFFFFF)[: _MAX_ROWS - len(self._parent)]
        if not first.size:
            return
        parents = parents[first].astype(np.intp)
        self._row_of[slots[first]] = np.arange(len(first)) + len(self._parent)
        is_offered = offered[first] >> np.arange(self._options, dtype=np.uint8)[:, None] & 1 == 1
        habit = (self._habit[:, parents] + 1e-6) * is_offered
        self._parent = np.append(self._parent, parents)
        self._is_offered = np.hstack([self._is_offered, is_offered])
        self._habit = np.hstack([self._habit, habit / habit.sum(0)])
        self._tried, self._won = (np.hstack([table, np.zeros_like(habit)]) for table in (self._tried, self._won))
