"""The chances of a roll's outcomes, and their summary figures."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import inf, isinf, nextafter, sqrt
from typing import TypeAlias

from flint import fmpq, fmpz

from gameodds.dice.spans import Span, point
from gameodds.dice.weights import Weights
from gameodds.errors import OddsError

Figure: TypeAlias = Fraction | float
"""A Fraction is exact. A float is a figure that cutting an explosion short could have changed, very slightly."""

_FLOAT_BITS = 1000  # within the range of a float
_MARGIN = 10_000


def chance(ways: fmpz, total: fmpz, doubt: float) -> Figure | None:
    """A chance that may be off by `doubt`, or None if it is so near to 0 or 1 that the doubt could swamp it."""
    if not doubt:
        return _fraction(ways, total)
    if int(min(ways, total - ways)) / int(total) < doubt * _MARGIN:
        return None
    return min(int(ways) / int(total), nextafter(1, 0))


class Distribution:
    """What a roll can come to. Get one from `distribution("4d6kh3")` or `Roll.evaluate`."""

    def __init__(self, weights: Weights, cut: Span, doubt: float) -> None:
        self._weights, self._cut, self._doubt = weights, cut, doubt

    def __repr__(self) -> str:
        low = "-inf" if self.lowest is None else self.lowest
        high = "inf" if self.highest is None else self.highest
        return f"<Distribution from {low} to {high}, mean {float(self.mean):.6g}>"

    @property
    def is_exact(self) -> bool:
        """Whether every figure is exact. If not, those that the cut can't change are still Fractions."""
        return not self._doubt

    @property
    def lowest(self) -> int | None:
        """The lowest outcome, or None if there is no limit."""
        lowest = min(self._weights.lowest, self._cut.low)
        return None if isinf(lowest) else int(lowest)

    @property
    def highest(self) -> int | None:
        """The highest outcome, or None if there is no limit."""
        highest = max(self._weights.highest, self._cut.high)
        return None if isinf(highest) else int(highest)

    @property
    def mean(self) -> Figure:
        mean = _fraction(self._moments[0], self._weights.total)
        return mean if self.is_exact else float(mean)

    @property
    def standard_deviation(self) -> float:
        (first, second), total = self._moments, self._weights.total
        return sqrt(int(second * total - first**2) / int(total**2))

    @property
    def median(self) -> int:
        return self.quantile(0.5)

    def quantile(self, share: Fraction | float) -> int:
        """The lowest outcome with at least this share of the rolls at or below it."""
        if not 0 <= share <= 1:
            raise OddsError("A quantile is a share from 0 to 1, such as 0.95.")
        if not self.is_exact and min(share, 1 - share) < self._doubt * _MARGIN:
            raise OddsError("That quantile is too far out for exploding dice. Ask for one such as 0.999.")
        wanted = Fraction(str(share))  # 0.05 means a twentieth, which the float is not
        needed = -(-self._weights.total * wanted.numerator // wanted.denominator)
        outcomes, ways, _ = self._weights
        so_far = accumulate(map(ways.__getitem__, range(len(outcomes))))
        return next(outcome for outcome, reached in zip(outcomes, so_far, strict=True) if reached >= needed)

    def exactly(self, outcome: int) -> Figure:
        return self._chance(point(outcome))

    def at_least(self, outcome: int) -> Figure:
        return self._chance(Span(outcome, inf))

    def at_most(self, outcome: int) -> Figure:
        return self._chance(Span(-inf, outcome))

    def chances(self) -> dict[int, float]:
        """Every possible outcome in rising order, as far as explosions were followed, with its chance for a chart."""
        excess = max(0, self._weights.total.bit_length() - _FLOAT_BITS)
        total = int(self._weights.total >> excess)
        return {outcome: int(ways >> excess) / total for outcome, ways in self._weights.items()}

    @cached_property
    def _moments(self) -> tuple[fmpz, fmpz]:
        first = second = fmpz(0)
        for outcome, ways in self._weights.items():
            weighted = ways * outcome
            first += weighted
            second += weighted * outcome
        return first, second

    def _chance(self, asked: Span) -> Figure:
        settled = (self._cut & asked).is_empty or self._cut.without(asked).is_empty
        found = chance(self._weights.ways_within(asked), self._weights.total, 0 if settled else self._doubt)
        if found is None:
            raise OddsError("That is further out than these explosions were followed. Ask it like `d6! >= 200`.")
        return found


def _fraction(numerator: fmpz, denominator: fmpz) -> Fraction:
    reduced = fmpq(numerator, denominator)  # FLINT cancels huge numbers far faster than Fraction does
    return Fraction(int(reduced.p), int(reduced.q))
