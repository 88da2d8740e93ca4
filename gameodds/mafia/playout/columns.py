"""A dict from hashes to column numbers that can look up a whole array at once."""

import numpy as np

from gameodds.mafia.playout.seats import Index, Numbers

_HALF = 16
_MAX_COLUMNS = 1 << 14


class Columns:
    """The high half of a hash is its slot. The slot holds the low half, to check it by, and the column.

    Of two hashes with one slot, the later goes without a column, and so is played as the situation above it.
    """

    def __init__(self, first: int) -> None:
        self._next = first
        self._slots = np.zeros(1 << _HALF, np.uint32)

    def find(self, keys: Numbers) -> Numbers:
        """Each key's column, or 0."""
        column: Numbers = self._slots.take((keys >> _HALF).astype(np.intp)) ^ keys << _HALF
        column *= column < 1 << _HALF
        return column

    def add(self, keys: Numbers) -> Index:
        """Give the next columns to those of these keys whose slot is free. Returns a place in `keys` for each."""
        slots, places = np.unique((keys >> _HALF).astype(np.uint16), return_index=True)
        (free,) = (self._slots[slots] == 0).nonzero()
        free = free[: _MAX_COLUMNS - self._next]
        self._slots[slots[free]] = keys[places[free]] << _HALF | np.arange(self._next, self._next + len(free))
        self._next += len(free)
        added: Index = places[free]
        return added
