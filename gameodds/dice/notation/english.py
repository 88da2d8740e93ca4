"""Plain English for dice, and for the questions asked of them."""

import re

from gameodds.dice.notation.rewrites import DIE, MODIFIERS, Rewrites
from gameodds.dice.notation.spans import meeting
from gameodds.dice.notation.targets import spell_target
from gameodds.numbers import NUMBER_WORDS

_POOL = rf"(?:\d+ ?)?{DIE}{MODIFIERS}|\{{.*\}}{MODIFIERS}"
_AMOUNTS = {
    ">=": "at least|no less than|no fewer than",
    "<=": "at most|no more than",
    ">": "(?:more|greater|higher) than|over|above",
    "<": "(?:less|fewer|lower) than|under|below",
    "==": "exactly|equal to|equals",
}
_AMOUNT = "|".join(_AMOUNTS.values())
_SHOWS = r",? (?:(?:shows|has|with|rolls) )?"
_TOTAL_IS = r"(?:(?:an? )?(?:total|sum)(?:s|[lm]?ing)?(?: of| is| to)?|add(?:s|ing)? up to|is)"
_SUCCESS = r"(?:success(?:es)?|hits?)"
_SETS = {"double": 2, "pair": 2, "triple": 3, "quad": 4}
_OPENING_WORDS = (
    "what's|whats|what|how likely|is|are|it|the|my|odds|chances?|probability|likelihood|of|for|that|to|if|i|we|you|"
    "please|rolling|roll|throwing|throw|getting|get|an?|hit(?:ting)?(?= [ad]c)|"
    r"nat(?:ural)?(?=[^-+*]*$)(?=.*d(?:[0-9%]|ice|ie))"
)


def _sign(amount: str | None) -> str:
    return next(sign for sign, words in _AMOUNTS.items() if re.fullmatch(words, amount or "at least"))


def _counted(found: re.Match[str]) -> str:
    """`4d6 at least 2 6s`, `4d6 2 or more 5+` or `4d6 no 1s`."""
    if found["none"]:
        asked = "== 0"
    elif found["or"]:
        asked = f"{'>=' if found['or'] == 'more' else '<='} {found['before_or']}"
    else:
        asked = f"{_sign(found['amount'])} {found['number'] or 1}"
    sign = {"+": ">=", " or more": ">=", " or less": "<="}.get(found["beyond"], "")
    other = f"cs{found['other']}" if found["other"] and found["other"] != found["face"] else ""
    return f"{found['pool']}cs{sign}{found['face']}{other} {asked}"


def _successes(found: re.Match[str]) -> str:
    pool, asked, face, beyond = found.groups()
    if asked and not re.fullmatch(rf"{_SHOWS}(?:(?:{_AMOUNT}) \d+|\d+(?:\+| or more| or less))", asked):
        return found[0]
    return f"{pool}cs{'<=' if beyond == ' or less' else '>='}{face}{asked}"


def _set(found: re.Match[str]) -> str:
    size = _SETS[found["name"]] if found["name"] else found["alike"] or found["straight"] or found["in_a_row"]
    kind = "match" if found["name"] or found["alike"] else "run"
    if found["or_more"] and found["amount"] not in (None, "at least"):
        return found[0]
    return f"{kind}({found['roll']}) {'<' if found['none'] else _sign(found['amount'])} {size}"


def _two_comparisons(found: re.Match[str]) -> str:
    first, second = meeting(found[1], int(found[2])), meeting(found[4], int(found[5]))
    spans = [first, second] if found[3] == "or" else [first & second]
    return found[0] if spans[0].is_empty else " = " + " or ".join(map(spell_target, spans))


FILLER: Rewrites = {
    r",? please\b|[ ?.]+$": "",
    r"\ban? (?=die\b|d\d|\d+[- ]sided|exploding)": "1 ",
    rf"^(?:(?:{_OPENING_WORDS})(?![\w'])[ :,]*)+": "",
    r"^nat(?:ural)? ?(20|1)(?=(?:,? (?:with |at |w/ ?)?(?:adv|dis)[a-z]*)?$)": r"\1 on d20",
    r"^(?=\d+ to hit )": "+",
    r"^(?=[+-] ?\d+ \D*\b[ad]c ?\d+\D*$)": "d20",  # `+7 to hit ac 15`
    r"^(?:average|mean)(?: roll)? (?:of|for|on) (?!.*[<>=])": "",
}

