"""What the engine's steps cost, from the sizes of their inputs. The rates are fitted to measurements."""

from __future__ import annotations

from math import exp, lgamma, log2
from typing import NamedTuple

MOST_SECONDS = 10
MOST_BYTES = 140e6

_STEP = 1e-6  # one turn of a Python loop over outcomes
_CALL = 12e-6  # one operation on small weights
_WORD = 62  # the bits of a weight that FLINT stores in place
_ENTRY = 130  # the bytes for one outcome in a dict


class Size(NamedTuple):
    """Upper bounds for some weights: the outcomes stored, the width of their range, and the bits in their total."""

    outcomes: float
    width: float
    bits: float

    @property
    def memory(self) -> float:
        # The weights far from the middle are shorter than the total.
        return self.outcomes * (8 if self.bits < _WORD else 48 + self.bits / 10)


class Cost(NamedTuple):
    seconds: float = 0
    memory: float = 0

    def then(self, other: Cost, holding: float = 0) -> Cost:
        """This work and then the other, while `holding` bytes stay in use."""
        return Cost(self.seconds + other.seconds, max(self.memory, other.memory + holding))

    def times(self, count: float) -> Cost:
        return Cost(self.seconds * count, self.memory)


def multisets(kinds: float, dice: float) -> float:
    """The ways to choose `dice` from `kinds` with repeats, levelling off where it no longer matters."""
    few, many = sorted((max(0, kinds - 1), dice))
    if many > 1e9:  # the logarithms below would cancel
        return float((many + 1) ** min(few, 3))
    return exp(min(60, lgamma(few + many + 1) - lgamma(few + 1) - lgamma(many + 1)))


def loop(turns: float, result: Size, factor_bits: float = 0) -> Cost:
    """A Python loop that tallies weights, each multiplied by one of `factor_bits`."""
    turn = _STEP * (1 + result.bits / 3000) + _scalar(result.bits, factor_bits)
    copies = 2.5 * result.memory if result.bits >= _WORD else 0
    return Cost(_CALL + (turns + result.outcomes) * turn, result.outcomes * _ENTRY + copies)


def product(width: float, bits: float) -> Cost:
    """One multiplication of polynomials, by the size of the result."""
    packed = width * (bits + log2(width + 1))
    return Cost(_STEP + width * 3e-8 + packed * log2(packed + 2) * 1.6e-10, width * 16 + packed * 1.1)


def addition(left: Size, right: Size, result: Size) -> Cost:
    if min(left.outcomes, right.outcomes) == 1:
        gappy = result.outcomes < result.width
        return Cost(_CALL + gappy * result.outcomes * _STEP, gappy * result.outcomes * 40)
    pairs = left.outcomes * right.outcomes
    if result.width > pairs:
        return loop(pairs, result, min(left.bits, right.bits))
    return Cost(_CALL + (left.outcomes + right.outcomes) * _STEP / 4).then(product(result.width, result.bits))


def power(die: Size, count: float, result: Size) -> Cost:
    if count <= 1 or die.outcomes == 1:
        return Cost(_CALL)
    term = 3e-8 + _scalar(result.bits, die.bits)
    if result.outcomes < result.width:
        sparse = loop(2 * result.outcomes, result)
        return Cost(sparse.seconds + result.outcomes * die.outcomes * 3 * term, 2 * sparse.memory)
    # FLINT's own rule for when to use a recurrence, which needs no working space, and when to square.
    if count > 4 and die.bits // 64 + 1 < (count * 3 // 2 + 150) // die.width:
        return Cost(_CALL + result.width * (die.width + 3) * term, result.memory)
    return Cost(_CALL).then(product(result.width, result.bits).times(2))


def chain(die: Size, links: int) -> Cost:
    """Following an explosion, one extra die at a time."""
    link = loop(15 + die.width / 20, Size(1, 1, die.bits)).then(product(die.width, die.bits / 3))
    return Cost(link.seconds * links, link.memory + 5 * die.memory)


def horner(faces: float, take: float, result: Size) -> Cost:
    """Keeping the best of equal dice. The polynomials grow to the size of the result, so most are far smaller."""
    full = product(result.width, result.bits)
    multiplying = full.seconds * (take - 1) * 0.3 if take > 1 else 0
    each = take * (4 * _STEP + 5 * _scalar(result.bits, result.bits)) + multiplying + result.width * 3e-8 + _CALL
    return Cost(faces * each, full.memory + faces * 6 * _ENTRY)


def sweep(moves: float, states: float, kinds: float, result: Size) -> Cost:
    """Keeping from mixed hands, where each state holds a polynomial."""
    move = _STEP * (4 + kinds / 4) + result.width * (3e-8 + 2 * _scalar(result.bits, result.bits / 4))
    move += 5 * _scalar(result.bits, result.bits)
    return Cost(moves * move, states * (3 * _ENTRY + 16 * kinds + result.memory))


def hands(count: float, kinds: float, bits: float) -> Cost:
    """Building hands, each with its chance in lowest terms."""
    return Cost(count * (_STEP * (5 + kinds) + 20 * _scalar(bits, bits)), count * (_ENTRY + 8 * kinds + bits / 4))


def summary(result: Size) -> Cost:
    """The mean, the spread, a few quantiles and the chances for a chart."""
    passes = result.outcomes * _STEP * (5 + result.bits / 700)
    return Cost(8 * _CALL + passes + 100 * _scalar(result.bits, result.bits), result.outcomes * _ENTRY)


def _scalar(bits: float, other_bits: float) -> float:
    """One multiplication of two whole numbers."""
    small, large = (bits, other_bits) if bits < other_bits else (other_bits, bits)
    return float(1.2e-9 * large / 64 * (1 + small / 64) ** 0.8)
