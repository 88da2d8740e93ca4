"""Tells a list of roles from the sentences around it. Its tokens still have their filler."""

from collections import defaultdict
from itertools import dropwhile, groupby, pairwise, takewhile

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.counts import BREAK, COUNT_TYPES, LINE_TYPES, Count
from gameodds.mafia.reading.vocabulary import WORDS, Kind, kind_of
from gameodds.mafia.roles import Role
from gameodds.mafia.rules import Rule

_VERBS = {"is", "are", "has", "have", "get", "gets", "can", "may", "does", "should", Rule.SELF_PROTECT, Rule.NO_REPEAT}
_VERDICTS = {"fair", "balanced", "ok", "okay", "enough", "too strong", "too many"}
_NAME_ONCE = "Name each player once, with all that he is, as in `macho 1-shot cop` or `1x bulletproof godfather`."
_MAX_REMARK = 10  # Tokens on either side of its role.
_MAX_HOLDERS = 3  # "7 red" is a team and "no lynch" a rule, not a role.
_MAX_WORDS_IN_A_NAME = 2


def without_prose(tokens: list[Token]) -> list[Token]:
    """Drop the filler, and each role that a remark names again: "…, is the seer fair?" deals no second seer."""
    spellings: defaultdict[Role, set[str]] = defaultdict(set)
    kept = []
    for at, token in enumerate(tokens):
        if kind_of(token) is Kind.ROLE:
            earlier = spellings[token.value.role]
            before = [*reversed(tokens[max(at - _MAX_REMARK, 0) : at]), BREAK, BREAK, BREAK]
            after = [*tokens[at + 1 : at + _MAX_REMARK], BREAK]
            _require_no_description(token, after)
            if earlier and _is_remark(token, before, after, is_spelled_alike=token in earlier):
                continue
            earlier.add(token)
        if token.type != "FILLER":
            kept.append(token)
    return kept


def _require_no_description(role: Token, after: list[Token]) -> None:
    """In "the godfather is bulletproof" the second word is no second player."""
    following = next(token for token in after if token.type not in ("FILLER", "ARTICLE"))
    if after[0] in ("is", "are") and kind_of(following) not in (Kind.STATUS, None):
        raise OddsError(
            f"I can't tell whether {quoted(following)} describes the {role} or is another player. {_NAME_ONCE}"
        )


def _is_remark(role: Token, before: list[Token], after: list[Token], *, is_spelled_alike: bool) -> bool:
    """`before` and `after` each start with the token nearest the role."""
    has_the = before[0] == "the"
    is_asked_about = before[1] in _VERBS if has_the else before[0] in _VERBS and before[1].type == "BREAK"
    opens_a_rule = before[0] == "." and after[0].type == "RULE"  # ". Cop N0"
    is_subject = is_asked_about or after[0] in _VERBS or opens_a_rule or (has_the and is_spelled_alike)
    clause = [token for side in (before, after) for token in takewhile(lambda token: token.type != "BREAK", side)]
    is_judged = not _VERDICTS.isdisjoint(clause) and not any(map(kind_of, clause))
    if not (is_subject or is_judged) or Kind.STATUS in map(kind_of, clause):
        return False
    last, following = (next(token for token in side if token.type != "FILLER") for side in (before, after))
    if last.type in COUNT_TYPES and not (is_judged and last.type == "ARTICLE"):
        return False
    if kind_of(last) is Kind.TEAM or (kind_of(last) and last.value.is_adjective) or kind_of(following):
        raise OddsError(f"I can't tell whether the second {quoted(role)} is another player. {_NAME_ONCE}")
    return True


def are_all_roles(tokens: list[Token]) -> bool:
    """Whether each word that we don't know stands where a role would, so that `approx` may count it as a player."""
    tokens = [BREAK, *(token for token in tokens if token != "the"), BREAK]
    for before, token in pairwise(tokens):
        if (_is_strange(token) and before in (".", "!", "?")) or (_is_strange(before) and token in ("!", "?")):
            return False
    clauses = groupby(tokens, key=lambda token: token.type in (*LINE_TYPES, "FILLER", "OF"))
    return all(_has_only_roles(list(clause)) for is_clause, clause in clauses if is_clause)


def _has_only_roles(clause: list[Token]) -> bool:
    count, strange = None, 0
    padded = [BREAK, *clause, BREAK, BREAK]
    for before, token, after, third in zip(padded, clause, padded[2:], padded[3:], strict=False):
        if token.type in COUNT_TYPES:
            count, strange = Count.read(token), 0
        elif _is_strange(token):
            strange += 1
            is_label = after.type in ("DASH", "COLON") and kind_of(third) not in (Kind.TEAM, None)  # "Alice - Cop"
            is_opening = not (count or kind_of(before)) and after.type in COUNT_TYPES and kind_of(third)  # "so 2 VT"
            is_miscounted = count and before.type in COUNT_TYPES and not 0 < count.most <= _MAX_HOLDERS
            is_in_sentence = "FILLER" in (before.type, after.type) or strange > _MAX_WORDS_IN_A_NAME
            if is_label or is_opening or is_miscounted or is_in_sentence or not token[0].isalpha():
                return False
    return True


def are_all_talk(tokens: list[Token]) -> bool:
    """Whether the words that we don't know only lead up to a number, or are in a clause with nothing else."""
    for _, group in groupby(tokens, key=lambda token: token.type in ("BREAK", "COLON")):
        clause = list(group)
        rest = list(dropwhile(_could_be_talk, clause))
        if any(map(_is_strange, rest)) or (any(map(_is_strange, clause)) and rest and not rest[0][0].isdigit()):
            return False
    return True


def _could_be_talk(token: Token) -> bool:
    return token.type in ("FILLER", "OF", "ARTICLE") or (_is_strange(token) and token.isalpha())


def _is_strange(token: Token) -> bool:
    return kind_of(token) is Kind.UNKNOWN and token not in WORDS
