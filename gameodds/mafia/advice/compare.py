"""Compare figures that may have been rounded."""

from gameodds.mafia.exact.standard import Chance

_ROUNDING = 1e-12  # Figures this close, relative to their size, are the same figure.


def difference(one: Chance, other: Chance) -> Chance:
    """`one - other`, with no trace of rounding when they are the same figure."""
    gap = one - other
    return 0.0 if isinstance(gap, float) and abs(gap) <= _ROUNDING * one else gap
