"""Takes the formatting off a pasted setup, and gives each mark and turn of phrase one spelling."""

import re
from collections.abc import Callable
from itertools import pairwise

from gameodds.errors import OddsError
from gameodds.grammar import tidied
from gameodds.mafia.reading.vocabulary import NARRATORS
from gameodds.numbers import MULTIPLIERS

MAX_LENGTH = 6_000
_ONE_SPELLING = str.maketrans("–—−×：，；（）", "---x:,;()", "'‘\ufe0f\u20e3\u200d")  # noqa: RUF001
_DISCORD_ID = re.compile(r"<(?:a?:(\w{1,32}):|[@#][!&]?)\d+>")
_LIST_NUMBER = re.compile(r"(?<![^\s,;])(?:(\d{1,3})[.)]|(?:player|seat|p) ?(\d{1,3}) ?[:.)-]?)(?=\s+\w|\s*[^\d\s])")
_DASHED_HEADING = re.compile(r"\b(town|village|mafia|scum|wolves|werewolves)( \(\d+\))? - (?!town|mafia|scum)")
_PROTECT = "(?:protect|heal|save|guard|target)"
_SELF_PROTECT = rf"(?:self {_PROTECT}(?:s|ion)?|{_PROTECT} (?:him|her|them)sel(?:f|ves))\b"
_CANNOT = r"\b(?:cant|cannot|can not|may not|no)"
_MEMBERS = r"(?:maf|scum|goon|wol|werewol|town|vill|civ|citizen|vt)[a-z]*"
_CURE, _POISON = (
    rf"(?:1x? |an? )?(?:{use})(?: potion)?" for use in ("heal|healing|save|cure|life", "poison|kill|death")
)
_AND = r"(?:, ?| and | ?[+/] ?)"

_Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]
_FORMATTING: list[_Rewrite] = [
    (r"~~[^~\n]*~~", " "),  # What is struck out is no longer there.
    (r"\[/?(?:[biu]|colou?r|size|font|list|center|quote|spoiler|area)(?:=[^\]]{0,40})?\]", " "),
    (r"^\W*(?:game|round|table) \d+ ?(?::? ?\n|: | - )(?!\d+ ?(?:$|[,\n]))", ""),  # A title, but not "game 7: 2".
    (r"(?m)^ ?[-+]|\[ ?\]|#\d+[.):]?", ","),  # Bullets, and labels such as "#3".
    (r"(?m)^([| ]*[a-z][a-z -]*)[|,] ?(\d+)[| ]*$", r"\1: \2"),  # A row of a table.
    (r"[*~]|(?<=[a-z])-(?=[a-z])|(?<=\bvs)\.|(?<=\bv)\.", " "),
    (r"(?<=[a-z])(?<!matri)(?=x\d)|(?<=\dx)(?=[a-z])", " "),  # "goonx2", "2xgoon"
    (r"(?<![\d:])\d{1,3}(?:,\d{3})+(?!\d)", lambda number: number[0].replace(",", "")),
    (
        rf"(?<!\d)(\d{{1,9}}|\ba) ?({'|'.join(MULTIPLIERS)})\b",
        lambda number: str((1 if number[1] == "a" else int(number[1])) * MULTIPLIERS[number[2]]),
    ),
]
_PHRASING: list[_Rewrite] = [
    (r"\b(half a|a|\d) dozen\b", lambda dozens: {"half a": "6", "a": "12"}.get(dozens[1]) or str(12 * int(dozens[1]))),
    (r"\bw/o\b", "without "),
    (r"\bw/", "with "),
    (r"&", " and "),
    (r"\b2nd\b", "second"),
    (r"\b3rd\b", "third"),
    (r"  +", " "),
    (rf"{_CANNOT} {_SELF_PROTECT}", "can,"),  # That is the usual rule. The verb shows that it is a remark.
    (rf"\b(?:can |may )?{_SELF_PROTECT}", "self protect"),
    (rf"{_CANNOT} {_PROTECT} the same \w+(?: twice| 2 nights)?(?: in a row| running)?", "no repeat"),
    (r"(?<=consecutive) nights?\b(?! \d+ (?!shot))", ""),
    (rf"(?<=witch) ?(?:\(|with )(?:{_CURE}{_AND}{_POISON}|{_POISON}{_AND}{_CURE}|2 potions)\b\)?", ""),
    (r"(?:played )?(?<!\d)(\d+) (?:games|times),? (?:and )?((?:the )?\w+ won \d+)(?: of them| times)?", r"\2 of \1"),
    (r"^([^=]*\dx? [a-z]+) ?= ?(\d+)\W*$", r"\1, total \2"),
    (r"\b(?:power|special) roles? ?:", ","),
    (r"\b(\d+) of (?:which|whom|them)\b", r"including \1"),
    (
        rf"(\d {_MEMBERS}[,;:]? \(?)(\d+) (?:is|are) (?!{_MEMBERS}|a {_MEMBERS}\b(?! (?!and|with)\w))",
        r"\1including \2 ",
    ),
    (rf"\b1 is (?=(?:the |a )?(?:{'|'.join(NARRATORS)})\b)", "including "),
    (r"( v \d+ \w+) ·", r"\1 including"),  # As a reply shows a setup.
    (r"(?<![\d:v])(?<![:v] )(\d+) ?\+([\w +]{0,60}[a-z]) ?(:|\bvs?) ?(?=\d)", r"\2+\1\3"),  # "6+cop:2" is "cop+6:2".
]


def without_markup(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise OddsError(f"A setup can be up to {MAX_LENGTH:,} characters long. Count repeated roles, as in `5 VT`.")
    text = _DISCORD_ID.sub(lambda found: f" <:{found[1].replace('_', '')}:> " if found[1] else " @mention ", text)
    text = _without_list_numbers(tidied(text).translate(_ONE_SPELLING))
    for pattern, replacement in (*_FORMATTING, *_PHRASING):
        text = re.sub(pattern, replacement, text)
    if _DASHED_HEADING.match(text) and len(_DASHED_HEADING.findall(text)) > 1:  # "Town - Cop, Doc; Mafia - Goon"
        text = _DASHED_HEADING.sub(r"\1\2: ", text)
    return text.strip(" \n?.!")


def _without_list_numbers(text: str) -> str:
    """Drop the numbers of "1. Cop 2. Goon", but only if they do count the lines."""
    numbers = [int(bare or labelled) for bare, labelled in _LIST_NUMBER.findall(text)]
    counts_lines = len(numbers) > 1 and numbers[0] == 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    return _LIST_NUMBER.sub(",", text) if counts_lines else text
