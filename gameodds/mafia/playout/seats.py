"""Sets of players, for many games at once.

A set is an integer with one bit for each seat, so a single player is a set too, and nobody is 0.
An array holds one set for each game. A plain `int` is a set that is the same in all of them.
`seats * flags` keeps a set in the games where the flag holds, and is nobody in the others.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Seats: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[np.bool_]  # A yes or no for each game.
Numbers: TypeAlias = NDArray[Any]
Index: TypeAlias = NDArray[np.intp]  # The places in a batch of some of its games.

_UNSIGNED = {2: np.uint16, 4: np.uint32, 8: np.uint64}
NARROWEST = 15  # The seats that the narrowest type holds.


def size(seats: Seats) -> Numbers:
    counts: Numbers = np.bitwise_count(seats.view(_UNSIGNED[seats.itemsize]))  # Signed ones take half as long again.
    return counts


def dtype_for(seats: int) -> np.dtype[Any]:
    """The narrowest type with room, since narrow arrays are quicker. It is signed so that `& ~some_int` works."""
    return np.min_scalar_type(-(1 << max(seats, NARROWEST)))


def members(seats: int) -> Iterator[int]:
    return (1 << place for place in range(seats.bit_length()) if seats >> place & 1)


def lowest(seats: Seats) -> Seats:
    return seats & -seats


def either(condition: Flags, if_so: Seats, otherwise: Seats) -> Seats:
    """`np.where`, which is several times slower when the condition is random."""
    chosen: Seats = otherwise ^ ((if_so ^ otherwise) * condition)
    return chosen


def first_of(*choices: Seats) -> Seats:
    """In each game, the first of these sets that isn't empty."""
    chosen = choices[0]
    for seats in choices[1:]:
        chosen = chosen | seats * (chosen == 0)
    return chosen
