"""Work out the weights of a tree."""

import operator
from functools import partial

from flint import fmpq

from gameodds.dice.hands import Hands
from gameodds.dice.keeping import kept_hands, kept_total
from gameodds.dice.modifiers import Cup
from gameodds.dice.spans import ZERO
from gameodds.dice.spelling import spell
from gameodds.dice.tree import Absolute, Die, Expression, Keep, Operation, Pool
from gameodds.dice.weights import Weights, certain, fair, mix, tally
from gameodds.errors import OddsError, quoted


def weigh(node: Expression | Die, precision: float) -> Weights:
    """Each chain of explosions is cut where the chance of going on falls below 2 ** -precision."""
    match node:
        case int():
            return certain(node)
        case Die(faces):
            return fair(faces)
        case Pool(int(count), of):
            return _total(node, count, Cup(weigh(of, precision), precision))
        case Pool(counts, of):
            cup = Cup(weigh(of, precision), precision)
            return mix([(ways, _total(node, count, cup)) for count, ways in weigh(counts, precision).items()])
        case Absolute(inner):
            return weigh(inner, precision).map(abs)
        case Operation(_, left, right):
            return _operate(node, weigh(left, precision), weigh(right, precision))


def zero_divisor(divisor: Expression) -> OddsError:
    if divisor == 0:
        return OddsError("You can't divide by zero. Try `/2` to halve a roll.")
    safe = spell(Operation("max", divisor, 1))
    return OddsError(f"That may divide by zero, because {quoted(spell(divisor))} can be 0. Divide by {quoted(safe)}.")


def _operate(node: Operation, left: Weights, right: Weights) -> Weights:
    match node.symbol:
        case "+":
            return left.plus(right)
        case "-":
            return left.plus(right.negated())
        case "*":
            return left.paired(operator.mul, right)
        case "/":
            if right.ways_within(ZERO):
                raise zero_divisor(node.right)
            return left.paired(operator.floordiv, right)
        case "max":
            return left.higher(right)
        case "min":
            return left.negated().higher(right.negated()).negated()
        case comparison:
            passing = left.ways_to_pass(comparison, right)
            return tally([(1, passing), (0, left.total * right.total - passing)])


def _total(pool: Pool, count: int, cup: Cup) -> Weights:
    end = pool.sorted_until
    if end == 0:
        return cup.worth(cup.fresh, pool.modifiers).repeated(count)
    hands = Hands([cup.fresh], {(count,): fmpq(1)})
    keeps: list[Keep] = []
    for modifier in pool.modifiers[:end]:
        if isinstance(modifier, Keep):
            keeps.append(modifier)
        else:
            hands = (kept_hands(hands, keeps) if keeps else hands).modified(modifier, cup)
            keeps = []
    return kept_total(hands, keeps, partial(cup.worth, modifiers=pool.modifiers[end:]))
