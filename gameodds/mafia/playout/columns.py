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

    def add(self, keys: Numbers, *, times: int) -> Index:
        """Give the next columns to the keys that occur this many times. Returns a place in `keys` for each."""
        if len(keys) < times:
            return np.zeros(0, np.intp)
        # Sorting each key with its place is several times quicker than `np.unique`, which needs an argsort.
        ordered = np.sort(keys.astype(np.uint64) << 32 | np.arange(len(keys), dtype=np.uint64))
        slots = (ordered >> 32 + _HALF).astype(np.intp)
        starts = np.flatnonzero(np.diff(slots, prepend=-1, append=-1))
        first = starts[:-1][np.diff(starts) >= times]
        first = first[self._slots[slots[first]] == 0][: _MAX_COLUMNS - self._next]

        places = ordered[first].astype(np.uint32).astype(np.intp)
        self._slots[slots[first]] = keys[places] << _HALF | np.arange(self._next, self._next + len(places))
        self._next += len(places)
        return places
