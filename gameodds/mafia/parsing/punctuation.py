"""Settle the marks whose meaning depends on their neighbours: brackets, dashes, "of" and "the rest"."""

from dataclasses import replace
from itertools import groupby, pairwise

from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.tokens import Number, Style, Tag, Token
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Noun
from gameodds.mafia.rules import Rule


def punctuate(tokens: list[Token]) -> list[Token]:
    for step in (_with_bracketed_tags, _with_dashed_tags, _without_idle_marks, _without_brackets, _spelled_out):
        tokens = step(tokens)
    return _with_ratio_joined(tokens)


def _with_bracketed_tags(tokens: list[Token]) -> list[Token]:
    """Make a tag of the "(Town)" in "Cop (Town)". If the first one follows no role, they are prefixes or headings."""
    result: list[Token] = []
    are_tags: bool | None = None
    for token in tokens:
        match result[-2:], token:
            case [Mark.BRACKET, Noun(kind=Kind.TEAM) as team], Mark.END_BRACKET:
                del result[-2:]
                are_tags = _ends_with_role(result) if are_tags is None else are_tags
                result.append(Tag(team.team) if are_tags and _ends_with_role(result) else team)
            case _, Mark.END_BRACKET:
                result.append(Mark.BREAK)
            case _:
                result.append(token)
    return result


def _with_dashed_tags(tokens: list[Token]) -> list[Token]:
    """Make tags of "- Town" and ": Town" on a line that ends with one. Elsewhere the dash may be a bullet."""
    result: list[Token] = []
    for _, group in groupby(tokens, key=lambda token: token is Mark.BREAK):
        line = list(group)
        has_tags = _dashed_tag(line[-4:]) is not None
        for token in line:
            result.append(token)
            if has_tags and (tag := _dashed_tag(result[-4:])):
                result[-2:] = [tag]
    return result


def _dashed_tag(tokens: list[Token]) -> Tag | None:
    match tokens:
        case [*before, Mark.DASH | Mark.COLON, Noun(kind=Kind.TEAM) as team] if _ends_with_role(before):
            is_heading = isinstance(before[-1], Noun) and before[-1].kind is Kind.TEAM  # "Evil: Werewolf"
            return None if is_heading and tokens[-2] is Mark.COLON else Tag(team.team)
    return None


def _ends_with_role(tokens: list[Token]) -> bool:
    match tokens[-2:]:
        case [*_, Noun() | Rule.LOVERS] | [Noun() | Rule.LOVERS, Number()]:
            return True
    return False


def _without_idle_marks(tokens: list[Token]) -> list[Token]:
    """Drop a break that separates nothing, and an "of" that doesn't stand between a part and a whole."""
    result: list[Token] = []
    for token, after in pairwise([*tokens, Mark.BREAK]):
        match result[-1:], token:
            case [Number() | Noun()], Mark.OUT_OF if isinstance(after, Number):
                result.append(token)
            case (_, Mark.OUT_OF) | ([] | [Mark.BREAK | Mark.COLON], Mark.BREAK) | ([Mark.REST], Mark.COLON):
                pass
            case _:
                result.append(token)
    return result


def _without_brackets(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        match result[-3:], token:
            case [*_, Noun(kind=Kind.TEAM)], Mark.BRACKET:  # "7 town (cop, doc)" is "7 town: cop, doc".
                result.append(Mark.COLON)
            case [Noun(kind=Kind.TEAM), Mark.COLON, Number(size)], Mark.BRACKET:  # So is "Town: 7 (cop, doc)".
                result[-2:] = [Number(size, Style.BRACKETED), Mark.COLON]
            case [*_, Noun(kind=Kind.THIRD_SIDE), Mark.BRACKET], Noun(kind=Kind.THIRD_SIDE):  # "Jester (Neutral)"
                pass
            case [*_, Noun(name), Mark.BRACKET] | [Noun(name), Mark.BRACKET, Number()], Noun():
                raise UnreadableError(
                    f"I can't tell whether the brackets after `{name}` add players.",
                    "List everybody once, as in `cop, 6 VT, 2 goons`, or try `7 town (cop), 2 mafia`.",
                )
            case _:
                result.append(token)
    return [Mark.BREAK if token is Mark.BRACKET else token for token in result]


def _spelled_out(tokens: list[Token]) -> list[Token]:
    """Rewrite "the rest town" as "townies", and "no cop or doctor" as "no cop, no doctor"."""
    result: list[Token] = []
    for token in tokens:
        match result[-2:], token:
            case [*_, Mark.REST], Noun(kind=Kind.TEAM | Kind.PLAIN) as members:
                result[-1:] = [Mark.BREAK, replace(members, plural=True)]
            case [Number(0) as none, Noun()], Mark.OR:
                result += [Mark.BREAK, none]
            case [*_, Noun("vanilla mafia")], Noun(team="mafia"):
                raise UnreadableError(
                    "I can't tell whether `vanilla mafia` is one role or two.", "Put commas between roles."
                )
            case _:
                result.append(token)
    if Mark.REST in result:
        raise UnreadableError("`the rest` needs a team after it.", "Try `9 players: 2 mafia, cop, the rest town`.")
    return result


def _with_ratio_joined(tokens: list[Token]) -> list[Token]:
    """Rewrite "6+cop:2" as "cop+6:2"."""
    if Mark.PLUS not in tokens:
        return tokens
    plus = end = tokens.index(Mark.PLUS)
    while end < len(tokens) and (tokens[end] is Mark.PLUS or isinstance(tokens[end], Noun | Number)):
        end += 1
    added = tokens[plus + 1 : end]
    match tokens[:plus], added, tokens[end:]:
        case [*before, Number() as side], [*_, Noun()], [Mark.COLON | Mark.VERSUS, Number(), *_] as after:
            if before[-1:] not in ([Mark.COLON], [Mark.VERSUS]):
                return [*before, *added, Mark.PLUS, side, *after]
    return tokens
