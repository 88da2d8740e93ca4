"""Read notation into a tree."""

import re
from dataclasses import replace
from functools import cache, reduce
from itertools import accumulate
from typing import Literal, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from gameodds.dice.notation.mistakes import EXAMPLE, explain, refuse_ambiguity
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.tree import (
    FATE_FACES,
    Absolute,
    Clamp,
    Comparison,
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
from gameodds.errors import OddsError, quoted

MAX_CHARACTERS = 200
MAX_BRACKETS = 20
MAX_DIGITS = 15
MAX_MODIFIERS = 8
MAX_PARTS = 30  # sizing up each takes time, and reading has to stay within milliseconds

# A modifier is one token, because spaces matter inside it: `d6!>=5` has a condition and `d6! >=5` is a question.
_GRAMMAR = r"""
?start: sum | sum COMPARISON sum -> question
?inner: sum | sum COMPARISON sum -> operation
?sum: product | sum (PLUS | MINUS) product -> operation
?product: signed | product TIMES signed -> operation
?signed: atom | MINUS atom -> negative | PLUS atom -> positive
?atom: pool
     | NUMBER -> number
     | "(" inner ")"
     | "abs" "(" inner ")" -> absolute
     | EXTREME "(" inner ("," inner)+ ")" -> extreme
pool: DICE -> dice
    | "(" inner ")" DIE -> rolled_dice
    | NUMBER "x" "(" inner ")" -> repeat
    | "(" inner ")" "x" "(" inner ")" -> repeat
    | pool KEEP -> keep
    | pool ADVANTAGE -> advantage
    | pool REROLL -> reroll
    | pool CLAMP -> clamp
    | pool EXPLODE -> explode
    | pool SUCCESS -> success
    | pool FAILURE -> failure

DICE.2: /([0-9]+ ?)?/ DIE
DIE: /d([0-9]+|%|f|\{ ?-?[0-9]+( ?, ?-?[0-9]+)* ?\})/
KEEP: /(k[hl]?|d[hl])( ?[0-9]+)?|(?<! )d[0-9]+/
ADVANTAGE: /adv(antage)?|dis(advantage)?/
REROLL: /r[or]/ CONDITION
CLAMP: /(min?|max?) ?-?[0-9]+/
EXPLODE.2: /!(?!=(?!=))!?o?p?((>=|<=|==|>|<|(?<=[op])=) ?-?[0-9]+|[0-9]+)?/
SUCCESS: "cs" CONDITION
FAILURE: "f" CONDITION
CONDITION: / ?(>=|<=|==|>|<|=)? ?-?[0-9]+/
COMPARISON: />=|<=|==|!=|>|<|=/
EXTREME: "max" | "min"
NUMBER: /[0-9]+/
PLUS: "+"
MINUS: "-"
TIMES: "*" | "/"
%ignore " "
"""

_PLAIN_SIGNS = str.maketrans(
    {"≥": ">=", "≤": "<=", "≠": " != ", "×": "*", "÷": "/", "−": "-", "–": "-"}
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad")  # invisible, and picked up by pasting
)
_CONDITION = re.compile(r"([<>]=?)?[= ]*(-?[0-9]+)$")
_EVERYDAY = re.compile(r"(\d{0,6}d\d{1,6})(k[hl]\d{1,6})?(?: ?([+-]) ?(\d{1,6}))?(?: ?([<>]=?) ?(\d{1,6}))?", re.ASCII)
_LONG_NUMBER = re.compile(f"[0-9]{{{MAX_DIGITS + 1}}}")


def tidy(typed: str) -> str:
    """The text in lower case, with plain signs and single spaces."""
    return " ".join((typed if typed.isascii() else typed.translate(_PLAIN_SIGNS)).lower().split())


def read(typed: str) -> Question | Expression:
    text = tidy(typed)
    if everyday := _EVERYDAY.fullmatch(text):
        return _read_everyday(*everyday.groups())
    _refuse_oversized(text)
    refuse_ambiguity(text)
    try:
        tree = cast("Question | Expression", _parser().parse(text))
    except UnexpectedInput as error:
        at_end = getattr(error, "token", None) == ""
        raise explain(text, len(text) if at_end else error.pos_in_stream or 0) from None
    if len(text) > MAX_PARTS:  # anything shorter is within both of these limits
        _refuse_oversized(spell(tree))  # its own notation can be longer, and has to read back
        if sum(1 + len(node.modifiers) for node in walk(tree) if isinstance(node, Pool)) > MAX_PARTS:
            raise OddsError(f"That roll is too long. The limit is {MAX_PARTS} dice terms and modifiers in all.")
    return tree


def _read_everyday(dice: str, keep: str, sign: str, bonus: str, comparison: str, target: str) -> Question | Expression:
    """Most rolls are like `2d20kh1+5 >= 15`, and are answered in less time than the grammar takes to read them."""
    pool = _BUILD.keep(_BUILD.dice(dice), keep) if keep else _BUILD.dice(dice)
    roll = Operation(sign, pool, int(bonus)) if sign else pool
    return _BUILD.question(roll, comparison, int(target)) if comparison else roll


def _refuse_oversized(text: str) -> None:
    if not text:
        raise OddsError(f"There is no roll to read. Try {EXAMPLE}.")
    if len(text) > MAX_CHARACTERS:
        raise OddsError(f"That roll is too long. The limit is {MAX_CHARACTERS} characters.")
    if _LONG_NUMBER.search(text):
        raise OddsError(f"A number in that roll is too large. The limit is {MAX_DIGITS} digits.")
    if text.count("(") > MAX_BRACKETS and max(accumulate((c == "(") - (c == ")") for c in text)) > MAX_BRACKETS:
        raise OddsError(f"That roll is nested too deeply. The limit is {MAX_BRACKETS} levels of brackets.")


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


@v_args(inline=True)
class _Builder(Transformer[Token, Question | Expression]):
    """Each method builds the node for the grammar rule of its name."""

    def question(self, left: Expression, comparison: str, right: Expression) -> Question:
        return Question(cast("Comparison", _symbol(comparison)), left, right)

    def operation(self, left: Expression, symbol: str, right: Expression) -> Expression:
        if left == 0 and symbol == "-" and isinstance(right, int):
            return -right
        return Operation(_symbol(symbol), left, right)

    def negative(self, minus: str, operand: Expression) -> Expression:
        return self.operation(0, minus, operand)

    def positive(self, _plus: str, operand: Expression) -> Expression:
        return operand

    def number(self, digits: str) -> int:
        return int(digits)

    def absolute(self, operand: Expression) -> Absolute:
        return Absolute(operand)

    def extreme(self, name: str, *choices: Expression) -> Expression:
        return reduce(lambda left, right: Operation(str(name), left, right), choices)

    def dice(self, text: str) -> Pool:
        count, _, sides = text.partition("d")
        return Pool(int(count or 1), _die(sides))

    def rolled_dice(self, count: Expression, text: str) -> Pool:
        return Pool(count, _die(text[1:]))

    def repeat(self, count: str | Expression, roll: Expression) -> Pool:
        return Pool(int(count) if isinstance(count, str) else count, roll)

    def keep(self, pool: Pool, text: str) -> Pool:
        drop = text[0] == "d"
        highest = "h" in text if drop else "l" not in text
        return _modified(pool, Keep(int(text.lstrip("kdhl") or 1), highest, drop))

    def advantage(self, pool: Pool, text: str) -> Pool:
        best = Keep(1, highest=text[0] == "a", drop=False)
        if pool.count != 1:
            twice = quoted(spell(Pool(2, pool, (best,))))
            raise OddsError(f"`{text}` is for one die, as in `d20{text}`. To roll the whole lot twice, use {twice}.")
        if all(isinstance(step, Reroll | Clamp) for step in pool.modifiers):
            return _modified(replace(pool, count=2), best)
        return Pool(2, pool, (best,))

    def reroll(self, pool: Pool, text: str) -> Pool:
        return _modified(pool, Reroll((_condition(text),), once=text[1] == "o"))

    def clamp(self, pool: Pool, text: str) -> Pool:
        symbol: Literal["min", "max"] = "min" if text[1] == "i" else "max"
        return _modified(pool, Clamp(symbol, _condition(text).number))

    def explode(self, pool: Pool, text: str) -> Pool:
        if not isinstance(pool.of, Die):
            raise OddsError(f"Only dice can explode, not {quoted(spell(pool))}. Put the `!` inside, as in `3x(2d6!)`.")
        on = _condition(text) if text[-1].isdigit() else Condition("==", pool.of.faces[-1])
        return _modified(pool, Explode(pool.of, on, compound="!!" in text, once="o" in text, penalty=int("p" in text)))

    def success(self, pool: Pool, text: str) -> Pool:
        return _modified(pool, Count(_condition(text)))

    def failure(self, pool: Pool, text: str) -> Pool:
        match pool.modifiers:
            case (*earlier, Count(success, None)):
                return replace(pool, modifiers=(*earlier, Count(success, _condition(text))))
        raise OddsError(f"{quoted(text)} takes failures off a count, so it goes once, after `cs`. Try `6d10cs>=6f1`.")


_BUILD = _Builder()


def _symbol(text: str) -> str:
    return "==" if text == "=" else str(text)


def _die(sides: str) -> Die:
    if sides == "f":
        return Die(FATE_FACES)
    if sides[0] == "{":
        return Die(tuple(sorted(map(int, sides[1:-1].split(",")))))
    count = 100 if sides == "%" else int(sides)
    if count == 0:
        raise OddsError("A die needs at least one side, and `d0` has none. Try `d6`.")
    return Die(range(1, count + 1))


def _condition(text: str) -> Condition:
    [(comparison, number)] = _CONDITION.findall(text)
    return Condition(comparison or "==", int(number))


def _modified(pool: Pool, modifier: Modifier) -> Pool:
    match pool.modifiers, modifier:
        case (*earlier, Count() as count), Explode() | Reroll():
            # These act on faces, never on successes, so the count moves to the end.
            modifiers = (*_modified(replace(pool, modifiers=tuple(earlier)), modifier).modifiers, count)
        case (*_, Count()), _:
            raise OddsError(f"{quoted(spell(pool))} is already a count. Count once and last, as in `5d10kh3cs>=8`.")
        case (*earlier, Reroll(conditions, False)), Reroll(more, False):
            # Under `rr1rr2` a die stands only on a face that both allow.
            modifiers = (*earlier, Reroll(conditions + more, once=False))
        case _:
            modifiers = (*pool.modifiers, modifier)
    if len(modifiers) > MAX_MODIFIERS:
        raise OddsError(f"{quoted(spell(pool))} has too many modifiers. The limit is {MAX_MODIFIERS}.")
    return Pool(pool.count, pool.of, modifiers)
