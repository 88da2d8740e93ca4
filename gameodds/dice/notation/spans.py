"""Interval arithmetic: where a result can lie, known without working out its chances."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from math import copysign, inf, isinf
from typing import NamedTuple


class Span(NamedTuple):
    """The whole numbers from `low` to `high`. Either end may be infinite."""

    low: float
    high: float

    @property
    def is_empty(self) -> bool:
        return self.low > self.high

    @property
    def width(self) -> float:
        return max(0, self.high - self.low + 1)

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high

    def __or__(self, other: Span) -> Span:
        return Span(min(self.low, other.low), max(self.high, other.high))

    def __and__(self, other: Span) -> Span:
        shared = Span(max(self.low, other.low), min(self.high, other.high))
        return NOWHERE if shared.is_empty else shared

    def __neg__(self) -> Span:
        return Span(-self.high, -self.low)

    def __abs__(self) -> Span:
        return (self | -self) & Span(max(0, self.low, -self.high), inf)

    def without(self, other: Span) -> Span:
        below = NOWHERE if isinf(other.low) else self & Span(-inf, other.low - 1)
        above = NOWHERE if isinf(other.high) else self & Span(other.high + 1, inf)
        return below | above

    def plus(self, other: Span) -> Span:
        if self.is_empty or other.is_empty:
            return NOWHERE
        return Span(self.low + other.low, self.high + other.high)

    def times(self, other: Span) -> Span:
        if self.is_empty or other.is_empty:
            return NOWHERE
        corners = [a * b if a and b else 0 for a in self for b in other]  # 0 × inf is nan
        return Span(min(corners), max(corners))

    def over(self, other: Span) -> Span:
        divisors = [side for side in (other & Span(-inf, -1), other & Span(1, inf)) if not side.is_empty]
        corners = [a * copysign(1, b) if isinf(a) else a // b for a in self for side in divisors for b in side]
        return Span(min(corners, default=inf), max(corners, default=-inf))


NOWHERE = Span(inf, -inf)
ZERO = Span(0, 0)


def point(number: float) -> Span:
    return Span(number, number)


def limit(end: float) -> int | None:
    """An end of a span as the library gives it: None if there is no limit."""
    return None if isinf(end) else int(end)


def union(spans: Iterable[Span]) -> Span:
    """The smallest span that holds them all."""
    return reduce(Span.__or__, spans, NOWHERE)


def meeting(comparison: str, number: int) -> Span:
    """The numbers that compare with `number` in this way. Those for `!=` are no span."""
    if comparison == "==":
        return point(number)
    strict = len(comparison) == 1
    return Span(number + strict, inf) if comparison[0] == ">" else Span(-inf, number - strict)


def combine(symbol: str, left: Span, right: Span) -> Span:
    """Where the result of an operator can lie. A comparison gives 0 or 1."""
    if left.is_empty or right.is_empty:
        return NOWHERE
    match symbol:
        case "+" | "-":
            return left.plus(right if symbol == "+" else -right)
        case "*":
            return left.times(right)
        case "/":
            return left.over(right)
        case "max" | "min":
            pick = max if symbol == "max" else min
            return Span(pick(left.low, right.low), pick(left.high, right.high))
        case "!=":
            return point(1).plus(-combine("==", left, right))
        case _:
            lead, passing = left.plus(-right), meeting(symbol, 0)
            return Span(int(lead.without(passing).is_empty), int(not (lead & passing).is_empty))
