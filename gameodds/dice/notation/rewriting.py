"""Put other tools' notation and plain English into ours. The result is only ever suggested, never rolled."""

import re
from collections.abc import Callable, Iterator


def _rounded(found: re.Match[str]) -> str:
    """Division rounds down, so the other roundings add to the roll first."""
    name, roll, divisor = found.groups()
    extra = {"floor": 0, "round": int(divisor) // 2, "ceil": int(divisor) - 1}[name]
    return f"(({roll}+{extra})/{divisor})" if extra else f"({roll}/{divisor})"


_GROUP = r"(?<![a-z])[{(]([^(){},]*,[^(){}]*)[})]"

# Each is applied to the result of those before it.
_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    # What surrounds a roll: a command, a comment, labels, Roll20's inline brackets, and the 1 of `1d20`.
    r"^[/!.]?((gm?)?r(oll)?|odds)(?![a-z]) ?": "",
    r"(d.*?) ?#.*": r"\1",
    r"(?<=[0-9a-z%!)}]) ?\[[^\[\]]*\]": "",
    r"\[\[ ?(.*?) ?\]\]": r"(\1)",
    r"(?<![^ ({,+*/-])1d": "d",
    # Comparisons.
    r" ?\b((vs\.?|versus|against)( [ad]c)?|[ad]c) ?(?=[0-9]+\b)": " >= ",
    r" ?(\b(is )?at least|=>) ?": " >= ",
    r" ?(\b(is )?at most|=<) ?": " <= ",
    r" (is )?(more|greater|higher) than ": " > ",
    r" (is )?(less|lower) than ": " < ",
    # Modifiers.
    r"((?:d20|^d[0-9])[a-z0-9!]*)(.*?)(?: with | |(?<=[+-][0-9]))(adv|dis)(?:advantage|antage)?\b": r"\1\3\2",
    r" ?(?=keep|drop)([kd])[a-z]+ (?:the )?(?=high|low)([hl])[a-z]+(?: ([0-9]+))?": r"\1\2\3",
    r"(?<=[0-9])p([hl])": r"d\1",  # Avrae's drop
    r"(d[0-9]+)x(?! ?d?[0-9(])": r"\1!",  # Foundry's explosion
    r"(?<=[0-9])([<>])=?([0-9]+f)": r"cs\1=\2",  # Roll20's count, which includes the number
    # Functions.
    _GROUP + r"kh?1?(?![0-9a-z])": r"max(\1)",
    _GROUP + r"kl1?(?![0-9a-z])": r"min(\1)",
    r"(floor|round|ceil)\(([^()+/-]+?|\([^()/]*\)) ?/ ?([0-9]+)\)": _rounded,
    r"^\(((?:[^()]|\([^()]*\))*)\)$": r"\1",  # brackets left around the whole roll
}
_LAST_EXPLOSION = re.compile(r"(![op]*)([<>]=?|==?)? ?((?<=[<>= ])-?[0-9]+|[0-9]+)(?!.*!)")


def rewrites(text: str) -> Iterator[str]:
    """What the text may have meant, likeliest first. Not all of them can be read."""
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    yield text
    # The condition of an explosion may have been meant as the question.
    yield _LAST_EXPLOSION.sub(lambda found: f"{found[1]} {found[2] or '='} {found[3]}", text)
