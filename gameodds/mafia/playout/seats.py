"""Sets of players, for many games at once.

A set is an integer with one bit for each seat, so a single player is a set too, and nobody is 0.
An array holds one set for each game. A plain `int` is a set that is the same in all of them.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Seats: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[np.bool_]  # A yes or no for each game.
Numbers: TypeAlias = NDArray[Any]
Index: TypeAlias = NDArray[np.intp]  # The places in a batch of some of its games.

DRAWS = 1 << 16  # A random draw is a whole number below this.
_UNSIGNED = {2: np.uint16, 4: np.uint32, 8: np.uint64}
_CHUNK = 15  # The seats that one look-up covers.


def size(seats: Seats) -> Numbers:
    counts: Numbers = np.bitwise_count(seats.view(_UNSIGNED[seats.itemsize]))  # Signed ones take half as long again.
    return counts


def dtype_for(seats: int) -> np.dtype[Any]:
    """The narrowest type with room, since narrow arrays are quicker. It is signed so that `& ~some_int` works."""
    return np.min_scalar_type(-(1 << max(seats, _CHUNK)))


def members(seats: int) -> Iterator[int]:
    return (1 << place for place in range(seats.bit_length()) if seats >> place & 1)


def lowest(seats: Seats) -> Seats:
    return seats & -seats


def either(condition: Flags, if_so: Seats, otherwise: Seats) -> Seats:
    """`np.where`, which is several times slower when the condition is random."""
    chosen: Seats = otherwise ^ ((if_so ^ otherwise) * condition)
    return chosen


class Luck:
    """Every random event of a play-out, from one seed."""

    def __init__(self, *seed: int) -> None:
        self._bits = np.random.SFC64(list(seed))

    def draws(self, count: int) -> Numbers:
        words: Numbers = self._bits.random_raw(count // 4 + 1)
        return words.view(np.uint16)[:count]

    def happens(self, chance: float | Numbers, count: int) -> Flags:
        return self.draws(count) < np.float32(DRAWS) * chance

    def places(self, among: int, count: int) -> Index:
        return np.random.Generator(self._bits).integers(among, size=count)

    def pick(self, seats: Seats) -> Seats:
        """One member of each set, all equally likely."""
        if np.count_nonzero(seats) * 2 > len(seats):
            return self._pick(seats)
        picked, (at,) = np.zeros(len(seats), seats.dtype), (seats != 0).nonzero()
        if at.size:
            picked[at] = self._pick(seats[at])
        return picked

    def _pick(self, seats: Seats) -> Seats:
        nth = self.draws(len(seats)).astype(np.uint32) * size(seats) >> 16
        if seats.itemsize * 8 <= _CHUNK + 1:
            return _nth_member().take((seats.astype(np.uint32) << 4 | nth).astype(np.intp))
        picked = np.zeros_like(seats)
        for shift in range(0, int(seats.max()).bit_length(), _CHUNK):
            chunk = (seats >> shift).astype(np.uint32) & (1 << _CHUNK) - 1
            place = (chunk << 4 | np.minimum(nth, _CHUNK)).astype(np.intp)
            picked |= _nth_member().take(place).astype(seats.dtype) << shift
            nth -= size(chunk)  # Once he is found this wraps round, and the later chunks give nobody.
        return picked


@cache
def _nth_member() -> Seats:
    """At `seats << 4 | n`, the nth member of a set, or nobody if it has too few."""
    table = np.zeros((1 << _CHUNK, 16), np.int16)
    rest = np.arange(1 << _CHUNK, dtype=np.int16)
    for n in range(_CHUNK):
        table[:, n] = lowest(rest)
        rest ^= table[:, n]
    return table.ravel()
