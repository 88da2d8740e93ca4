"""Each island's name and rule, as they are shown and as they are typed."""

import re

from gameodds.seafall import Island

NAMES: dict[Island, str] = {"normal": "Normal island", "tahiti": "Tahiti", "macys": "Macy's Paradise"}
RULES: dict[Island, str] = {
    "normal": "Weak successes count, so each die succeeds 2 times in 3.",
    "tahiti": "Weak successes are rerolled, so each die succeeds 3 times in 5.",
    "macys": "Weak successes count as blanks, so each die succeeds half the time.",
}

_WEAK = r"(weaks?|minors?)( (success(es)?|faces?))?"
SPELLINGS: dict[Island, str] = {
    "normal": rf"normal|{_WEAK} counts?(?! as)",
    "tahiti": rf"tahiti|re-?roll(s|ing)? {_WEAK}|{_WEAK} (is |are )?re-?roll(ed)?",
    "macys": (
        rf"macy['’]?s?( paradise)?|(no|without|ignor(e|ing)) {_WEAK}"
        rf"|{_WEAK} ((don'?t|do not|doesn'?t) count|(counts? as|as|are|is) blanks?)"
    ),
}


def spell_out_island(text: str) -> str:
    """`no weak` as `island:macys`."""
    for island, spelling in SPELLINGS.items():
        typed = rf"(?i)(?<![\w-])(on |(--)?island ?[:=]? ?)?({spelling})( island)?(?!\w)"
        text = re.sub(typed, f"island:{island}", text)
    return text
