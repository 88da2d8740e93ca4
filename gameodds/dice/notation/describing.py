"""Restate a roll in words, and say where another dice tool would read it differently."""

from collections.abc import Iterator
from dataclasses import replace

from gameodds.dice.notation.spelling import SIGNED, arguments, binding, spell, spell_die
from gameodds.dice.notation.tree import (
    COMPARISONS,
    Absolute,
    Clamp,
    Condition,
    Count,
    Die,
    Explode,
    Expression,
    Keep,
    Modifier,
    Operation,
    Pool,
    Question,
    Reroll,
    walk,
)
from gameodds.errors import listed, quoted

_COMPARED = {
    ">=": "is at least",
    ">": "is more than",
    "<=": "is at most",
    "<": "is less than",
    "==": "is exactly",
    "!=": "is not",
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def describe(node: Question | Expression) -> str:
    match node:
        case int():
            return _number(node)
        case Pool():
            return _pool(node)
        case Absolute(inner):
            return f"the absolute value of ({describe(inner)})"
        case Question(comparison, left, right):
            return f"{describe(left)} {_COMPARED[comparison]} {describe(right)}"
        case Operation():
            return _operation(node)


def dialect_notes(tree: Question | Expression) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note for node in walk(tree) for note in _notes(node)))


def _number(number: int) -> str:
    return str(number).replace("-", "−")


def _operation(node: Operation) -> str:
    if node.symbol in ("max", "min"):
        choices = ", ".join(map(describe, arguments(node)))
        return f"the {'highest' if node.symbol == 'max' else 'lowest'} of ({choices})"
    if node.symbol in COMPARISONS:
        return f"(1 if {describe(node.left)} {_COMPARED[node.symbol]} {describe(node.right)}, else 0)"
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
    else:
        words = f"{count} {'roll' if pool.count == 1 else 'rolls'} of [{describe(pool.of)}]"
    return f"{words} ({', then '.join(map(_modifier, pool.modifiers))})" if pool.modifiers else words


def _modifier(modifier: Modifier) -> str:
    match modifier:
        case Keep(count, highest, drop):
            dice = "" if count == 1 else f" {count}"
            return f"{'drop' if drop else 'keep'} the {'highest' if highest else 'lowest'}{dice}"
        case Reroll(conditions, once):
            return f"reroll {listed([*map(_faces, conditions)], 'or')} {'once' if once else 'until it stands'}"
        case Clamp(symbol, limit):
            return f"treat anything {'under' if symbol == 'min' else 'over'} {_number(limit)} as {_number(limit)}"
        case Count(success, failure):
            return f"count each {_faces(success)}" + (f", less each {_faces(failure)}" if failure else "")
        case Explode(_, on, compound, once, penalty):
            words = f"explode{' once' * once} on {_faces(on)}{' into the same die' * compound}"
            return words + ", with 1 off each extra die" * penalty


def _faces(condition: Condition) -> str:
    low, high = condition.span
    if low == high:
        return _number(condition.number)
    return f"{_number(int(low))} or more" if condition.comparison[0] == ">" else f"{_number(int(high))} or less"


def _notes(node: Question | Expression | Die) -> Iterator[str]:
    match node:
        case Question(comparison, Pool(count, Die(faces), modifiers) as pool, int(target)):
            # A target that one die can show, set against several dice, was probably meant for each of them.
            counted = any(isinstance(modifier, Count | Keep) for modifier in modifiers)
            if count not in (1, 2) and comparison != "!=" and not counted and faces[0] <= target <= faces[-1]:
                each = Condition(comparison[0] + "=", target)
                counting = spell(replace(pool, modifiers=(*modifiers, Count(each))))
                yield f"This compares the total. To count the dice showing {_faces(each)}, use {quoted(counting)}."
        case Pool(_, of, modifiers):
            for modifier in modifiers:
                yield from _strictness_notes(modifier, of)
            yield from _order_notes(node)
            yield from _critical_notes(node)


def _strictness_notes(modifier: Modifier, of: Die | Expression) -> Iterator[str]:
    match modifier:
        case Reroll(conditions):
            verb = "rerolls"
        case Explode(_, on):
            verb, conditions = "explodes on", (on,)
        case Count(success, failure):
            verb, conditions = "counts", (success, failure) if failure else (success,)
        case _:
            return
    for condition in conditions:
        if (sign := condition.comparison) in ("<", ">"):
            named = _faces(condition)
            if isinstance(of, Die) and 0 < len(faces := of.matching(condition)) <= 3:
                named = listed([*map(_number, dict.fromkeys(faces))], "and")
            number = condition.number
            yield f"`{sign}{number}` {verb} {named}, not {_number(number)}. To include it, use `{sign}={number}`."


def _critical_notes(pool: Pool) -> Iterator[str]:
    """Counting a single die is more likely to be Roll20's way to mark a critical hit."""
    match pool:
        case Pool(count, Die(), (*earlier, Count())):
            if count == 1 or any(isinstance(step, Keep) and step.count == 1 and not step.drop for step in earlier):
                plain = quoted(spell(replace(pool, modifiers=tuple(earlier))))
                yield f"`cs` counts successes, where Roll20 highlights a critical. For the total, use {plain}."


def _order_notes(pool: Pool) -> Iterator[str]:
    for index, step in enumerate(pool.modifiers[: pool.sorted_until]):
        if isinstance(step, Explode) and not step.compound:
            steps = (*pool.modifiers[:index], replace(step, compound=True), *pool.modifiers[index + 1 :])
            compounded = quoted(spell(replace(pool, modifiers=steps)))
            yield f"Extra dice are kept or dropped separately. To add them into their die, use {compounded}."
            break
    per_die = [step for step in pool.modifiers if not isinstance(step, Keep | Count)]
    if any(isinstance(later, Reroll | Explode) for later in per_die[1:]):
        yield "Modifiers apply left to right, so a rerolled or extra die ignores the earlier ones."
