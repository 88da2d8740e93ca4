"""Put other tools' notation and plain English into ours. Every rewrite has only one meaning."""

import re

from gameodds.dice.notation import english
from gameodds.dice.notation.rewrites import DIE, MODIFIERS, Rewrites, rewritten
from gameodds.numbers import in_digits

_DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
_LABEL = re.compile(
    r"(?<=[0-9a-z%!)}]) ?\[([^\[\]0-9]+)\]|(?<=[0-9a-z%!)}\]]) ?#(?![0-9]*d[0-9]) ?(.+)"
    rf"|(?<=[0-9!)]) ((?:(?:{_DAMAGE_TYPES}) )?(?:damage|dmg))\b"
)
_SIDES_IN_WORDS = re.compile(r"(?<= )[a-z]+(?=-sided dice)")
_ADVANTAGE = re.compile(
    r",? ?(?:\b(?:with |at |w/ ?))?(?<![a-z])(adv|dis)(?:advantage|antage|adv)?(?=[^a-z]|$|k|d|r[or]|m[ia]|cs)"
)


def translate(text: str) -> str:
    """What is not understood stays in the text, to be named when that is refused."""
    # `twenty six-sided dice` have no 26 sides, but `2 twenty four-sided dice` have 24
    if not re.search(r"\d [a-z]+ [a-z]+-sided", text):
        text = _SIDES_IN_WORDS.sub(lambda sides: in_digits(sides[0]), text)
    text = in_digits(_LABEL.sub(" ", text))
    text = rewritten(text, _COMMANDS | english.FILLER | english.DICE_WORDS | _OTHER_TOOLS)
    return rewritten(_place_advantage(text), english.QUESTIONS)


def labels_in(text: str) -> list[str]:
    """The labels and the comment that `translate` leaves out, as in `2d6[fire] # attack` and `2d6 damage`."""
    return ["".join(groups) for groups in _LABEL.findall(text)]


def _place_advantage(text: str) -> str:
    """Advantage that is set apart belongs to the d20, or else to the dice that it follows, or to the only dice."""
    terms = [*re.finditer(rf"\d*{DIE}{MODIFIERS}", text)]
    d20s = [term for term in terms if re.match(r"[12]?d20(?!\d|k|d[hl]|adv|dis)", term[0])]
    pieces = list(text)
    for found in _ADVANTAGE.finditer(text):
        if any(term.start() < found.start() < term.end() for term in terms):
            continue
        if followed := [term for term in terms if term.end() == found.start()]:
            earlier = [term for term in d20s if term.end() <= found.start()]
            owners = earlier if earlier and followed[0] not in earlier else followed
        else:
            owners = d20s or terms
        if len(owners) == 1:
            pieces[found.start() : found.end()] = [""] * len(found[0])
            pieces[owners[0].end() - 1] += found[1]
            d20s = [term for term in d20s if term is not owners[0]]
    return "".join(pieces)


def _rounded(found: re.Match[str]) -> str:
    """Division rounds down, so the other roundings add to the roll first."""
    name, roll, divisor = found.groups()
    extra = {"floor": 0, "round": int(divisor) // 2, "ceil": int(divisor) - 1}[name]
    return f"(({roll}+{extra})/{divisor})" if extra else f"({roll}/{divisor})"


def _times_or_explosion(found: re.Match[str]) -> str:
    sides, number = int(found[1]), int(found[2])
    return found[0].replace("x", "*") if number > sides else found[0]


def _single_dice(found: re.Match[str]) -> str:
    """Roll20 keeps among the single dice of `{2d6+d8}`."""
    terms = (term.strip().partition("d") for term in found[1].split("+"))
    return "{" + ",".join(f"d{sides}" for count, _, sides in terms for _ in range(int(count or 1))) + "}"


def _roll20_count(found: re.Match[str]) -> str:
    """In `5d10>7f<2`, both conditions include their number."""
    die, success_sign, success, failure_sign, failure = found.groups()
    return f"{die}cs{success_sign}={success}f{failure_sign + '=' if failure_sign else ''}{failure}"


_COMMANDS: Rewrites = {
    r"[`\"“” ]+": " ",
    r"^[/!.]?((gm?)?r(oll)?|odds)(?![a-z])": "",
}

_OTHER_TOOLS: Rewrites = {
    # Roll20's inline rolls
    r"^\[\[([^\[\]]*)\]\]$": r"\1",
    r"\[\[([^\[\]]*)\]\]": r"(\1)",
    # Avrae's drop
    r"(?<=\d)p([hl])": r"d\1",
    # Foundry's `x` explodes, but `2d6x10` can only multiply
    r"(?<=\d) ?x ?(?=\d)": "x",
    r"(d\d+)x(?! ?d?[0-9(])": r"\1!",
    r"(?<![\dd])\d*d(\d+)x(\d+)\b": _times_or_explosion,
    r"(d\d+)([<>])=?(\d+)f(?:([<>])=?)?(\d+)": _roll20_count,
    # Mixed pools: `{2d6+d8}kh2`, `(d6,d8)kh1` and `match(d6,d8)`
    r"\{ ?(\d{0,2}d\d+(?: ?\+ ?\d{0,2}d\d+)*) ?\}(?=[kd])": _single_dice,
    r"(?<![a-z])\(([^(){}]*d[^(){}]*,[^(){}]*)\)(?=[kd])": r"{\1}",
    r"\b(match|run)[({]([^(){}]*,[^(){}]*)[)}]": r"\1({\2})",
    r"(floor|round|ceil)\(([^()+/-]+?|\([^()/]*\)) ?/ ?(\d+)\)": _rounded,
    # A list in plain brackets, where commas can't be parting arguments
    r"(?<![a-z])\([^(),]*=[-+0-9 ,]+\)": lambda found: re.sub(" ?, ?", " or ", found[0]),
    r"=([<>])": r"\1=",
}
