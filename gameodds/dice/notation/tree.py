"""A roll as data. Spellings that mean the same, such as `d20adv` and `2d20kh1`, give equal trees."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, log2
from typing import Literal, TypeAlias

from gameodds.dice.notation.spans import Span, meeting

Comparison: TypeAlias = Literal[">=", ">", "<=", "<", "==", "!="]
COMPARISONS = (">=", ">", "<=", "<", "==", "!=")
FATE_FACES = (-1, 0, 1)


@dataclass(frozen=True, slots=True)
class Condition:
    """The faces that a modifier acts on."""

    comparison: str
    number: int

    @property
    def span(self) -> Span:
        return meeting(self.comparison, self.number)


@dataclass(frozen=True, slots=True)
class Die:
    faces: range | tuple[int, ...]  # in rising order

    def matching(self, condition: Condition) -> range | tuple[int, ...]:
        low, high = condition.span
        return self.faces[bisect_left(self.faces, low) : bisect_right(self.faces, high)]


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep the dice at one end of the pool, or drop them."""

    count: int
    highest: bool
    drop: bool

    @property
    def leaves_highest(self) -> bool:
        return self.highest != self.drop

    def leaves(self, dice: float) -> float:
        return max(0, dice - self.count) if self.drop else min(dice, self.count)


@dataclass(frozen=True, slots=True)
class Reroll:
    on: tuple[Condition, ...]
    once: bool


@dataclass(frozen=True, slots=True)
class Clamp:
    symbol: Literal["min", "max"]
    limit: int

    def __call__(self, face: float) -> float:
        return max(face, self.limit) if self.symbol == "min" else min(face, self.limit)


@dataclass(frozen=True, slots=True)
class Explode:
    die: Die
    on: Condition
    compound: bool
    once: bool
    penalty: int

    @property
    def repeat_chance(self) -> float:
        """The chance that an extra die explodes in its turn."""
        return 0 if self.once else len(self.die.matching(self.on)) / len(self.die.faces)

    def depth(self, precision: float) -> int:
        """How many extra dice to follow so that a chain is cut with a chance below 2 ** -precision."""
        return ceil(precision / -log2(self.repeat_chance)) if self.repeat_chance else 1

    def pool_depth(self, chains: float, precision: float) -> int:
        """The same for the repeat explosions of several chains together, by Chernoff's bound."""
        if not self.repeat_chance:
            return 0
        return ceil(2 * (precision + chains * log2(1 + self.repeat_chance**0.5)) / -log2(self.repeat_chance))


@dataclass(frozen=True, slots=True)
class Count:
    success: Condition
    failure: Condition | None = None

    def __call__(self, face: float) -> int:
        return self.success.span.holds(face) - (self.failure is not None and self.failure.span.holds(face))


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice, or the results of a repeated roll, with modifiers that apply left to right."""

    count: Expression
    of: Die | Expression
    modifiers: tuple[Modifier, ...] = ()

    @property
    def sorted_until(self) -> int:
        """The index just past the last keep. From there on, each die can be worked out by itself."""
        end = len(self.modifiers)
        while end and not isinstance(self.modifiers[end - 1], Keep):
            end -= 1
        return end


@dataclass(frozen=True, slots=True)
class Operation:
    """Arithmetic, `max`, `min`, or a comparison that counts as 0 or 1."""

    symbol: str
    left: Expression
    right: Expression


@dataclass(frozen=True, slots=True)
class Absolute:
    of: Expression


@dataclass(frozen=True, slots=True)
class Question:
    comparison: Comparison
    left: Expression
    right: Expression


Modifier: TypeAlias = Keep | Reroll | Clamp | Explode | Count
Expression: TypeAlias = int | Pool | Operation | Absolute


def leaves_dice_alike(modifier: Modifier) -> bool:
    """Whether dice that were independent and alike still are, and as many."""
    return modifier.compound if isinstance(modifier, Explode) else not isinstance(modifier, Keep)


def walk(node: Question | Expression | Die) -> Iterator[Question | Expression | Die]:
    """Every node of a tree, left to right, with a node after its parts."""
    match node:
        case Pool(first, second) | Operation(_, first, second) | Question(_, first, second):
            yield from walk(first)
            yield from walk(second)
        case Absolute(inner):
            yield from walk(inner)
    yield node
