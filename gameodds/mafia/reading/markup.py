"""Makes plain text of a pasted setup."""

import re

from gameodds.errors import OddsError
from gameodds.grammar import tidied
from gameodds.mafia.reading.layouts import in_one_layout
from gameodds.mafia.reading.phrases import rephrased

MAX_LENGTH = 6_000
_ONE_SPELLING = str.maketrans("–—−×：，；（）", "---x:,;()", "'‘\ufe0f\u20e3\u200d")  # noqa: RUF001
_DISCORD_ID = re.compile(r"<(?:a?:(\w{1,32}):|[@#][!&]?)\d+>")
_MARKUP = {
    r"^/mafia-(?:ev|balance)\b": "",
    r"~~[^~\n]*~~": " ",  # What is struck out is no longer there.
    r"\[/?(?:[biu]|colou?r|size|font|list|center|quote|spoiler|area)(?:=[^\]]{0,40})?\]": " ",  # BBCode
    r"(?m)^ ?[-+]|\[ ?\]|#\d+[.):]?": ",",  # Bullets, and labels such as "#3"
    r"[*~]|(?<=[a-z])-(?=[a-z])|(?:(?<=\bvs)|(?<=\bv)|(?<=incl))\.": " ",  # "role-blocker", "vs."
    r"(?<=[a-z])(?<!matri)(?=x\d)|(?<=\dx)(?=[a-z])": " ",  # "goonx2", "2xgoon"
    r"  +": " ",
}


def plain_text(text: str) -> str:
    """The text in lower case, with no formatting, one layout for a list, and one spelling for each turn of phrase."""
    if len(text) > MAX_LENGTH:
        raise OddsError(f"A setup can be up to {MAX_LENGTH:,} characters long. Count repeated roles, as in `5 VT`.")
    text = _DISCORD_ID.sub(_without_id, text)
    text = tidied(text).translate(_ONE_SPELLING)
    for pattern, replacement in _MARKUP.items():
        text = re.sub(pattern, replacement, text)
    return in_one_layout(rephrased(text)).strip(" \n?.!")


def _without_id(found: re.Match[str]) -> str:
    emoji_name = found[1]
    return f" <:{emoji_name.replace('_', '')}:> " if emoji_name else " @mention "
