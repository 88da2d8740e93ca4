"""Say what is wrong with notation that can't be read, and what to type instead."""

import re
from collections.abc import Callable

from gameodds.dice.notation.rewriting import rewrites
from gameodds.errors import OddsError, quoted

EXAMPLE = "`2d6+3` or `4d6kh3 >= 15`"
_CONTEXT = 20

# The text of a dice term up to the spot where a pattern below takes over.
_TERM = r"[0-9]*d(?:[0-9]+|%|f|\{[^}]*\})[a-z0-9!<>=]*?"
_EXPLODE_OR_UNEQUAL = re.compile(_TERM + r"(?P<spot>!= ?(?P<number>-?[0-9]+))(?![0-9]*[dx])")
_CONDITION_OR_ROLL = re.compile(_TERM + r"(?<=[!op])(?P<spot>(?P<sign>[<>=]=?) ?(?P<count>[0-9]+)d(?P<sides>[0-9]+))")
_KEEP_BY_FACE = re.compile(r"(?P<spot>k(?<![a-eg-z]k)(?P<sign>[<>=]=?) ?(?P<number>-?[0-9]+))")
_ONCE_OR_UNLIMITED = re.compile(r"(?P<spot> ?(?P<letter>[re])(?![a-z])(?P<target>[<>=]*[0-9]+)?)")
_SECOND_ROLL = re.compile(r"(?P<spot> ?(,|vs\.?|versus|against) ?)(?=[0-9]*d[0-9%f{])")

# Each pattern is tried on the text from the spot where reading stopped.
_HINTS = {
    r"r[or](?![a-z])": "Say which faces to reroll, as in `2d6ro1` or `2d6rr<=2`.",
    r"cs(?![a-z])": "Say which faces to count, as in `5d10cs>=8`.",
    r"(min|max|abs)\b": "Write it like `max(d6,d8)`, `abs(d6-d6)` or `8d6min2`.",
    r"floor|round|ceil": "Division rounds down, as in `d6/2`. To round up, add first, as in `(d6+1)/2`.",
    r"[0-9]*d[0-9%f]|[0-9(]": "Put a sign between the parts, as in `2d6+d8` or `2*(d6+1)`.",
    r"d(?![a-z])": "Give the die its sides, as in `d6`, `d%`, `dF` or `d{0,1,1}`.",
    r"(k[hl]?|d[hl])(?![a-z])|adv|dis|!(?!=|r)": "A modifier goes straight after its dice, as in `4d6kh3+2`.",
    r"xo?(?![a-z])": "Multiply like `2d6*2`, explode like `2d6!`, or repeat a roll like `6x(4d6kh3)`.",
    _SECOND_ROLL.pattern: "Put `;` between rolls to compare them, or ask which is higher, as in `2d6 > d12`.",
    r"[.,][0-9]": "Use plain whole numbers, as in `1000d6` or `d6*3/2`.",
    r"[<>=]|!=": "A question has one comparison, with something on each side, as in `d20+5 >= 15`.",
    r"\)": "Brackets go in pairs around a whole roll, as in `(d6+1)*2` or `max(d6,d8)`.",
}


class MistakeError(OddsError):
    """A refusal that another spelling may mend. `choices` holds whole rolls, each with what it would do."""

    def __init__(self, problem: str, hint: str = "", choices: dict[str, str] | None = None) -> None:
        super().__init__(f"{problem} {hint}")
        self.problem, self.hint, self.choices = problem, hint, choices or {}

    def advice(self, text: str, is_answerable: Callable[[str], bool]) -> str:
        """The choices that work, or else a rewrite of the text that does, or else the general hint."""
        if choices := [f"`{roll}` {purpose}" for roll, purpose in self.choices.items() if is_answerable(roll)]:
            return f"Use {', or '.join(choices)}."
        rewritten = next(filter(is_answerable, rewrites(text)), None)
        return f"Try `{rewritten}`." if rewritten else self.hint


