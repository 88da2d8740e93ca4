"""Work out the weights of a tree."""

import operator
from functools import partial

from flint import fmpq

from gameodds.dice.engine import budget
from gameodds.dice.engine.hands import Hands
from gameodds.dice.engine.keeping import kept_hands, kept_total
from gameodds.dice.engine.modifiers import Roller
from gameodds.dice.engine.weights import Weights, certain, fair, mix, tally
from gameodds.dice.notation.spans import ZERO
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.tree import Absolute, Die, Expression, Keep, Operation, Pool, leaves_dice_alike
from gameodds.errors import OddsError, quoted


def weights_of(node: Expression | Die, precision: float) -> Weights:
    """Each chain of explosions is cut where the chance of going on falls below 2 ** -precision."""
    match node:
        case int():
            return certain(node)
        case Die(faces):
            budget.spend(budget.Cost(len(faces) * 1e-7, len(faces) * 16))
            return fair(faces)
        case Pool(int(count), of):
            return _total(node, count, Roller(weights_of(of, precision), precision))
        case Pool(counts, of):
            roller = Roller(weights_of(of, precision), precision)
            return mix([(ways, _total(node, count, roller)) for count, ways in weights_of(counts, precision).items()])
        case Absolute(inner):
            return weights_of(inner, precision).map(abs)
        case Operation(_, left, right):
            return _operate(node, weights_of(left, precision), weights_of(right, precision))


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


def _total(pool: Pool, count: int, roller: Roller) -> Weights:
    end = pool.sorted_until
    if end == 0:
        return roller.total(roller.fresh, pool.modifiers).repeated(count)
    score = partial(roller.total, modifiers=pool.modifiers[end:])
    *earlier, last = pool.modifiers[:end]
    if isinstance(last, Keep) and last.leaves(count) == 1 and all(map(leaves_dice_alike, earlier)):
        return score(roller.total(roller.fresh, earlier).best_of(count, highest=last.leaves_highest))
    hands = Hands([roller.fresh], {(count,): fmpq(1)})
    keeps: list[Keep] = []
    for modifier in pool.modifiers[:end]:
        if isinstance(modifier, Keep):
            keeps.append(modifier)
        else:
            hands = (kept_hands(hands, keeps) if keeps else hands).modified(modifier, roller)
            keeps = []
    return kept_total(hands, keeps, score)
