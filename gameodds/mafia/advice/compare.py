"""Ways to compare chances."""

import math

from gameodds.mafia.outcomes import Chance

_ROUNDING = 1e-12  # Figures this close, relative to their size, are the same figure.
_NEARLY_IMPOSSIBLE = 1e-12


def difference(one: Chance, other: Chance) -> Chance:
    """`one - other`, with no trace of rounding when they are the same figure."""
    gap = one - other
    return 0.0 if isinstance(gap, float) and abs(gap) <= _ROUNDING * one else gap


def log_odds(chance: Chance) -> float:
    return math.log(max(chance, _NEARLY_IMPOSSIBLE) / max(1 - chance, _NEARLY_IMPOSSIBLE))


def shifted(chance: Chance, by_log_odds: float) -> float:
    weight = chance * math.exp(by_log_odds)
    return weight / (weight + (1 - chance))
