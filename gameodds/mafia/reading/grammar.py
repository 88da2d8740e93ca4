"""The grammar of a setup, and what its rules build."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import TypeAlias, cast

from lark import Token, Transformer, UnexpectedToken

from gameodds.errors import OddsError, quoted
from gameodds.grammar import Grammar
from gameodds.mafia.reading.vocabulary import MARKS, NEGATIONS, OUTSIDE, RULES, WORDS, Word

_PLAYERS = "(?:players?|p|people|ppl|persons?|man|sign ?ups|of us)"
_SIDE = "(?:the )?(?:town|village|villagers|mafia|scum|wolves|werewolves)"
_ALIVE = "(?:alive|left|living|remain(?:ing)?)"
_MEMBERS = "(?:mafi|scum|goon|wol|werewol|town(?!.(?:has )?won)|villager|vt)"
_NOT_A_TOTAL = r"(?! (?:(?:is|are|was|were) )?(?:clear|confirmed(?! town| inno)|caught|exposed|dead|died))"
_PHRASES = sorted((name for name in (*WORDS, *RULES, *MARKS) if " " in name), key=len, reverse=True)

# The first pattern that fits is taken. `context.py` then settles those whose meaning depends on their neighbours.
_PATTERNS = {
    "MENTION": r"<:\w*:>|@\w+",
    "RECORD": (
        rf"(?:{_SIDE} )?(?:has |have )?(?:won|wins|lost) \d+ ?(?:games? |times? )?"
        rf"(?:(?:of |out of |in |/ ?)(?:the |our )?(?:last )?|,? ?(?:and )?(?:lost|{_SIDE} won) )"
        r"\d+(?: games?| times?)?"
    ),
    "OUTSIDE": "|".join(OUTSIDE.values()),
    "N0": r"(?:n ?|night ?)0(?: (?:peek|check|view))?(?!\d)",
    "PHASE": r"(?:(?:day|night)[ -]?|[dn])\d+(?!\d|[ -]?shot|:\d| ?p\b| players)",
    "SHOTS": r"\d+[ -]?(?:shots?|bullets?|uses?)",
    "SHARE": rf"\d+ (?:of|out of|in|among) (?:the )?\d+(?: ?{_PLAYERS})?",
    "TOTAL": (
        rf"(?:between \d+ and |\d+ ?(?:-|to|or) ?)?\d+ ?-? ?(?:{_PLAYERS}{_NOT_A_TOTAL}|{_ALIVE}(?! {_MEMBERS}))"
        rf"|(?:players?|total|alive) ?[:=] ?\d+(?!\d|:\d| ?{_PLAYERS}\b)"
        r"|(?:(?:players|total) \d+|\d+ (?:in )?total)(?=$|[\n,;)])"
    ),
    "PERCENT": r"\d+(?:\.\d+)? ?(?:%|percent)|(?:a|1) (?:third|quarter|fifth)(?! party| team| mafia goon)",
    "RATIO": r"\d+(?P<between> ?(?:[:=/-]|vs?|versus|against|to|or) ?)\d+(?:(?P=between)\d+)*(?!\d|[ -]?shot)",
    "TIMES_AFTER": r"x ?\d+",
    "BRACKETED": r"[(\[]\d+[)\]]",
    "TIMES": r"\d+ ?x(?! ?\d+(?!\d| ?x|[ -]?shot))",
    "NUMBER": r"\d+",
    "WORD": "|".join([*_PHRASES, r"[^\W\d]+"]),
    "COLON": "[:=]",
    "DASH": "-",
    "PLUS": r"\+",
    "SLASH": "/",
    "_OPEN": r"[(\[{]",
    "_CLOSE": r"[)\]}]",
    "EMOJI": "[\u2600-\u27bf\U0001f000-\U0001faff]",
    "BREAK": r"\n|[^\s%]",
}
_RULES = r"""
    start: _item*
    _item: line | pick | aside | fact | joint

    line: run+
    run: [COUNT] (WORD | TAG | jack)+ (COUNT_AFTER TAG?)? (COLON | aside)?
    jack: JACK aside?
    pick: PICK aside
    aside: _OPEN _item* _CLOSE

    ?fact: TOTAL | RATIO | SHARE | RECORD | PHASE | RULE | OUTSIDE | TITLE
         | DAY_START | APPROX | NO_ROLES | NO_OTHER_ROLES
    ?joint: BREAK | COLON | AND | OR | SLASH | PLUS | VERSUS | WITH | INCLUDING

    %declare COUNT COUNT_AFTER TAG JACK PICK RULE TITLE DAY_START APPROX NO_ROLES NO_OTHER_ROLES
    %declare AND OR VERSUS WITH INCLUDING
