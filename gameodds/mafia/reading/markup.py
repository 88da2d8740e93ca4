"""Makes plain text of a pasted setup."""

import re

from gameodds.errors import OddsError
from gameodds.grammar import tidied
from gameodds.mafia.reading.layouts import in_one_layout
from gameodds.mafia.reading.phrases import rephrased
from gameodds.mafia.reading.vocabulary import TEAM
from gameodds.mafia.role_list import plural

MAX_LENGTH = 6_000
_ONE_SPELLING = str.maketrans("–—−×：，；（）", "---x:,;()", "'‘\ufe0f\u20e3\u200d")  # noqa: RUF001
_EMOJI_BY_NAME = r"<a?:(\w{1,32}):\d+>|(?<!\S):([a-z_]{2,32}):(?![^\s,])"
_MARKUP = {
    r"^/mafia-(?:ev|balance)\b|@everyone|@here": "",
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
    text = _with_named_emoji_read(text)
    text = re.sub(r"<[@#][!&]?\d+>", " @mention ", text)
    # A spreadsheet's column of sides, before or after its counts.
    text = re.sub(rf"(?im)(?<=[a-z])\t({TEAM})(?=\t\d|\r?$)", r" (\1)", text)
    text = re.sub(rf"(?im)(?<=[a-z])(\t\d+)\t({TEAM})(?=\r?$)", r" (\2)\1", text)
    text = tidied(text).translate(_ONE_SPELLING)
    for pattern, replacement in _MARKUP.items():
        text = re.sub(pattern, replacement, text)
    return in_one_layout(rephrased(text)).strip(" \n?.!")


def _with_named_emoji_read(text: str) -> str:
    """An emoji that repeats a word of the text is decoration. Any other is a word that we don't know."""
    words = re.sub(_EMOJI_BY_NAME, " ", text).lower()

    def as_word(found: re.Match[str]) -> str:
        name = (found[1] or found[2]).replace("_", "").lower()
        return " " if name in words or plural(name) in words else f" <:{name}:> "

    return re.sub(_EMOJI_BY_NAME, as_word, text)
