"""Ranges and lists of results, such as `7-9`, `10+` and `5, 6 or 8`."""

import re
from collections.abc import Sequence
from math import inf, isinf

from gameodds.dice.notation.spans import Span, point
from gameodds.errors import OddsError, quoted

_TARGET = re.compile(r"(-?[0-9]+)(?:(-| to |\.\.)(-?[0-9]+)|(\+| or more)|(-| or less))?")


def read_targets(text: str) -> list[Span]:
    """In rising order."""
    return sorted(map(_span, _TARGET.finditer(text)))


def spell_target(span: Span) -> str:
    low, high = span
    if isinf(low):
        return f"{high}-"
    if isinf(high):
        return f"{low}+"
    return f"{low}" if low == high else f"{low}-{high}"


def without_overlaps(spans: Sequence[Span]) -> list[Span]:
    merged = [spans[0]]
    for span in spans[1:]:
        if span.low <= merged[-1].high:
            merged[-1] |= span
        else:
            merged.append(span)
    return merged


def all_others(spans: Sequence[Span]) -> list[Span]:
    """The numbers in none of these spans, which rise and don't overlap."""
    lows = [-inf, *(span.high + 1 for span in spans)]
    highs = [*(span.low - 1 for span in spans), inf]
    return [Span(low, high) for low, high in zip(lows, highs, strict=True) if low <= high and high > -inf and low < inf]


def _span(found: re.Match[str]) -> Span:
    first, joint, last, or_more, or_less = found.groups()
    if joint == "-" and int(last) <= int(first):
        raise OddsError(f"{quoted(found[0])} is no range. Put the lower end first, as in `7-9`.")
    if joint:
        return point(int(first)) | point(int(last))
    return Span(-inf if or_less else int(first), inf if or_more else int(first))
