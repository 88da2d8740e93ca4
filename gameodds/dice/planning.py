"""Decide how far to follow explosions, and refuse a roll that would cost too much."""

from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from gameodds.dice import cost
from gameodds.dice.cost import MOST_BYTES, MOST_SECONDS, Cost
from gameodds.dice.estimating import Estimate, estimate, operation
from gameodds.dice.evaluating import weigh, zero_divisor
from gameodds.dice.spans import ZERO
from gameodds.dice.spelling import spell
from gameodds.dice.tree import Expression, Operation, Question
from gameodds.errors import OddsError, quoted

_FIRST_PRECISION = 44
_MOST_PRECISION = 1000  # beyond this, the doubt itself is too small for a float
_MOST_DOUBT = 1e-12
_MOST_ERROR_IN_MEAN = 1e-10
_SECONDS_FOR_DIVISORS = 0.002


class Plan(NamedTuple):
    precision: float
    sides: tuple[Estimate, ...]  # one for a roll, two for a question
    whole: Estimate
    cost: Cost

    @property
    def is_affordable(self) -> bool:
        return self.cost.seconds <= MOST_SECONDS and self.cost.memory <= MOST_BYTES

    @property
    def doubt(self) -> float:
        """How far off the answer to a question may be: not at all, if every cut roll gives the same answer."""
        return self.whole.doubt if self.whole.cut.width > 1 else 0


def make_plan(tree: Question | Expression) -> Plan:
    """The cheapest plan that is precise enough, or a refusal."""
    plan = _plan_at(tree, _FIRST_PRECISION)
    while plan.whole.doubt and plan.is_affordable and (excess := max(map(_excess_doubt, plan.sides))) > 1:
        plan = _plan_at(tree, plan.precision + log2(excess) + 2)
    if not plan.is_affordable:
        limit = f"{MOST_SECONDS} seconds" if plan.cost.seconds > MOST_SECONDS else f"{MOST_BYTES / 1e6:.0f} MB"
        raise OddsError(
            f"{quoted(spell(tree))} is too large to work out within the limit of {limit}. "
            "Try fewer or smaller dice: `1000d6` and `100d20kh10` are fine."
        )
    _refuse_zero_divisors(plan)
    if isinstance(tree, Question) and _is_out_of_reach(plan) and _is_out_of_reach(_plan_at(tree, _MOST_PRECISION)):
        raise too_far_out(tree)
    return plan


def deepening(question: Question, plan: Plan, seconds: float) -> Iterator[Plan]:
    """This plan, then ones that follow explosions further, for as long as they fit in the time together."""
    while plan.is_affordable and plan.cost.seconds <= seconds:
        yield plan
        if plan.precision >= _MOST_PRECISION:
            return
        seconds -= plan.cost.seconds
        plan = _plan_at(question, min(_MOST_PRECISION, 2 * plan.precision))


def too_far_out(question: Question) -> OddsError:
    return OddsError(
        f"{quoted(spell(question))} is too near to impossible or certain to work out with exploding dice. "
        "Try a target closer to the usual result."
    )


def _plan_at(tree: Question | Expression, precision: float) -> Plan:
    if isinstance(tree, Question):
        left, right = estimate(tree.left, precision), estimate(tree.right, precision)
        sides: tuple[Estimate, ...] = (left, right)
        whole = operation(Operation(tree.comparison, tree.left, tree.right), left, right)
    else:
        whole = estimate(tree, precision)
        sides = (whole,)
    work, held = whole.cost, 0.0
    for side in sides:
        held += side.size.memory
        summary = cost.summary(side.size)
        work = work.then(summary, held)
        held += summary.memory
    return Plan(precision, sides, whole, work)


def _is_out_of_reach(plan: Plan) -> bool:
    """Whether the engine's rolls would all give one answer, though a cut roll could give the other."""
    return plan.doubt > 0 and plan.whole.span.width == 1


def _excess_doubt(side: Estimate) -> float:
    return side.doubt / min(_MOST_DOUBT, _MOST_ERROR_IN_MEAN / max(1, side.magnitude))


def _refuse_zero_divisors(plan: Plan) -> None:
    """Bounds can't tell `d3-2` from `d{-1,1}`, so cheap divisors are worked out now. The engine checks the rest."""
    spent = 0.0
    for divisor, found in plan.whole.risky_divisors:
        spent += found.cost.seconds
        if found.cut.holds(0) or found.span == ZERO:
            raise zero_divisor(divisor)
        if spent < _SECONDS_FOR_DIVISORS and weigh(divisor, plan.precision).ways_within(ZERO):
            raise zero_divisor(divisor)
