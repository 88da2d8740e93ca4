"""A rough size check, to refuse a huge roll at once. It prices only the main step of each part of a roll.

As in `budget`, the bare factors are fitted to measurements.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise
from math import log2, prod
from typing import NamedTuple

from gameodds.dice.engine import budget
from gameodds.dice.engine.bounds import Groups, dice_in, faces_of
from gameodds.dice.engine.keeping import window
from gameodds.dice.engine.weights import multisets
from gameodds.dice.notation.tree import Explode, Keep, Mixed, Modifier, Pool, Reroll, leaves_dice_alike

_FLOAT_ENTRY_BYTES = 120  # one outcome in the dict of `Distribution.chances`


class Size(NamedTuple):
    """How many outcomes a result has at most, the bits in its weights, and the cost of getting there."""

    outcomes: float
    bits: float
    seconds: float = 0
    peak_bytes: float = 0
    unsure_seconds: float = 0  # Work that may well be needed too. It is only a guess.

    @property
    def stored_bytes(self) -> float:
        return budget.stored_bytes(self.outcomes, self.bits)


CONSTANT = Size(outcomes=1, bits=0)


def of_operation(symbol: str, left: Size, right: Size, width: float) -> Size:
    if right is CONSTANT and (symbol in ("+", "-") or left is CONSTANT):
        return left
    if symbol == "+" and left is CONSTANT:
        return right
    bits, pairs, both = left.bits + right.bits, left.outcomes * right.outcomes, left.outcomes + right.outcomes
    outcomes = min(width, both if symbol in ("max", "min") else pairs)
    if symbol in ("+", "-") and pairs == left.outcomes:
        step = budget.Cost(0, 0)
    elif symbol in ("+", "-") and width <= pairs:
        step = budget.product(width, bits)
    elif symbol in ("+", "-", "*", "/"):
        step = budget.loop(pairs, bits, outcomes)
    else:
        step = budget.loop(3 * both, bits, outcomes)
    return _after(left, right, outcomes, bits, step)


def of_pool(pool: Pool, count: Size, fresh: Size, stages: Sequence[Groups], width: float, precision: float) -> Size:
    """`stages` has the dice at the start and after each modifier."""
    end = pool.sorted_until
    dice, kept = dice_in(stages[0]).high, dice_in(stages[end]).high
    rolls = [_extra_rolls(modifier, precision) for modifier in pool.modifiers]
    sorted_dice = max(dice_in(stage).high for stage in stages[: end + 1])
    rolls_before = sum(compress(rolls[:end], map(leaves_dice_alike, pool.modifiers)))
    bits = fresh.bits * (sorted_dice * (1 + rolls_before) + kept * sum(rolls[end:]))
    faces = fresh.outcomes + faces_of(stages[end]).without(faces_of(stages[0])).width
    outcomes = width if any(rolls) else min(width, multisets(faces, kept) * count.outcomes)
    seconds, memory = budget.keeping(faces, kept, width, bits) if end else _adding(dice, outcomes, width, bits)
    unsure = 0.0
    is_one_keep = len(pool.modifiers) == end == 1
    if isinstance(pool.of, Mixed) or (pool.modifiers and not is_one_keep):
        each_die = budget.loop(40 * sum(rolls) + 3 * faces * len(rolls), fresh.bits, faces * (1 + any(rolls)))
        seconds, memory = seconds + each_die.seconds, max(memory, each_die.memory)
        chains = sum(rolls) * budget.product(width / max(1, kept), bits / max(1, dice)).seconds
        unsure = chains + _sorting_steps(pool, stages, faces) * budget.loop(width / 50, bits).seconds
    # A rolled number of dice is worked out for each number.
    times = (count.outcomes + 1) / 2
    step = budget.Cost(seconds * times, memory + (times - 1) * budget.stored_bytes(outcomes, bits) / 2)
    return _after(count, fresh, outcomes, bits + count.bits, step, unsure * times)


def of_mixed(entries: Sequence[Size], width: float) -> Size:
    """Any one entry of a mixed pool, with the cost of them all."""
    outcomes, bits, seconds, peaks, unsure = zip(*entries, strict=True)
    held = sum(entry.stored_bytes for entry in entries) + budget.ENTRY_BYTES * sum(outcomes)
    return Size(min(width, sum(outcomes)), sum(bits) / len(bits), sum(seconds), held + max(peaks), sum(unsure))


def of_set(kind: str, pool: Pool, count: Size, fresh: Size, stages: Sequence[Groups]) -> Size:
    """Sets take products of series, once for each hand that keeping or exploding can leave."""
    dice, faces = dice_in(stages[-1]).high, fresh.outcomes
    bits = max(dice_in(stage).high for stage in stages) * fresh.bits
    products = dice * (2 + log2(faces)) if kind == "match" else faces * (1 + min(dice, faces) ** 2 / 3)
    pairs = _states(pool, dice) ** 2 / 2
    unsure = products * (3e-5 + pairs * (1e-8 + budget.multiplication(bits, bits) / 4))
    if any(isinstance(modifier, Keep) for modifier in pool.modifiers):
        unsure += multisets(faces, dice) * dice * 1e-4
    unsure *= count.outcomes * (1 + 10 * any(isinstance(modifier, Explode) for modifier in pool.modifiers))
    return _after(count, fresh, dice + 1, bits, budget.loop(5 * faces, fresh.bits, 3 * faces), unsure)


def _adding(dice: float, outcomes: float, width: float, bits: float) -> budget.Cost:
    """Adding up equal dice, by the size of their total. One that is mostly gaps is gathered outcome by outcome."""
    if dice <= 1:
        return budget.Cost(0, 0)
    if outcomes < width:
        return budget.loop(outcomes, bits, outcomes)
    return budget.power((width - 1) / dice + 1, bits / dice, dice)


def _states(pool: Pool, dice: float) -> float:
    """The ways to pick some of the dice, where equal dice are not told apart."""
    counts = Counter(pool.of.entries).values() if isinstance(pool.of, Mixed) else [dice]
    return prod(count + 1 for count in counts)


def _extra_rolls(modifier: Modifier, precision: float) -> int:
    return modifier.depth(precision) if isinstance(modifier, Explode) else isinstance(modifier, Reroll)


def _sorting_steps(pool: Pool, stages: Sequence[Groups], faces: float) -> float:
    """A guess at the steps to sort dice that are not all alike, or to keep some from the middle."""
    is_mixed, start = isinstance(pool.of, Mixed), dice_in(stages[0]).high
    steps = start**2 if is_mixed else 1.0
    for index, (modifier, following) in enumerate(pairwise(pool.modifiers[: pool.sorted_until])):
        before, dice = dice_in(stages[index]).high, dice_in(stages[index + 1]).high
        if not isinstance(modifier, Keep):
            steps *= 1 if leaves_dice_alike(modifier) else before * dice
        elif not isinstance(following, Keep):
            showing = min(faces, faces_of(stages[index]).width)
            steps *= multisets(showing, dice) * showing
        elif modifier.leaves_highest != following.leaves_highest:
            placed = sum(window(int(before), [modifier, following]))
            steps *= _states(pool, before) / start**2 if is_mixed else placed * (before if steps == 1 else 0.3)
    return steps * faces if steps > 1 else 0


def summarised(whole: Size, sides: Sequence[Size]) -> Size:
    """With the work on each side's mean, spread, a few quantiles and the chances for a chart."""
    seconds, held = whole.seconds, 0.0
    for outcomes, bits, *_ in sides:
        seconds += 1e-4 + outcomes * (4e-6 + bits * 1.4e-9) + 100 * budget.multiplication(bits, bits)
        held += budget.stored_bytes(outcomes, bits) + _FLOAT_ENTRY_BYTES * outcomes
    return Size(whole.outcomes, whole.bits, seconds, max(whole.peak_bytes, held), whole.unsure_seconds)


def _after(first: Size, second: Size, outcomes: float, bits: float, step: budget.Cost, unsure: float = 0) -> Size:
    """Two parts worked out in turn, and then a step that joins them."""
    held = first.stored_bytes
    peak = max(first.peak_bytes, held + second.peak_bytes, held + second.stored_bytes + step.memory)
    seconds = first.seconds + second.seconds + step.seconds
    return Size(outcomes, bits, seconds, peak, first.unsure_seconds + second.unsure_seconds + unsure)
