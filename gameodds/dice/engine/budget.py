"""The limit on work. The engine pays for each large step before it takes it, at rates fitted to measurements.

Work is counted and never timed, so a roll is answered or refused alike on every machine.
"""

from contextvars import ContextVar
from math import log2
from typing import NamedTuple

from gameodds.errors import OddsError

MAX_SECONDS = 10
MAX_BYTES = 140e6

_STEP_SECONDS = 1e-6  # one turn of a Python loop over outcomes
ENTRY_BYTES = 130  # one outcome in a dict
_INLINE_BITS = 62  # FLINT stores a weight of up to this size in place


class Cost(NamedTuple):
    seconds: float
    memory: float


class OverBudgetError(OddsError):
    """The message is the limit that would be passed."""


class WorkBudget:
    """Within `with WorkBudget(seconds)`, the steps that call `spend` may cost that much in all."""

    def __init__(self, seconds: float) -> None:
        self.limit = self.seconds_left = seconds

    def __enter__(self) -> None:
        self._token = _current.set(self)

    def __exit__(self, *_error: object) -> None:
        _current.reset(self._token)

    def require(self, seconds: float, memory: float) -> None:
        if seconds > self.seconds_left:
            raise OverBudgetError(f"{self.limit:.2g} seconds")
        if memory > MAX_BYTES:
            raise OverBudgetError(f"{MAX_BYTES / 1e6:.0f} MB")


_current: ContextVar[WorkBudget] = ContextVar("budget")


def spend(cost: Cost, times: float = 1, ahead: float = 0) -> None:
    """Pay for a step, so many times over. With more like it `ahead`, refuse now if those won't be affordable."""
    budget = _current.get()
    budget.require(cost.seconds * (times + ahead), cost.memory)
    budget.seconds_left -= cost.seconds * times


def stored_bytes(outcomes: float, bits: float) -> float:
    """The size of a polynomial whose weights total `bits`. Those far from the middle are shorter than the total."""
    return outcomes * (8 if bits < _INLINE_BITS else 48 + bits / 10)


def multiplication(bits: float, other_bits: float) -> float:
    """The seconds to multiply two whole numbers."""
    return float(1.2e-9 * max(bits, other_bits) / 64 * (1 + min(bits, other_bits) / 64) ** 0.8)


def loop(steps: float, bits: float, entries: float = 0) -> Cost:
    """A Python loop over weights of `bits`, which gathers so many `entries` into new weights."""
    copies = 0 if bits < _INLINE_BITS else 2.5 * stored_bytes(entries, bits)
    return Cost((10 + steps + entries) * _STEP_SECONDS * (1 + bits / 3000), entries * ENTRY_BYTES + copies)


def product(width: float, bits: float) -> Cost:
    """One multiplication of polynomials, by the size of the result."""
    packed = width * (bits + log2(width + 1))
    return Cost(5 * _STEP_SECONDS + width * 3e-8 + packed * log2(packed + 2) * 1.6e-10, width * 16 + packed * 1.1)


def power(width: float, bits: float, count: float) -> Cost:
    """The sum of `count` dice, by the size of one."""
    if count == 1:
        return Cost(width * 1e-7, width * 16)
    sum_width, sum_bits = count * (width - 1) + 1, count * bits
    # FLINT's own rule for when to use a recurrence, which needs no working space, and when to square.
    if count > 4 and bits // 64 + 1 < (count * 3 // 2 + 150) // width:
        term = 3e-8 + multiplication(sum_bits, bits)
        return Cost(sum_width * (width + 3) * term, stored_bytes(sum_width, sum_bits))
    seconds, memory = product(sum_width, sum_bits)
    return Cost(2 * seconds, memory)


def keeping(faces: float, kept: float, width: float, bits: float) -> Cost:
    """Keeping the best dice, by the size of their total. The polynomials grow to that size, so most are smaller."""
    if kept == 1:
        return Cost(faces * (_STEP_SECONDS + multiplication(bits, bits)), faces * 50 + 4 * stored_bytes(faces, bits))
    seconds, memory = product(width, bits)
    step = 12 * _STEP_SECONDS + seconds * 0.3 + multiplication(bits, bits)
    return Cost(faces * max(1, kept - 1) * step, memory + faces * 6 * ENTRY_BYTES)
