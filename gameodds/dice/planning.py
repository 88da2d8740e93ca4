"""Decide how far to follow explosions, and refuse a roll that would cost too much."""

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
    plan = plan_at(tree, _FIRST_PRECISION)
    while plan.is_affordable and (excess := max(map(_excess_doubt, plan.sides))) > 1:
        plan = plan_at(tree, plan.precision + log2(excess) + 2)
    if not plan.is_affordable:
        limit = f"{MOST_SECONDS} seconds" if plan.cost.seconds > MOST_SECONDS else f"{MOST_BYTES / 1e6:.0f} MB"
        raise OddsError(
            f"{quoted(spell(tree))} is too large to work out within the limit of {limit}. "
            "Try fewer or smaller dice: `1000d6` and `100d20kh10` are fine."
        )
    _refuse_zero_divisors(plan)
    return plan


def plan_at(tree: Question | Expression, precision: float) -> Plan:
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
