"""A roll that has been read and can be answered."""

from __future__ import annotations

from dataclasses import dataclass, field

from gameodds.dice.engine.budget import MAX_SECONDS, Budget, OverBudgetError
from gameodds.dice.engine.distribution import Distribution, Figure, TooFarOutError, chance
from gameodds.dice.engine.evaluating import weights_of
from gameodds.dice.engine.planning import MAX_PRECISION, Plan, make_plan, plan_at, too_far_out, too_large
from gameodds.dice.notation.describing import describe, dialect_notes
from gameodds.dice.notation.mistakes import MistakeError
from gameodds.dice.notation.parsing import read, tidy
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.tree import Comparison, Expression, Question
from gameodds.errors import OddsError, quoted


@dataclass(frozen=True, slots=True)
class Odds:
    """The answer to a roll. For a question, `distribution` is its left side; otherwise the rest are None."""

    distribution: Distribution
    probability: Figure | None = None
    comparison: Comparison | None = None
    against: int | Distribution | None = None
    """The right side: a number if it can have only one value."""


@dataclass(frozen=True, slots=True, repr=False)
class Roll:
    """Dice notation that `parse` has read and found affordable. Rolls that mean the same are equal."""

    _tree: Question | Expression
    _plan: Plan = field(compare=False)

    def __repr__(self) -> str:
        return f"<Roll {self.notation}>"

    @property
    def notation(self) -> str:
        """The roll in a short standard spelling, which parses to an equal roll."""
        return spell(self._tree)

    @property
    def sides(self) -> tuple[str, ...]:
        """The notation of each side of a question, or of the whole roll if it asks none."""
        tree = self._tree
        return (spell(tree.left), spell(tree.right)) if isinstance(tree, Question) else (spell(tree),)

    @property
    def reading(self) -> str:
        """The roll restated in words."""
        return describe(self._tree)

    @property
    def notes(self) -> tuple[str, ...]:
        """A line of Markdown for each point on which another dice tool would read this roll differently."""
        return dialect_notes(self._tree)

    @property
    def is_question(self) -> bool:
        return isinstance(self._tree, Question)

    @property
    def estimated_seconds(self) -> float:
        """Roughly the most that `evaluate` and a summary of its result will take."""
        seconds = self._plan.size.seconds + self._plan.size.unsure_seconds
        if self.is_question and self._plan.error:
            seconds = 0.5 + 6 * seconds  # leaves time to follow the explosions further
        return min(MAX_SECONDS, seconds)

    def evaluate(self) -> Odds:
        """Work out the odds. The few refusals that `parse` can't foresee are raised here."""
        try:
            with Budget(MAX_SECONDS):
                return _answer(self._tree, self._plan, self.estimated_seconds)
        except OverBudgetError as limit:
            raise too_large(self._tree, limit) from None


def parse(text: str) -> Roll:
    """Read dice notation, such as `4d6kh3` or `d20+5 >= 15`. It is quick for any text, and raises only OddsError."""
    try:
        tree = read(text)
        return Roll(tree, make_plan(tree))
    except MistakeError as mistake:
        raise OddsError(f"{mistake.problem} {mistake.advice(tidy(text), _is_answerable)}") from None


def distribution(text: str) -> Distribution:
    """The distribution of a roll, or of the left side of a question."""
    return parse(text).evaluate().distribution


def probability(text: str) -> Figure:
    """The chance that the answer to a question such as `2d6 >= 7` is yes."""
    found = parse(text).evaluate().probability
    if found is None:
        raise OddsError(f"{quoted(text)} asks no question. Add a target, as in `2d6 >= 7`.")
    return found


def _is_answerable(text: str) -> bool:
    try:
        make_plan(read(text))
    except OddsError:
        return False
    return True


def _answer(tree: Question | Expression, plan: Plan, seconds: float) -> Odds:
    if not isinstance(tree, Question):
        return Odds(Distribution(weights_of(tree, plan.precision), plan.whole.cut, plan.whole.error))
    try:
        return _compared(tree, plan)
    except TooFarOutError:
        deeper = plan_at(tree, min(MAX_PRECISION, 2 * plan.precision))
    if plan.precision >= MAX_PRECISION or not deeper.fits(seconds):
        raise too_far_out(tree)
    return _answer(tree, deeper, seconds)


def _compared(question: Question, plan: Plan) -> Odds:
    weights = weights_of(question.left, plan.precision), weights_of(question.right, plan.precision)
    left, right = weights
    found = chance(int(left.ways_to_pass(question.comparison, right)), int(left.total * right.total), plan.error)
    rolled, against = (Distribution(each, side.cut, side.error) for each, side in zip(weights, plan.sides, strict=True))
    is_constant = against.lowest == against.highest == right.lowest
    return Odds(rolled, found, question.comparison, right.lowest if is_constant else against)
