"""Random draws and picks, for many games at once."""

from functools import cache

import numpy as np

from gameodds.mafia.playout.seats import NARROWEST, Flags, Index, Numbers, Seats, lowest, size

DRAWS = 1 << 16  # A random draw is a whole number below this.
_CHUNK = NARROWEST  # The seats that one look-up covers.


class Rng:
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