"""
_FRACTIONS = {"third": Fraction(1, 3), "quarter": Fraction(1, 4), "fifth": Fraction(1, 5)}


class UnreadableError(OddsError):
    """Text that has no one safe reading. Whoever asked for the reading adds examples of what would work."""


@dataclass(frozen=True, slots=True)
class Count:
    """How many players an entry is: `2`, `2x`, `x2`, `(2)`, `a`, `no`, `0-1` or `25%`."""

    text: str
    fewest: int
    most: int
    share: Fraction | None = None

    @classmethod
    def exactly(cls, players: int) -> "Count":
        return cls(str(players), players, players)

    @classmethod
    def read(cls, text: str) -> "Count":
        if found := re.search(r"([\d.]+) ?(?:%|percent)|third|quarter|fifth", text):
            return cls(text, 1, 1, Fraction(found[1]) / 100 if found[1] else _FRACTIONS[found[0]])
        if numbers := numbers_in(text):
            return cls(text, numbers[0], numbers[-1])
        return cls(text, int(text in ("a", "an")), int(not text.startswith(NEGATIONS)))


@dataclass(slots=True)
class Run:
    """Words for players with no number or mark between them. They may be several players: "1 Mafia Goon Town Cop"."""

    count: Count | None
    words: list[Word] = field(default_factory=list)
    count_after: Count | None = None
    has_colon: bool = False
    aside: list["Item"] = field(default_factory=list)
    trades: list[list["Item"]] = field(default_factory=list)  # What is in brackets after each jack of all trades.


@dataclass(slots=True)
class Line:
    runs: list[Run]


@dataclass(slots=True)
class Pick:
    """`2 of {cop, doctor, jailkeeper}`."""

    count: int
    items: list["Item"]


Item: TypeAlias = Token | Line | Pick | list["Item"]


class _Builder(Transformer[Token, list[Item]]):
    start = aside = list
    line = Line

    def jack(self, children: list[Token | list[Item]]) -> tuple[Word, list[Item]]:
        jack, *trades = children
        return cast(Token, jack).value, cast(list[Item], trades[0] if trades else [])

    def pick(self, children: tuple[Token, list[Item]]) -> Pick:
        return Pick(int(children[0]), children[1])

    def run(self, children: list[Token | list[Item] | tuple[Word, list[Item]] | None]) -> Run:
        run = Run(None)
        for child in children:
            match child:
                case Token(type="COUNT"):
                    run.count = Count.read(child)
                case Token(type="COUNT_AFTER"):
                    run.count_after = Count.read(child)
                case Token(type="COLON"):
                    run.has_colon = True
                case Token():
                    run.words.append(child.value)
                case tuple((jack, trades)):
                    run.words.append(jack)
                    run.trades.append(trades)
                case list():
                    run.aside = child
        return run


@cache
def grammar() -> Grammar:
    return Grammar(_PATTERNS, _RULES, parser="lalr", transformer=_Builder())


def parse(tokens: list[Token]) -> list[Item]:
    try:
        return cast(list[Item], grammar().parse(tokens))
    except UnexpectedToken as error:
        # Words and marks may stand anywhere, so it is always a count that is out of place.
        at = next((at for at, token in enumerate(tokens) if token is error.token), len(tokens))
        count = error.token if error.token.type == "COUNT_AFTER" else tokens[at - 1]
        raise UnreadableError(f"I can't tell what {quoted(count)} counts.") from None


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]
