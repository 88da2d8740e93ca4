"""Restate a roll in words."""

from collections.abc import Iterable
from math import isinf

from gameodds.dice.notation.spans import Span
from gameodds.dice.notation.spelling import SIGNED, arguments, binding, spell_die
from gameodds.dice.notation.tree import (
    COMPARISONS,
    Absolute,
    Among,
    Bands,
    Check,
    Clamp,
    Condition,
    Count,
    Die,
    Explode,
    Expression,
    Keep,
    Mixed,
    Modifier,
    Operation,
    Pool,
    Reroll,
    SetSize,
    Tree,
)
from gameodds.errors import listed

_COMPARED = {
    ">=": "is at least",
    ">": "is more than",
    "<=": "is at most",
    "<": "is less than",
    "==": "is exactly",
    "!=": "is not",
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def describe(node: Tree) -> str:
    match node:
        case int():
            return describe_number(node)
        case Pool():
            return _pool(node)
        case Absolute(inner):
            return f"the absolute value of ({describe(inner)})"
        case SetSize(kind, pool):
            return f"the {'most dice alike' if kind == 'match' else 'longest straight'} in {describe(pool)}"
        case Check(test):
            return _test(test)
        case Bands(roll):
            return f"{describe(roll)}, in bands"
        case Operation(symbol) if symbol not in COMPARISONS:
            return _operation(node)
        case _:
            return f"(1 if {_test(node)}, else 0)"


def describe_targets(spans: Iterable[Span]) -> str:
    parts = [*map(_span, spans)]
    return ", or ".join(parts) if any(" or " in part for part in parts) else listed(parts, "or")


def describe_number(number: float) -> str:
    return str(number).replace("-", "−")


def _span(span: Span) -> str:
    low, high = map(describe_number, span)
    if isinf(span.low):
        return f"{high} or less"
    if isinf(span.high):
        return f"{low} or more"
    return low if low == high else f"{low} to {high}"


def _test(test: Operation | Among) -> str:
    if isinstance(test, Among):
        return f"{describe(test.of)} is {describe_targets(test.spans)}"
    return f"{describe(test.left)} {_COMPARED[test.symbol]} {describe(test.right)}"


def _operation(node: Operation) -> str:
    if node.symbol in ("max", "min"):
        choices = ", ".join(map(describe, arguments(node)))
        return f"the {'highest' if node.symbol == 'max' else 'lowest'} of ({choices})"
    level = binding(node)
    if level == SIGNED:
        return f"−{describe(node.right)}"
    words = f"{_bracketed(node.left, level)} {_SIGNS[node.symbol]} {_bracketed(node.right, level + 1)}"
    return f"{words} (rounded down)" if node.symbol == "/" else words


def _bracketed(node: Expression, level: int) -> str:
    return describe(node) if binding(node) >= level else f"({describe(node)})"


def _pool(pool: Pool) -> str:
    count = describe(pool.count) if isinstance(pool.count, int) else f"({describe(pool.count)})"
    if isinstance(pool.of, Die):
        words = count + spell_die(pool.of)
    elif isinstance(pool.of, Mixed):
        words = f"a pool of [{', '.join(map(_entry, pool.of.entries))}]"
    else:
        words = f"{count} {'roll' if pool.count == 1 else 'rolls'} of [{describe(pool.of)}]"
    return f"{words} ({', then '.join(map(_modifier, pool.modifiers))})" if pool.modifiers else words


def _entry(entry: Expression) -> str:
    is_sum = isinstance(entry, Pool) and entry.count != 1 and not entry.modifiers
    return f"the total of {describe(entry)}" if is_sum else describe(entry)


def _modifier(modifier: Modifier) -> str:
    match modifier:
        case Keep(count, highest, drop):
            dice = "" if count == 1 else f" {count}"
            return f"{'drop' if drop else 'keep'} the {'highest' if highest else 'lowest'}{dice}"
        case Reroll(conditions, once):
            return f"reroll {_conditions(conditions)} {'once' if once else 'until it stands'}"
        case Clamp(symbol, limit):
            number = describe_number(limit)
            return f"treat anything {'under' if symbol == 'min' else 'over'} {number} as {number}"
        case Count(successes, failures):
            return f"count {_each(successes)}" + (f", less {_each(failures)}" if failures else "")
        case Explode(_, on, compound, once, penalty):
            words = f"{'explode once' if once else 'explode'} on {_conditions([on])}"
            if compound:
                words += " into the same die"
            return f"{words}, with 1 off each extra die" if penalty else words


def _conditions(conditions: Iterable[Condition]) -> str:
    return describe_targets([condition.span for condition in conditions])


def _each(conditions: Iterable[Condition]) -> str:
    return listed([f"each {_conditions([condition])}" for condition in conditions], "and")
