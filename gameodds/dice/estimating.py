"""Size up a tree before any work starts, and refuse what has no answer."""

from __future__ import annotations

from bisect import bisect_right
from itertools import chain, filterfalse
from math import inf, log2
from typing import NamedTuple

from gameodds.dice import cost
from gameodds.dice.bounds import Group, Outline, after, dice_in, faces_of, total_of
from gameodds.dice.cost import Cost, Size
from gameodds.dice.mistakes import MistakeError
from gameodds.dice.spans import NOWHERE, Span, combine, point
from gameodds.dice.spelling import spell
from gameodds.dice.tree import (
    COMPARISONS,
    Absolute,
    Condition,
    Die,
    Explode,
    Expression,
    Keep,
    Modifier,
    Operation,
    Pool,
    Reroll,
)
from gameodds.dice.workload import Workload
from gameodds.errors import OddsError, quoted

LARGEST_RESULT = 10**15
_CONSTANT, _FREE = Size(outcomes=1, width=1, bits=0), Cost()


class Estimate(NamedTuple):
    """What is known of an expression without working it out.

    The engine's outcomes lie in `span`. With a chance of at most `doubt` an explosion is cut short, and then both
    the engine's outcome and the true one lie in `cut`. So a chance is exact if `cut` is all on one side of it.
    """

    span: Span
    size: Size
    cost: Cost
    cut: Span = NOWHERE
    doubt: float = 0
    risky_divisors: tuple[tuple[Expression, Estimate], ...] = ()  # those whose bounds allow zero

    @property
    def magnitude(self) -> float:
        return max(-self.span.low, self.span.high)


def estimate(node: Expression | Die, precision: float) -> Estimate:
    match node:
        case int():
            return Estimate(point(node), _CONSTANT, _FREE)
        case Die(faces):
            span = Span(faces[0], faces[-1])
            size = Size(len(faces if isinstance(faces, range) else set(faces)), span.width, log2(len(faces)))
            return Estimate(span, size, Cost(size.outcomes * 1e-7, 2 * size.memory))
        case Pool(count, of):
            found = _pool(node, estimate(count, precision), estimate(of, precision), precision)
        case Absolute(of):
            inner = estimate(of, precision)
            work = inner.cost.then(cost.loop(inner.size.outcomes, inner.size))
            found = inner._replace(span=abs(inner.span), cut=abs(inner.cut), cost=work)
        case Operation(_, left, right):
            found = operation(node, estimate(left, precision), estimate(right, precision))
    if found.magnitude > LARGEST_RESULT:
        raise OddsError(f"{quoted(spell(node))} is too large. The limit for a result is 15 digits.")
    if found.doubt and found.cut.width <= 1:  # every cut roll comes out right, as in `min(d6!,10)`
        return found._replace(cut=NOWHERE, doubt=0)
    return found


def operation(node: Operation, left: Estimate, right: Estimate) -> Estimate:
    symbol = node.symbol
    span = combine(symbol, left.span, right.span)
    if span.is_empty:  # the divisor is always zero, which is refused once the estimate is made
        span = left.span
    cut = NOWHERE
    if left.doubt or right.doubt:
        cut = combine(symbol, left.cut, right.span | right.cut) | combine(symbol, left.span, right.cut)
    size, work = _operation_cost(symbol, left.size, right.size, span.width)
    held = left.size.memory
    risky = left.risky_divisors + right.risky_divisors
    if symbol == "/" and (right.span | right.cut).holds(0):
        risky += ((node.right, right),)
    work = left.cost.then(right.cost, held).then(work, held + right.size.memory)
    return Estimate(span, size, work, cut, left.doubt + right.doubt, risky)


def _operation_cost(symbol: str, left: Size, right: Size, width: float) -> tuple[Size, Cost]:
    bits, smaller = left.bits + right.bits, min(left.bits, right.bits)
    pairs, both = left.outcomes * right.outcomes, left.outcomes + right.outcomes
    if symbol in COMPARISONS:
        size = Size(2, 2, bits)
        return size, cost.loop(both if right.outcomes == 1 else 3 * both, size, smaller)
    if symbol in ("max", "min"):
        size = Size(min(width, both), width, bits)
        return size, cost.loop(both * (3 if symbol == "max" else 6), Size(both, width, bits), smaller)
    size = Size(min(width, pairs), width, bits)
    if symbol in ("*", "/"):
        return size, Cost().then(cost.loop(pairs, size, smaller), holding=cost.loop(0, right).memory)
    adding = cost.addition(left, right, size)
    return size, adding if symbol == "+" else cost.loop(right.outcomes, right).then(adding, right.memory)


