"""Size up a tree before any work starts: where its outcomes lie, and roughly what they will cost."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import inf, log2
from typing import NamedTuple

from gameodds.dice.engine import budget
from gameodds.dice.engine.bounds import Group, Groups, after, dice_in, faces_of, set_size_of, total_of
from gameodds.dice.engine.checks import refuse_idle, refuse_impossible
from gameodds.dice.engine.evaluating import zero_divisor
from gameodds.dice.engine.sizes import CONSTANT, Size, of_mixed, of_operation, of_pool, of_set
from gameodds.dice.notation.spans import NOWHERE, ZERO, Span, combine, point, union
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.tree import (
    Absolute,
    Among,
    Die,
    Explode,
    Expression,
    Keep,
    Mixed,
    Operation,
    Pool,
    Reroll,
    SetSize,
)
from gameodds.errors import OddsError, quoted

MAX_RESULT = 10**15


class Estimate(NamedTuple):
    """What is known of an expression without working it out.

    The engine's outcomes lie in `span`. With a chance of at most `error` an explosion is cut short, and then both
    the engine's outcome and the true one lie in `cut`. So a chance is exact if `cut` is all on one side of it.
    """

    span: Span
    size: Size
    cut: Span = NOWHERE
    error: float = 0
    risky_divisors: tuple[Expression, ...] = ()  # those whose bounds allow zero

    @property
    def magnitude(self) -> float:
        return max(-self.span.low, self.span.high)


def estimate(node: Expression | Die, precision: float) -> Estimate:
    match node:
        case int():
            return Estimate(Span(node, node), CONSTANT)
        case Die():
            faces = node.faces
            return Estimate(Span(faces[0], faces[-1]), Size(len(faces), log2(len(faces)), len(faces) * 1e-7))
        case Pool():
            found = _plain_pool(node) or _pool(node, precision)
        case SetSize():
            found = _pool(node.of, precision, node.kind)
        case Among():
            found = among(node, estimate(node.of, precision))
        case Operation():
            found = operation(node, estimate(node.left, precision), estimate(node.right, precision))
        case Absolute():
            inner = estimate(node.of, precision)
            size = of_operation("*", inner.size, CONSTANT, inner.span.width)
            found = inner._replace(span=abs(inner.span), cut=abs(inner.cut), size=size)
    if found.magnitude > MAX_RESULT:
        raise OddsError(f"{quoted(spell(node))} is too large. The limit for a result is 15 digits.")
    if found.error and found.cut.width <= 1:  # every cut roll comes out right, as in `min(d6!,10)`
        return found._replace(cut=NOWHERE, error=0)
    return found


def operation(node: Operation, left: Estimate, right: Estimate) -> Estimate:
    symbol = node.symbol
    risky = left.risky_divisors + right.risky_divisors
    if symbol == "/" and (right.span == ZERO or right.cut.holds(0)):
        raise zero_divisor(node.right)
    if symbol == "/" and right.span.holds(0):
        risky += (node.right,)
    span, cut = combine(symbol, left.span, right.span), NOWHERE
    if left.error or right.error:
        cut = combine(symbol, left.cut, right.span | right.cut) | combine(symbol, left.span, right.cut)
    return Estimate(span, of_operation(symbol, left.size, right.size, span.width), cut, left.error + right.error, risky)


def among(node: Among, roll: Estimate) -> Estimate:
    def answers(results: Span) -> Span:
        if results.is_empty:
            return NOWHERE
        is_sure = any(results.without(span).is_empty for span in node.spans)
        return Span(int(is_sure), int(any(not (results & span).is_empty for span in node.spans)))

    return roll._replace(
        span=answers(roll.span), cut=answers(roll.cut), size=of_operation("==", roll.size, CONSTANT, 2)
    )


def _plain_pool(pool: Pool) -> Estimate | None:
    """A short cut for most rolls: numbered dice, of which the best may be kept."""
    dice, die, modifiers = pool.count, pool.of, pool.modifiers
    if not (isinstance(dice, int) and dice > 0 and isinstance(die, Die) and isinstance(die.faces, range)):
        return None
    sides = len(die.faces)
    bits = dice * log2(sides)
    if not modifiers:
        kept, cost = dice, budget.power(sides, bits / dice, dice)
    elif len(modifiers) == 1 and isinstance(keep := modifiers[0], Keep) and keep.count < dice:
        kept = int(keep.leaves(dice))
        cost = budget.keeping(sides, kept, kept * sides, bits)
    else:
        return None
    return Estimate(Span(kept, kept * sides), Size(kept * (sides - 1) + 1, bits, *cost))


def _pool(pool: Pool, precision: float, set_kind: str = "") -> Estimate:
    """The total of a pool, or the size of its best set of some kind."""
    count = estimate(pool.count, precision)
    if count.span.low < 0 or count.cut.low < 0:
        raise OddsError(f"{quoted(spell(pool))} may roll fewer than no dice. Try `(max(d4-2,0))d6`.")
    if isinstance(pool.of, Mixed):
        fresh, start, cuts = _mixed([estimate(entry, precision) for entry in pool.of.entries])
    else:
        fresh = estimate(pool.of, precision)
        start, cuts = [Group(fresh.span, count.span)], _inherited_cuts(count, fresh)
    stages: list[Groups] = [start]
    error = count.error + max(1, count.span.high) * fresh.error
    end = len(pool.modifiers) if set_kind else pool.sorted_until
    for index, modifier in enumerate(pool.modifiers):
        groups, later, repeats = stages[-1], index < end, ZERO
        dice = dice_in(groups).high
        most_dice = max(dice, *(dice_in(cut).high for cut in cuts)) if cuts else dice
        refuse_impossible(pool, modifier, fresh.span, most_dice, is_cut=fresh.error > 0)
        if isinstance(modifier, Explode | Reroll):
            refuse_idle(pool, index, modifier, fresh.span | faces_of([*groups, *chain(*cuts)]))
        cuts = [after(cut, modifier, fresh.span, Span(0, inf), sorted_later=later) for cut in cuts]
        if (
            isinstance(modifier, Explode)
            and modifier.repeat_chance
            and not (faces_of(groups) & modifier.on.span).is_empty
        ):
            depth = modifier.depth(precision)
            cuts.append(after(groups, modifier, fresh.span, Span(depth - 1, inf), sorted_later=later))
            error += max(1, dice) * 2**-precision
            pooled = modifier.pool_depth(dice, precision) if later else (depth - 1) * dice
            repeats = Span(0, depth - 1 if modifier.compound else pooled)
        stages.append(after(groups, modifier, fresh.span, repeats, sorted_later=later))
    result = partial(set_size_of, set_kind) if set_kind else total_of
    span = result(stages[-1])
    if set_kind:
        size = of_set(set_kind, pool, count.size, fresh.size, stages)
    else:
        size = of_pool(pool, count.size, fresh.size, stages, span.width, precision)
    return Estimate(span, size, union(map(result, cuts)), error, count.risky_divisors + fresh.risky_divisors)


def _mixed(entries: Sequence[Estimate]) -> tuple[Estimate, list[Group], list[Groups]]:
    """Any one entry, the whole pool, and the pool when an explosion was cut in each entry."""
    spans, sizes, cut_spans, errors, divisors = zip(*entries, strict=True)
    span = union(spans)
    any_one = Estimate(span, of_mixed(sizes, span.width), union(cut_spans), max(errors), tuple(chain(*divisors)))
    either = [Group(entry.span | entry.cut, point(1)) for entry in entries]
    cuts: list[Groups] = [
        [*either[:index], Group(entry.cut, point(1)), *either[index + 1 :]]
        for index, entry in enumerate(entries)
        if entry.error
    ]
    return any_one, [Group(span, point(1)) for span in spans], cuts


def _inherited_cuts(count: Estimate, fresh: Estimate) -> list[Groups]:
    """The pool when an explosion was cut in its number of dice, or in one of its repeated rolls."""
    cuts: list[Groups] = []
    if not count.cut.is_empty:
        cuts.append([Group(fresh.span | fresh.cut, count.cut)])
    if not fresh.cut.is_empty and count.span.high:
        others = Span(max(0, count.span.low - 1), count.span.high - 1)
        cuts.append([Group(fresh.cut, point(1)), Group(fresh.span | fresh.cut, others)])
    return cuts
