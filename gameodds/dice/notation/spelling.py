"""Write a tree as short notation that reads back as the same tree."""

import re

from gameodds.dice.notation.tree import (
    COMPARISONS,
    FATE_FACES,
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
)

SUM, PRODUCT, SIGNED, ATOM = range(4)


def binding(node: Expression) -> int:
    """How tightly an expression holds together without brackets."""
    match node:
        case Operation("-", 0, Pool() | Absolute()):
            return SIGNED
        case Operation("+" | "-"):
            return SUM
        case Operation("*" | "/"):
            return PRODUCT
    return ATOM


def arguments(node: Operation) -> list[Expression]:
    """What `max` or `min` chooses among. The tree holds them in nested pairs."""
    if isinstance(node.left, Operation) and node.left.symbol == node.symbol:
        return [*arguments(node.left), node.right]
    return [node.left, node.right]


def spell(node: Question | Expression) -> str:
    match node:
        case int():
            return str(node)
        case Pool():
            return _pool(node)
        case Absolute(inner):
            return f"abs({spell(inner)})"
        case Question(comparison, left, right):
            return f"{spell(left)} {comparison} {spell(right)}"
        case Operation():
            return _operation(node)


def spell_die(die: Die) -> str:
    if isinstance(die.faces, range):
        return f"d{len(die.faces)}"
    return "dF" if die.faces == FATE_FACES else "d{" + ",".join(map(str, die.faces)) + "}"


def _operation(node: Operation) -> str:
    if node.symbol in ("max", "min"):
        return f"{node.symbol}({','.join(map(spell, arguments(node)))})"
    if node.symbol in COMPARISONS:
        return f"({spell(node.left)} {node.symbol} {spell(node.right)})"
    level = binding(node)
    if level == SIGNED:
        return f"-{spell(node.right)}"
    return _bracketed(node.left, level) + node.symbol + _bracketed(node.right, level + 1)


def _bracketed(node: Expression, level: int) -> str:
    return spell(node) if binding(node) >= level else f"({spell(node)})"


def _enclosed(node: Expression) -> str:
    has_brackets = isinstance(node, Operation) and node.symbol in COMPARISONS
    return spell(node) if has_brackets else f"({spell(node)})"


def _pool(pool: Pool) -> str:
    text = str(pool.count) if isinstance(pool.count, int) and pool.count >= 0 else _enclosed(pool.count)
    if isinstance(pool.of, Die):
        text = ("" if pool.count == 1 else text) + spell_die(pool.of)
    else:
        text += f"x{_enclosed(pool.of)}"
    # Two explosions in a row keep a space between them, or `!` and `!` would read as `!!`.
    return text + re.sub(r"(?<!!) | (?!!)", "", " ".join(map(_modifier, pool.modifiers)))


def _modifier(modifier: Modifier) -> str:
    match modifier:
        case Keep(count, highest, drop):
            return f"{'d' if drop else 'k'}{'h' if highest else 'l'}{count}"
        case Reroll(conditions, once):
            return "".join(("ro" if once else "rr") + _condition(condition) for condition in conditions)
        case Clamp(symbol, limit):
            return f"{symbol}{limit}"
        case Count(success, failure):
            return f"cs{_condition(success)}" + (f"f{_condition(failure)}" if failure else "")
        case Explode(die, on, compound, once, penalty):
            faces = "" if on == Condition("==", die.faces[-1]) else _condition(on)
            return "!" + "!" * compound + "o" * once + "p" * penalty + faces


def _condition(condition: Condition) -> str:
    bare = condition.comparison == "==" and condition.number >= 0
    return f"{'' if bare else condition.comparison}{condition.number}"