def _pool(pool: Pool, count: Estimate, fresh: Estimate, precision: float) -> Estimate:
    if min(count.span.low, count.cut.low) < 0:
        raise OddsError(f"{quoted(spell(pool))} may roll fewer than no dice. Try `(max(d4-2,0))d6`.")
    outline: Outline = [Group(fresh.span, count.span)]
    cuts = _inherited_cuts(count, fresh) if count.doubt or fresh.doubt else []
    doubt = count.doubt + max(1, count.span.high) * fresh.doubt
    work = Workload(fresh.span, fresh.size, count.span.high, precision)
    end = pool.sorted_until
    for index, modifier in enumerate(pool.modifiers):
        later, dice, links = index < end, dice_in(outline).high, 0.0
        _refuse_impossible(pool, modifier, fresh, max([dice, *[dice_in(cut).high for cut in cuts]]))
        if isinstance(modifier, Explode | Reroll):
            _refuse_idle(pool, index, modifier, fresh.span | faces_of([*outline, *chain(*cuts)]))
        cuts = [after(cut, modifier, fresh.span, Span(0, inf), sorted_later=later) for cut in cuts]
        if isinstance(modifier, Explode) and modifier.repeats and not (faces_of(outline) & modifier.on.span).is_empty:
            depth = modifier.depth(precision)
            cuts.append(after(outline, modifier, fresh.span, Span(depth - 1, inf), sorted_later=later))
            doubt += max(1, dice) * 2**-precision
            pooled = modifier.pool_depth(dice, precision) if later else (depth - 1) * dice
            links = depth - 1 if modifier.compound else pooled
        outline = after(outline, modifier, fresh.span, Span(0, links), sorted_later=later)
        if later:
            work.add(modifier, outline)
    span = total_of(outline)
    size, spent = work.finish(pool.modifiers[end:], span.width, count.size)
    cut = NOWHERE
    for each in cuts:
        cut |= total_of(each)
    spent = count.cost.then(fresh.cost).then(spent, fresh.size.memory)
    return Estimate(span, size, spent, cut, doubt, count.risky_divisors + fresh.risky_divisors)


def _inherited_cuts(count: Estimate, fresh: Estimate) -> list[Outline]:
    """The pool when an explosion was cut in its number of dice, or in one of its repeated rolls."""
    cuts: list[Outline] = []
    if not count.cut.is_empty:
        cuts.append([Group(fresh.span | fresh.cut, count.cut)])
    if not fresh.cut.is_empty and count.span.high:
        others = Span(max(0, count.span.low - 1), count.span.high - 1)
        cuts.append([Group(fresh.cut, point(1)), Group(fresh.span | fresh.cut, others)])
    return cuts


def _refuse_impossible(pool: Pool, modifier: Modifier, fresh: Estimate, dice: float) -> None:
    match modifier:
        case Keep(count, _, drop) if count > dice:
            verb = "drop" if drop else "keep"
            raise OddsError(
                f"You can't {verb} {count:,} of {int(dice):,} {'die' if dice == 1 else 'dice'} in "
                f"{quoted(spell(pool))}. Roll more or {verb} fewer, as in `{'4d6dl1' if drop else '4d6kh3'}`."
            )
        case Explode(repeats=1):
            raise OddsError(f"{quoted(spell(pool))} never ends, because every face explodes. Use `!o` to explode once.")
        case Reroll() if not fresh.cut.is_empty:
            raise OddsError(f"I can't reroll an exploding total in {quoted(spell(pool))}. Try `3x(2d6!ro1)`.")
        case Reroll(once=False) if not _can_stand(pool.of, fresh.span, modifier):
            raise OddsError(f"{quoted(spell(pool))} never ends, because no face can stand. Use `ro` to reroll once.")


def _refuse_idle(pool: Pool, index: int, modifier: Explode | Reroll, reach: Span) -> None:
    """Refuse a condition that no face meets. By this modifier's turn, every face lies within `reach`."""
    unchanged = all(isinstance(step, Keep | Reroll) for step in pool.modifiers[:index])

    def is_met(condition: Condition) -> bool:
        if unchanged and isinstance(pool.of, Die):
            return bool(pool.of.matching(condition))
        return not (reach & condition.span).is_empty

    verb, conditions = ("explode", (modifier.on,)) if isinstance(modifier, Explode) else ("reroll", modifier.on)
    for condition in filterfalse(is_met, conditions):
        sign, number = condition.comparison, condition.number
        problem = f"No face meets the condition to {verb} in {quoted(spell(pool))}."
        if is_met(Condition("==", number)):
            problem += f" `{sign}{number}` leaves out {number}, and `{sign}={number}` includes it."
        raise MistakeError(problem, "A condition tests each die, not the total, as in `2d6ro1` or `3d6!>=5`.")


def _can_stand(of: Die | Expression, span: Span, reroll: Reroll) -> bool:
    """If any face stands, then the lowest does, or the first one past a condition."""
    faces = of.faces if isinstance(of, Die) else range(int(span.low), int(span.high) + 1)
    spans = [condition.span for condition in reroll.on]
    candidates = [0, *(bisect_right(faces, each.high) for each in spans)]
    return any(not any(each.holds(faces[index]) for each in spans) for index in candidates if index < len(faces))
