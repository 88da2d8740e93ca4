"""The chance of each whole-number outcome: damage taken, the night of a catch, traitors caught."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate

from gameodds.errors import OddsError


class Chances(Mapping[int, Fraction]):
    """Exact chances by outcome, lowest first, without the outcomes that can't happen.

    They add up to less than 1 for an event that may never come. Its mean and quantiles are then given that it does.
    """

    def __init__(self, chances: Mapping[int, Fraction]) -> None:
        self._chances = {outcome: chance for outcome, chance in sorted(chances.items()) if chance}

    def __getitem__(self, outcome: int) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __hash__(self) -> int:
        return hash(tuple(self.items()))

    def __repr__(self) -> str:
        return f"Chances({self._chances})"

    def exactly(self, outcome: int) -> Fraction:
        return self.get(outcome, Fraction(0))

    def at_least(self, least: int) -> Fraction:
        return sum((chance for outcome, chance in self.items() if outcome >= least), Fraction(0))

    def at_most(self, most: int) -> Fraction:
        return sum((chance for outcome, chance in self.items() if outcome <= most), Fraction(0))

    @property
    def mean(self) -> Fraction:
        return sum(outcome * chance for outcome, chance in self.items()) / self._total()

    def quantile(self, share: Fraction | float) -> int:
        """The lowest outcome that, with those below it, holds `share` of the chance."""
        if not 0 <= share <= 1:
            raise OddsError(f"A quantile is a share from 0 to 1, not {share}.")
        # Through its text, 0.1 is a tenth and not the float just above it.
        needed = Fraction(str(share)) * self._total()
        return next(outcome for outcome, held in zip(self, accumulate(self.values()), strict=True) if held >= needed)

    def _total(self) -> Fraction:
        if not self:
            raise OddsError("That never happens, so it has no mean or quantiles.")
        return sum(self.values(), Fraction(0))
