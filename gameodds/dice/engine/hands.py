"""A pool whose dice have to be told apart, because some will be kept and others dropped."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product
from math import comb, prod
from typing import TypeAlias

from flint import fmpq

from gameodds.dice.engine import budget
from gameodds.dice.engine.modifiers import Roller
from gameodds.dice.engine.weights import Weights
from gameodds.dice.notation.tree import Explode, Modifier

Hand: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Hands:
    """The chance of holding each hand: so many independent dice of each kind.

    `4d6!` has two kinds, a die showing 1 to 5 and a die showing 6. Every hand holds four of the first.
    """

    kinds: Sequence[Weights]
    chances: dict[Hand, fmpq]

    @property
    def bits(self) -> float:
        """About the size of the weights that these hands lead to."""
        return max(map(sum, self.chances)) * max((kind.bits for kind in self.kinds), default=0)

    def modified(self, modifier: Modifier, roller: Roller) -> Hands:
        if isinstance(modifier, Explode) and not modifier.compound:
            return self._exploded(modifier, roller)
        spend_on_hands(len(self.chances), len(self.kinds), self.bits)
        return merged([roller.total(kind, [modifier]) for kind in self.kinds], self.chances.items())

    def _exploded(self, explode: Explode, roller: Roller) -> Hands:
        splits = [kind.split(explode.on.span) for kind in self.kinds]
        if not any(exploding for exploding, _ in splits):
            return self
        extra_exploding, extra_standing = (
            roller.fresh.split(explode.on.span) if explode.repeat_chance else (None, roller.fresh)
        )
        extras = [kind.shifted(-explode.penalty) if kind else None for kind in (extra_exploding, extra_standing)]
        kinds = [exploding for exploding, _ in splits] + [standing for _, standing in splits] + extras
        explode_chances = [
            fmpq(exploding.total if exploding else 0, kind.total)
            for kind, (exploding, _) in zip(self.kinds, splits, strict=True)
        ]
        again = fmpq(extra_exploding.total if extra_exploding else 0, roller.fresh.total)
        most = max(map(sum, self.chances))
        depth = explode.pool_depth(most, roller.precision)
        splittable = [0 < chance < 1 for chance in explode_chances]
        count = (depth + 1) * sum(prod(dice + 1 for dice in compress(hand, splittable)) for hand in self.chances)
        spend_on_hands(count + most * depth, len(kinds), (most + depth) * roller.fresh.bits)
        repeats = [_repeat_explosions(chains, again, depth) for chains in range(most + 1)]

        def hands() -> Iterator[tuple[Hand, fmpq]]:
            for hand, chance in self.chances.items():
                for choice in product(*map(_first_explosions, hand, explode_chances)):
                    exploding, standing, chances = zip(*choice, strict=True)
                    chains, start = sum(exploding), prod(chances, start=chance)
                    for repeated, repeat in enumerate(repeats[chains]):
                        yield (*exploding, *standing, repeated, chains), start * repeat

        return merged(kinds, hands())


def spend_on_hands(count: float, kinds: int, bits: float) -> None:
    """Pay for building hands, each with its chance in lowest terms."""
    seconds = 1e-6 * (5 + kinds) + 20 * budget.multiplication(bits, bits)
    budget.spend(budget.Cost(count * seconds, count * (budget.ENTRY_BYTES + 8 * kinds + bits / 4)))


def _first_explosions(dice: int, chance: fmpq) -> list[tuple[int, int, fmpq]]:
    """How many of these dice can explode and how many not, with the chance of each split."""
    if chance == 0:
        return [(0, dice, fmpq(1))]
    if chance == 1:
        return [(dice, 0, fmpq(1))]
    return [(n, dice - n, comb(dice, n) * chance**n * (1 - chance) ** (dice - n)) for n in range(dice + 1)]


def _repeat_explosions(chains: int, again: fmpq, depth: int) -> list[fmpq]:
    """The chance that 0, 1, 2… extra dice explode in all these chains. The last entry stands for that many or more."""
    chances, chance = [], (1 - again) ** chains
    for count in range(depth if chains else 0):
        chances.append(chance)
        chance = chance * again * (chains + count) / (count + 1)
    return [*chances, fmpq(1) - sum(chances)]


def merged(kinds: Sequence[Weights | None], chances: Iterable[tuple[Hand, fmpq]]) -> Hands:
    """Hands in which kinds that roll alike are one kind. No hand holds a die of a kind that is None."""
    alike: dict[object, tuple[Weights, list[int]]] = {}
    for index, kind in enumerate(kinds):
        if kind:
            common_factor = kind.ways.content()
            odds = tuple((face, int(ways // common_factor)) for face, ways in kind.items())
            alike.setdefault(odds, (kind, []))[1].append(index)
    hands: defaultdict[Hand, fmpq] = defaultdict(fmpq)
    for hand, chance in chances:
        hands[tuple(sum(hand[index] for index in indexes) for _, indexes in alike.values())] += chance
    return Hands([kind for kind, _ in alike.values()], hands)
