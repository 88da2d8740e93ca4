"""Say what is wrong with notation that can't be read, and what to type instead."""

import re

from gameodds.errors import OddsError, quoted

EXAMPLE = "`2d6+3` or `4d6kh3 >= 15`"
_CONTEXT = 20

# The text of a dice term up to the spot where a pattern below takes over.
_TERM = r"(?P<term>[0-9]*d(?:[0-9]+|%|f|\{[^}]*\})[a-z0-9!<>=]*?)"
_EXPLODE_OR_UNEQUAL = re.compile(_TERM + r"!= ?(?P<number>-?[0-9]+)(?![0-9]*[dx])")
_CONDITION_OR_ROLL = re.compile(_TERM + r"(?<=[!op])(?P<sign>[<>=]=?) ?(?P<count>[0-9]+)d(?P<sides>[0-9]+)")

# Each pattern is tried on the text from the spot where reading stopped.
_HINTS = {
    r"r[or]": "Say which faces to reroll, as in `2d6ro1` or `2d6rr<=2`.",
    r"cs": "Say which faces to count, as in `5d10cs>=8`.",
    r"(min|max|abs)\b": "Write it like `max(d6,d8)`, `abs(d6-d6)` or `8d6min2`.",
    r"[0-9]*d[0-9%f]|[0-9(]": "Put a sign between the parts, as in `2d6+d8` or `2*(d6+1)`.",
    r"d(?![a-z])": "Give the die its sides, as in `d6`, `d%`, `dF` or `d{0,1,1}`.",
    r"k|d[hl]|adv|dis|!(?!=)": "A modifier goes straight after its dice, as in `4d6kh3+2`.",
    r"x": "Multiply with `*`, as in `2d6*2`, or repeat a roll like `6x(4d6kh3)`.",
    r"[.,][0-9]": "Use plain whole numbers, as in `1000d6` or `d6*3/2`.",
    r"[<>=]|!=": "A question has one comparison, with something on each side, as in `d20+5 >= 15`.",
    r"\)": "Brackets go in pairs around a whole roll, as in `(d6+1)*2` or `max(d6,d8)`.",
}


def refuse_ambiguity(text: str) -> None:
    """Refuse the spellings after `!` that have two good readings."""
    if "!" not in text:
        return
    if found := _EXPLODE_OR_UNEQUAL.search(text):
        term, number = found["term"], found["number"]
        exploding = f"{term}!{'==' if number[0] == '-' else ''}{number}"
        raise OddsError(
            f"{quoted(found[0])} is ambiguous. Use {quoted(exploding)} to explode on {number}, "
            f"or {quoted(f'{term} != {number}')} for “is not {number}”."
        )
    if found := _CONDITION_OR_ROLL.search(text):
        term, sign, count, sides = found.groups()
        raise OddsError(
            f"{quoted(found[0])} is ambiguous. Use {quoted(f'{term} {sign} {count}d{sides}')} to compare two rolls, "
            f"or {quoted(f'{term}{sign}{count}dl{sides}')} to explode and then drop dice."
        )


def explain(text: str, spot: int) -> OddsError:
    """The refusal for text that stops making sense at index `spot`."""
    before, rest = text[:spot].rstrip(), text[spot:]
    if not rest:
        return _unfinished(text)
    if before and (found := re.match(r"(?P<letter>[re])(?![a-z])(?P<target>[<>=]*[0-9]+)?", rest)):
        return _once_or_unlimited(before, found)
    place = f"after {quoted(_ending(before))}" if before else "at the start"
    # After `6x` or `max`, the trouble is with that word rather than with what follows it.
    stuck = re.search(r"(x|max|min|abs|(max|min)\([^(),]*)$", before)
    culprit = stuck[0] if stuck and (stuck[2] is None or rest[0] == ")") else rest
    hint = next((hint for pattern, hint in _HINTS.items() if re.match(pattern, culprit)), f"Try {EXAMPLE}.")
    return OddsError(f"I can't read {quoted(rest[:_CONTEXT])} {place}. {hint}")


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
    return OddsError(f"That roll is unfinished: it needs {missing} at the end, as in {quoted(_ending(finished))}.")


def _once_or_unlimited(before: str, found: re.Match[str]) -> OddsError:
    dice, target = _ending(before), (found["target"] or "").lstrip("= ")
    if found["letter"] == "r":
        verb, once, unlimited = "reroll", f"ro{target or 1}", f"rr{target or 1}"
    else:
        verb, once, unlimited = "explode", f"!o{target}", f"!{target}"
    return OddsError(
        f"{quoted(dice + found[0])} is ambiguous, because dice tools disagree on it. "
        f"Use {quoted(dice + once)} to {verb} once, or {quoted(dice + unlimited)} to {verb} without limit."
    )
