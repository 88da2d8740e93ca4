"""Put other tools' notation and plain English into ours. Every rewrite here has only one meaning."""

import re
from collections.abc import Callable
from typing import TypeAlias

from gameodds.dice.notation.spans import meeting
from gameodds.dice.notation.targets import spell_targets
from gameodds.numbers import NUMBER_WORDS, in_digits

_Rewrites: TypeAlias = dict[str, str | Callable[[re.Match[str]], str]]

_DIE = r"d(?:\d+|%|f\b|\{[^}]*\})"
_MODIFIERS = r"(?:[a-z!]++(?:[<>=]*\d+)?)*+"
_POOL = rf"(?:\d+ ?)?{_DIE}{_MODIFIERS}|\{{.*\}}{_MODIFIERS}"
_LABEL = re.compile(r"(?<=[0-9a-z%!)}]) ?\[([^\[\]0-9]+)\]|(?<=[0-9a-z%!)}\]]) ?#(?![0-9]*d[0-9]) ?(.+)")
_ADVANTAGE = re.compile(r",? ?(?:\b(?:with|at) )?(?<![a-z])(adv|dis)(?:advantage|antage|adv)?\b")

_AMOUNTS = {
    ">=": "at least|no less than|no fewer than",
    "<=": "at most|no more than",
    ">": "(?:more|greater|higher) than|over|above",
    "<": "(?:less|fewer|lower) than|under|below",
    "==": "exactly|equal to|equals",
}
_AMOUNT = "|".join(_AMOUNTS.values())
_SHOWS = r",? (?:(?:shows|has|with|rolls) )?"
_TOTAL_IS = r"(?:(?:an? )?(?:total|sum)s?(?: of| is)?|is)"
_SETS = {"double": 2, "pair": 2, "triple": 3, "quad": 4}
_OPENING_WORDS = (
    "what's|whats|what|how likely|is|are|it|the|my|odds|chances?|probability|likelihood|of|for|that|to|if|i|we|you|"
    "please|rolling|roll|throwing|throw|getting|get|hitting|hit|an?|nat|natural"
)


def translate(text: str) -> str:
    """What is not understood stays in the text, to be named when that is refused."""
    text = _rewritten(in_digits(_LABEL.sub("", text)), _SURROUNDINGS | _DICE_WORDS | _OTHER_TOOLS)
    return " ".join(_rewritten(_place_advantage(text), _QUESTIONS).split())


def labels_in(text: str) -> list[str]:
    """The labels and the comment that `translate` leaves out, as in `2d6[fire] # attack`."""
    return [label or comment for label, comment in _LABEL.findall(text)]


def _rewritten(text: str, rewrites: _Rewrites) -> str:
    """Each rewrite is applied to the result of those before it."""
    for pattern, replacement in rewrites.items():
        text = re.sub(pattern, replacement, text, flags=re.ASCII).strip()
    return text


def _place_advantage(text: str) -> str:
    """Advantage that is set apart belongs to the d20, or else to the dice that it follows, or to the only dice."""
    for found in reversed([*_ADVANTAGE.finditer(text)]):
        rest = text[: found.start()] + text[found.end() :]
        terms = [*re.finditer(rf"\d*{_DIE}{_MODIFIERS}", rest)]
        d20s = [term for term in terms if re.match(r"[12]?d20(?!\d|k|d[hl]|adv|dis)", term[0])]
        followed = [term for term in terms if term.end() == found.start()]
        if followed and found[0][0] not in " ,":
            continue
        owners = [term for term in followed if term in d20s] or d20s or followed or terms
        if len(owners) == 1:
            text = rest[: owners[0].end()] + found[1] + rest[owners[0].end() :]
            return _place_advantage(text)
    return text