def refuse_ambiguity(text: str) -> None:
    """Refuse the spellings that the grammar would take, but that have more than one good reading."""
    if found := _KEEP_BY_FACE.search(text):
        sign, number = found["sign"], found["number"]
        raise MistakeError(
            f"{quoted(found[0])} is ambiguous: Roll20 keeps dice by their face, but here `k` keeps a number of dice.",
            "Say how many to keep, as in `4d6kh3`.",
            _choices(found, {f"kh1 {sign} {number}": "to ask about the highest die"}),
        )
    if "!" not in text:
        return
    if found := _EXPLODE_OR_UNEQUAL.search(text):
        number = found["number"]
        readings = {
            f"!{'==' if number[0] == '-' else ''}{number}": f"to explode on {number}",
            f"! = {number}": f"for “explodes, and totals {number}”",
            f" != {number}": f"for “is not {number}”",
        }
        hint = "Explode on a face like `d6!3`, or ask “is not” like `d6 != 3`."
        raise MistakeError(f"{quoted(found[0])} is ambiguous.", hint, _choices(found, readings))
    if found := _CONDITION_OR_ROLL.search(text):
        _, sign, count, sides = found.groups()
        readings = {
            f" {sign} {count}d{sides}": "to compare two rolls",
            f"{sign}{count}dl{sides}": "to explode and then drop dice",
        }
        hint = "Compare two rolls like `3d6! > 2d6`, or explode and then drop dice like `4d6!>4dl1`."
        raise MistakeError(f"{quoted(found[0])} is ambiguous.", hint, _choices(found, readings))


def explain(text: str, spot: int) -> OddsError:
    """The refusal for text that stops making sense at index `spot`."""
    before, rest = text[:spot].rstrip(), text[spot:]
    if not rest:
        return _unfinished(text)
    if before and (found := _ONCE_OR_UNLIMITED.match(text, len(before))):
        return _once_or_unlimited(before, found)
    place = f"after {quoted(_ending(before))}" if before else "at the start"
    # After `6x` or `max`, the trouble is with that word rather than with what follows it.
    stuck = re.search(r"(x|max|min|abs|(max|min)\([^(),]*)$", before)
    culprit = stuck[0] if stuck and (stuck[2] is None or rest[0] == ")") else rest
    hint = next((hint for pattern, hint in _HINTS.items() if re.match(pattern, culprit)), f"Try {EXAMPLE}.")
    problem = f"I can't read {quoted(rest[:_CONTEXT])} {place}."
    if found := _SECOND_ROLL.match(text, len(before)):
        purpose = "to ask whether the first is higher, or put `;` between rolls to compare them"
        return MistakeError(problem, hint, _choices(found, {" > ": purpose}))
    return MistakeError(problem, hint)


def _choices(found: re.Match[str], readings: dict[str, str]) -> dict[str, str]:
    """The whole text with each spelling in turn at the spot that was found."""
    before, after = found.string[: found.start("spot")], found.string[found.end("spot") :]
    return {before + spelling + after: purpose for spelling, purpose in readings.items()}


def _ending(text: str) -> str:
    return text if len(text) <= _CONTEXT else f"…{text[-_CONTEXT:]}"


def _unfinished(text: str) -> OddsError:
    if re.search(r"(x|abs|(max|min)(\([^(),]*)?)$", text):
        return OddsError(f"{quoted(_ending(text))} is unfinished. Try `max(d6,d8)`, `abs(d6-d6)` or `6x(4d6kh3)`.")
    finished = text
    if text[-1] in "+-*/<>=,(":
        finished += " 1" if " " in text else "1"
    finished += ")" * (text.count("(") - text.count(")"))
    missing = "a closing bracket" if finished.startswith(f"{text})") else "a number or dice"
    problem = f"That roll is unfinished: it needs {missing} at the end."
    return MistakeError(problem, f"Try {EXAMPLE}.", {finished: "or the like"})


def _once_or_unlimited(before: str, found: re.Match[str]) -> OddsError:
    target = (found["target"] or "").lstrip("=")
    if found["letter"] == "r":
        verb, once, unlimited = "reroll", f"ro{target or 1}", f"rr{target or 1}"
    else:
        verb, once, unlimited = "explode", f"!o{target}", f"!{target}"
    return MistakeError(
        f"{quoted(_ending(before) + found[0])} is ambiguous, because dice tools disagree on it.",
        "Reroll once like `2d6ro1` or without limit like `2d6rr1`, and explode like `d6!o` or `d6!`.",
        _choices(found, {once: f"to {verb} once", unlimited: f"to {verb} without limit"}),
    )
