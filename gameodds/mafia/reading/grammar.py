"""The grammar of a setup, and what its rules build."""

from dataclasses import dataclass, replace
from typing import TypeAlias, cast

from lark import Token, Transformer, UnexpectedToken, v_args

from gameodds.errors import OddsError, quoted
from gameodds.grammar import Grammar
from gameodds.mafia.reading.counts import Count, numbers_in
from gameodds.mafia.reading.vocabulary import (
    MARKS,
    OUTSIDE,
    PLAYERS,
    ROLE,
    ROLE_AHEAD,
    RULES,
    SHOTS,
    SIDE,
    WORDS,
    Kind,
    Word,
    any_of,
)

_ALIVE = "(?:alive|left|living|remain(?:ing)?)"
_MEMBERS = "(?:mafi|scum|goon|wol|werewol|town(?!.(?:has )?won)|villager|vt)"
_NOT_A_TOTAL = r"(?! (?:(?:is|are|was|were) )?(?:clear|confirmed(?! town| inno)|caught|exposed|dead|died))"
_PHRASES = sorted((name for name in (*WORDS, *RULES, *MARKS) if " " in name), key=len, reverse=True)

# The first pattern that fits is taken.
_TERMINALS = {
    "MENTION": r"<:\w*:>|@\w+",
    "RECORD": (
        rf"(?:{SIDE} )?(?:has |have )?(?:won|wins|lost) \d+ ?(?:games? |times? )?"
        rf"(?:(?:of |out of |in |/ ?)(?:the |our )?(?:last )?|,? ?(?:and )?(?:lost|{SIDE} won) )"
        r"\d+(?: games?| times?)?"
    ),
    "OUTSIDE": "|".join(OUTSIDE.values()),
    "N0": r"(?:n ?|night ?)0(?: (?:peek|check|view))?(?!\d)",
    "LIMIT": rf"{SHOTS}|(?:(?:night[ -]?|n)\d+|back ?up)(?={ROLE_AHEAD})",
    "PHASE": r"(?:(?:day|night)[ -]?|[dn])\d+(?!\d|[ -]?shot|:\d| ?p\b| players)",
    "TAG": rf"[(\[{{] ?(?:{any_of(Kind.TEAM, Kind.LIMIT, Kind.STATUS)}|{SHOTS})(?: only| team| aligned)? ?[)\]}}]",
    "SHARE": rf"\d+ (?:of|out of|in|among) (?:the )?\d+(?: ?{PLAYERS})?",
    "PICK": rf"\d+ (?:of|out of|from|among)(?: ?:|(?= ?[(\[{{]| {ROLE}s?\b))",
    "TOTAL": (
        rf"(?:between \d+ and |\d+ ?(?:-|to|or) ?)?\d+ ?-? ?(?:{PLAYERS}{_NOT_A_TOTAL}|{_ALIVE}(?! {_MEMBERS}))"
        rf"|(?:players?|total|alive) ?[:=] ?\d+(?!\d|:\d| ?{PLAYERS}\b)"
        r"|(?:(?:players|total)(?: -)? \d+|\d+ (?:in )?total)(?=$|[\n,;)])"
    ),
    "PERCENT": r"\d+(?:\.\d+)? ?(?:%|percent)|(?:a|1) (?:third|quarter|fifth)(?! party| team| mafia goon)",
    "RATIO": (
        r"\d+(?P<between> ?(?:[:=/-]|vs?|versus|against|to|or) ?)\d+(?:(?P=between)\d+)*(?!\d|[ -]?shot)"
        # "7 2" is a ratio, but the last number of "7 2 2 masons" or "13 3 mafia" is a count.
        rf"|\d+ \d+(?!\d| ?(?:[:%/-]|[vx]\b|shot|{_MEMBERS}|{_ALIVE}|{PLAYERS}\b))(?: \d+(?=$|[,\n]))*"
    ),
    "TIMES_AFTER": r"x ?\d+",
    "BRACKETED": r"[(\[]x?\d+[)\]]",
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
    _item: line | pick | brackets | _fact | _joint

    line: run+
    run: [COUNT] words [COUNT_AFTER] [TAG] [COLON | brackets]
    words: (word | jack)+
    word: WORD | TAG
    jack: JACK [brackets]
    pick: PICK brackets
    brackets: _OPEN _item* _CLOSE

    _fact: TOTAL | RATIO | SHARE | RECORD | PHASE | RULE | OUTSIDE | TITLE
         | DAY_START | APPROX | NO_ROLES | NO_OTHER_ROLES
    _joint: BREAK | COLON | AND | OR | SLASH | PLUS | VERSUS | WITH | INCLUDING

    %declare COUNT COUNT_AFTER JACK RULE TITLE DAY_START APPROX NO_ROLES NO_OTHER_ROLES AND OR VERSUS WITH INCLUDING
"""


class UnreadableError(OddsError):
    """Text that has no one safe reading. Whoever asked for the reading adds examples of what would work."""


@dataclass(frozen=True, slots=True)
class Run:
    """Words for players with no number or mark between them. They may be several players: "1 Mafia Goon Town Cop"."""

    count: Count | None
    words: list[Word]
    count_after: Count | None
    has_colon: bool
    brackets: list["Item"]


@dataclass(frozen=True, slots=True)
class Line:
    runs: tuple[Run, ...]


@dataclass(frozen=True, slots=True)
class Pick:
    """`2 of {cop, doctor, jailkeeper}`."""

    count: int
    items: list["Item"]


Item: TypeAlias = Token | Line | Pick | list["Item"]  # A list is what stands in brackets.


class _Builder(Transformer[Token, list[Item]]):
    start = brackets = words = list

    def line(self, runs: list[Run]) -> Line:
        return Line(tuple(runs))

    @v_args(inline=True)
    def run(
        self, count: Token | None, words: list[Word], after: Token | None, tag: Token | None, end: Item | None
    ) -> Run:
        return Run(
            count=Count.read(count) if count else None,
            words=[*words, tag.value] if tag else words,
            count_after=Count.read(after) if after else None,
            has_colon=isinstance(end, Token),
            brackets=end if isinstance(end, list) else [],
        )

    @v_args(inline=True)
    def word(self, token: Token) -> Word:
        return cast(Word, token.value)

    @v_args(inline=True)
    def jack(self, token: Token, items: list[Item] | None) -> Word:
        runs = [run for item in items or [] if isinstance(item, Line) for run in item.runs]
        trades = tuple(word for run in runs for word in run.words if word.name != "shots 1")
        counts = {count.most for run in runs for count in (run.count, run.count_after) if count}
        is_flat = all(isinstance(item, Line | Token) for item in items or []) and not any(run.brackets for run in runs)
        if not is_flat or counts - {1} or any(each.kind not in (Kind.ROLE, Kind.UNKNOWN) for each in trades):
            raise OddsError("A jack of all trades has one shot of each role in his brackets: `JOAT (cop, doc, vig)`.")
        return replace(cast(Word, token.value), trades=trades)

    @v_args(inline=True)
    def pick(self, token: Token, items: list[Item]) -> Pick:
        return Pick(numbers_in(token)[0], items)


GRAMMAR = Grammar(_TERMINALS, _RULES, parser="lalr", transformer=_Builder())


def parse(tokens: list[Token]) -> list[Item]:
    try:
        return cast(list[Item], GRAMMAR.parse(tokens))
    except UnexpectedToken as error:
        at = next((at for at, token in enumerate(tokens) if token is error.token), len(tokens))
        raise _out_of_place(tokens[at - 1], error.token) from None


def _out_of_place(before: Token, token: Token) -> OddsError:
    """Words and marks may stand anywhere, so the fault is always in a count."""
    if token.type == "REST":
        return OddsError(f"{quoted(token)} needs a team after it, as in `9p: 2 mafia, cop, the rest town`.")
    if token.type == "COUNT_AFTER":
        return UnreadableError(f"I can't tell what {quoted(token)} counts.")
    if before.type == "PICK":
        return OddsError(f"Put the roles to pick from in braces, as in `{before} {{cop, doctor, tracker}}`.")
    if token.type == "RULE" and not numbers_in(before):
        return OddsError(f"A rule is on if it is named and off if not, so leave out {quoted(f'{before} {token}')}.")
    return UnreadableError(f"I can't tell what {quoted(before)} counts.")