DICE_WORDS: Rewrites = {
    # `sixes` and `6's` are `6s`
    rf"\b({'|'.join(NUMBER_WORDS)})e?s\b": lambda found: f"{NUMBER_WORDS[found[1]]}s",
    r"(?<=\d)'s\b": "s",
    # `dropping the 2 worst dice` is `dl 2`
    r",? ?\b(?:and |then )?(keep|drop)(?:p?ing)? (?:the )?": r" \1 ",
    r"\b(?:best|top)\b": "highest",
    r"\b(?:worst|bottom)\b": "lowest",
    r"^(?:keep )?(highest|lowest)( \d+)? of ((?:\d*d\d+ ?\+ ?)+\d*d\d+)\b": r"{\3} keep \1\2",
    r"^(?:keep )?(highest|lowest)( \d+)? of (\d+d\d+)\b": r"\3 keep \1\2",
    # The last die of `2d6+d8 drop lowest` has none to be compared with, so they are all one pool
    r"^((?:\d{0,2}d\d+ ?\+ ?)+1?d\d+)(?= keep | drop )": r"{\1}",
    r" (keep|drop) (\d+) (highest|lowest)": r" \1 \3 \2",
    r" (?=keep|drop)([kd])[a-z]+ (?=high|low)([hl])(?:igh|ow)(?:est)?\b( \d+)?(?: dice| die)?": r"\1\2\3",
    r" keep (\d+)\b": r"kh\1",
    r" drop (\d+)\b": r"dl\1",
    # `2 6-sided dice`, `2 dice` and `2 d6s` are `2d6`
    r"\b(\d+)[- ]sided di(?:ce|e)\b": r"d\1",
    r"(^|\b(?:on|with|in) )(\d+) di(?:ce|e)\b": r"\1\2d6",
    r"(d\d+)(?:s| dice| die)\b": r"\1",
    rf"\bexploding (\d*{DIE})": r"\1!",
    r"\b(\d+) (?=d\d)": r"\1",
    # `d6 exploding`, and `reroll 1s once`. Without `once`, the bare `r` is refused as ambiguous
    r",? explod(?:ing|es?)\b": "! ",
    r",? (?:and )?re-?roll(?:ing)? 1s? (?:and|or) 2s?(?![0-9])": "r<=2",
    r",? (?:and )?re-?roll(?:ing)? (\d+)s?": r"r\1",
    r"r((?:<=)?\d+) once": r"ro\1",
    # Arithmetic
    r" plus ": " + ",
    r" minus ": " - ",
    r" times (?=\d+(?![\dd]))": " * ",
    r" divided by ": " / ",
}

QUESTIONS: Rewrites = {
    r" and (?:get|getting|roll|rolling) ": " rolls ",
    r" or (?:higher|better|greater|(?:above|over)(?! \d+$))\b": " or more",
    r" or (?:lower|fewer|worse|(?:below|under)(?! \d+$))\b": " or less",
    # What is asked moves behind the roll: `7+ on 2d6` is `2d6 shows 7+`
    rf"^(?=[-0-9])((?:(?!{DIE}).)+) (?:on|with|in|from|rolling) (.*{DIE}.*)": r"\2 shows \1",
    rf"^((?:(?!{DIE}).)+) (?:on|with|in|from|rolling) (.*{DIE}.*)": r"\2 \1",
    # `10d6 hitting on 3+` is `10d6cs>=3`, and a number of hits is asked of that count
    rf"^({_POOL})(.*?),? (?:{_SUCCESS}|hitting|succeed(?:s|ing)?) on (?:an? )?(\d+)(\+| or more| or less)": _successes,
    rf"(cs[<>=]*\d+),?(.*) {_SUCCESS}$": r"\1\2",
    # Counts and sets
    rf"^(?P<pool>{_POOL}){_SHOWS}"
    rf"(?:(?P<none>no)|any|(?P<amount>{_AMOUNT}) (?P<number>\d+)|(?P<before_or>\d+) or (?P<or>more|less)) "
    r"(?P<face>\d+)s?(?:(?P<beyond>\+| or more| or less)| or (?P<other>\d+)s?)?$": _counted,
    rf"^(?P<roll>.+?){_SHOWS}(?:(?P<none>no) |(?P<amount>{_AMOUNT}) )?(?:an? )?"
    rf"(?:(?P<name>{'|'.join(_SETS)})s?|(?P<alike>\d+)[- ]of[- ]a[- ]kind"
    r"|(?:straight|run) of (?P<straight>\d+)|(?P<in_a_row>\d+) in a row)(?P<or_more> or more)?$": _set,
    # Comparisons
    rf" (?:{_TOTAL_IS} )?between (-?\d+) and (-?\d+)$": r" = \1 to \2",
    rf" (?:{_TOTAL_IS} |rolls )?({_AMOUNT})\b(?: an?(?= \d))?": lambda found: f" {_sign(found[1])} ",
    r" is not ": " != ",
    r" (?:meets|ties) or beats ": " >= ",
    rf" beat(?:s|ing)? (?=\d*{DIE})": " > ",
    r"^(1?d(?:100|%)(?: ?[<>]=? ?| shows )\d+) ?%(?=$| or )": r"\1",
    rf" {_TOTAL_IS} (?=[-0-9])": " = ",
    r" rolls (?:an? )?(?=[-0-9])": " shows ",
    # A d20 has to meet its target. Other games roll under one, so their `vs` is ambiguous
    r" ?\b(?:(?:to hit|hits|hitting) )?(?:(?:vs\.?|versus|against) )?[ad]c ?(?=\d+$)": " >= ",
    r"(d20(?!\d).*?) ?\b(?:vs\.?|versus|against) ?(?=\d+$)": r"\1 >= ",
    r" +": " ",
    # `>= 7+` says it twice, and `> 6 and < 10` is a range
    r"(>= ?-?\d+)(?:\+| or more)$|(<= ?-?\d+)(?:-| or less)$": r"\1\2",
    r" ?([<>]=?) ?(-?\d+) (and|or) ([<>]=?) ?(-?\d+)$": _two_comparisons,
}