def _rounded(found: re.Match[str]) -> str:
    """Division rounds down, so the other roundings add to the roll first."""
    name, roll, divisor = found.groups()
    extra = {"floor": 0, "round": int(divisor) // 2, "ceil": int(divisor) - 1}[name]
    return f"(({roll}+{extra})/{divisor})" if extra else f"({roll}/{divisor})"


def _single_dice(found: re.Match[str]) -> str:
    """Roll20 keeps among the single dice of `{2d6+d8}`."""
    terms = (term.strip().partition("d") for term in found[1].split("+"))
    return "{" + ",".join(f"d{sides}" for count, _, sides in terms for _ in range(int(count or 1))) + "}"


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


def _set(found: re.Match[str]) -> str:
    size = _SETS[found["name"]] if found["name"] else found["alike"] or found["straight"] or found["in_a_row"]
    kind = "match" if found["name"] or found["alike"] else "run"
    return f"{kind}({found['roll']}) {'<' if found['none'] else _sign(found['amount'])} {size}"


def _two_comparisons(found: re.Match[str]) -> str:
    first, second = meeting(found[1], int(found[2])), meeting(found[4], int(found[5]))
    spans = [first, second] if found[3] == "or" else [first & second]
    return found[0] if spans[0].is_empty else " = " + " or ".join(spell_targets(spans))


_SURROUNDINGS: _Rewrites = {
    r"[`\"“”]|,? please\b|[ ?.]+$": "",
    r"^[/!.]?((gm?)?r(oll)?|odds)(?![a-z])": "",
    rf"\b({'|'.join(NUMBER_WORDS)})e?s\b": lambda found: f"{NUMBER_WORDS[found[1]]}s",
    r"(?<=\d)'s\b": "s",
    r"\ban? (?=die\b|d\d|\d+[- ]sided|exploding)": "1 ",
    rf"^(?:(?:{_OPENING_WORDS})(?![\w'])[ :,]*)+": "",
    r"^(?:average|mean)(?: roll)? (?:of|for|on) (?!.*[<>=])": "",
    r"^\[\[([^\[\]]*)\]\]$": r"\1",
    r"\[\[([^\[\]]*)\]\]": r"(\1)",
}

_DICE_WORDS: _Rewrites = {
    r",? ?\b(?:and |then )?(keep|drop)(?:p?ing)? (?:the )?": r" \1 ",
    r"\b(?:best|top)\b": "highest",
    r"\b(?:worst|bottom)\b": "lowest",
    r" (keep|drop) (\d+) (highest|lowest)": r" \1 \3 \2",
    r" (?=keep|drop)([kd])[a-z]+ (?=high|low)([hl])(?:igh|ow)(?:est)?\b( \d+)?(?: dice| die)?": r"\1\2\3",
    r" keep (\d+)\b": r"kh\1",
    r" drop (\d+)\b": r"dl\1",
    r"\b(\d+)[- ]sided di(?:ce|e)\b": r"d\1",
    r"(^|\b(?:on|with|in) )(\d+) di(?:ce|e)\b": r"\1\2d6",
    r"(d\d+)(?:s| dice| die)\b": r"\1",
    rf"\bexploding (\d*{_DIE})": r"\1!",
    r"\b(\d+) (?=d\d)": r"\1",
    r",? explod(?:ing|es?)\b": "! ",
    r",? (?:and )?re-?roll(?:ing)? 1s? (?:and|or) 2s?\b": "r<=2",
    r",? (?:and )?re-?roll(?:ing)? (\d+)s?\b": r"r\1",
    r"r((?:<=)?\d+) once\b": r"ro\1",
    r" plus ": " + ",
    r" minus ": " - ",
    r" (?:times|x) (?=\d+(?![\dd]))": " * ",
    r" divided by ": " / ",
}

_OTHER_TOOLS: _Rewrites = {
    r"(?<=\d)p([hl])": r"d\1",  # Avrae's drop
    r"(d\d+)x(?! ?d?[0-9(])": r"\1!",  # Foundry's explosion, on a face that the die has
    r"(?<=d)(\d+)x(\d+)\b": lambda found: f"{found[1]}*{found[2]}" if int(found[2]) > int(found[1]) else found[0],
    r"(d\d+)([<>])=?(\d+)f(?:([<>])=?)?(\d+)": lambda found: (  # Roll20's count, which includes the number
        f"{found[1]}cs{found[2]}={found[3]}f{found[4] + '=' if found[4] else ''}{found[5]}"
    ),
    r"\{ ?(\d{0,2}d\d+(?: ?\+ ?\d{0,2}d\d+)*) ?\}(?=[kd])": _single_dice,
    r"(?<![a-z])\(([^(){}]*d[^(){}]*,[^(){}]*)\)(?=[kd])": r"{\1}",
    r"\b(match|run)[({]([^(){}]*,[^(){}]*)[)}]": r"\1({\2})",
    r"(floor|round|ceil)\(([^()+/-]+?|\([^()/]*\)) ?/ ?(\d+)\)": _rounded,
    r"(?<![a-z])\([^(),]*=[-+0-9 ,]+\)": lambda found: re.sub(" ?, ?", " or ", found[0]),
    r"=([<>])": r"\1=",
}

_QUESTIONS: _Rewrites = {
    r" or (?:higher|better|above|greater|over)\b": " or more",
    r" or (?:lower|fewer|worse|below|under)\b": " or less",
    # What is asked moves behind the roll: `7+ on 2d6`.
    rf"^(?=[-0-9])((?:(?!{_DIE}).)+) (?:on|with|in|from|rolling) (.*{_DIE}.*)": r"\2 shows \1",
    rf"^((?:(?!{_DIE}).)+) (?:on|with|in|from|rolling) (.*{_DIE}.*)": r"\2 \1",
    rf"^(?P<pool>{_POOL}){_SHOWS}"
    rf"(?:(?P<none>no)|any|(?P<amount>{_AMOUNT}) (?P<number>\d+)|(?P<before_or>\d+) or (?P<or>more|less)) "
    r"(?P<face>\d+)s?(?:(?P<beyond>\+| or more| or less)| or (?P<other>\d+)s?)?$": _counted,
    rf"^(?P<roll>.+?){_SHOWS}(?:(?P<none>no) |(?P<amount>{_AMOUNT}) )?(?:an? )?"
    rf"(?:(?P<name>{'|'.join(_SETS)})s?|(?P<alike>\d+)[- ]of[- ]a[- ]kind"
    r"|(?:straight|run) of (?P<straight>\d+)|(?P<in_a_row>\d+) in a row)$": _set,
    rf" (?:{_TOTAL_IS} )?between (-?\d+) and (-?\d+)$": r" = \1 to \2",
    rf" (?:{_TOTAL_IS} |rolls )?({_AMOUNT})\b": lambda found: f" {_sign(found[1])} ",
    r" is not ": " != ",
    rf" {_TOTAL_IS} (?=[-0-9])": " = ",
    r" rolls (?:an? )?(?=[-0-9])": " shows ",
    r" ?\b(?:(?:vs\.?|versus|against) )?[ad]c ?(?=\d+$)": " >= ",
    r"(d20(?!\d).*?) ?\b(?:vs\.?|versus|against) ?(?=\d+$)": r"\1 >= ",
    r" +": " ",
    r"(>= ?-?\d+)(?:\+| or more)$|(<= ?-?\d+)(?:-| or less)$": r"\1\2",
    r" ?([<>]=?) ?(-?\d+) (and|or) ([<>]=?) ?(-?\d+)$": _two_comparisons,
}
