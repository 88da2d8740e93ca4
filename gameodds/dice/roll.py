"""A roll that has been read and can be answered."""

from __future__ import annotations

from dataclasses import dataclass, field

from gameodds.dice.cost import MOST_SECONDS
from gameodds.dice.describing import describe, dialect_notes
from gameodds.dice.evaluating import weigh
from gameodds.dice.mistakes import MistakeError
from gameodds.dice.outcomes import Distribution, Figure, chance
from gameodds.dice.parsing import read, tidy
from gameodds.dice.planning import Plan, deepening, make_plan, too_far_out
from gameodds.dice.spelling import spell
from gameodds.dice.tree import Comparison, Expression, Question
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
        seconds = self._plan.cost.seconds
        if self.is_question and self._plan.doubt:
            return min(MOST_SECONDS, 0.5 + 6 * seconds)  # leaves time to follow the explosions further
        return seconds

    def evaluate(self) -> Odds:
        """Work out the odds. The few refusals that `parse` can't foresee are raised here."""
        tree, plan = self._tree, self._plan
        if not isinstance(tree, Question):
            return Odds(Distribution(weigh(tree, plan.precision), plan.whole.cut, plan.whole.doubt))
        for deeper in deepening(tree, plan, self.estimated_seconds):
            if odds := _attempt(tree, deeper):
                return odds
        raise too_far_out(tree)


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


def _attempt(question: Question, plan: Plan) -> Odds | None:
    """The answer, unless the explosions have to be followed further than this plan goes."""
    weights = weigh(question.left, plan.precision), weigh(question.right, plan.precision)
    left, right = weights
    found = chance(left.ways_to_pass(question.comparison, right), left.total * right.total, plan.doubt)
    if found is None:
        return None
    rolled, against = (Distribution(each, side.cut, side.doubt) for each, side in zip(weights, plan.sides, strict=True))
    is_constant = against.lowest == against.highest == right.lowest
    return Odds(rolled, found, question.comparison, right.lowest if is_constant else against)
