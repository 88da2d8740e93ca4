"""Cuts text into the grammar's terminals, settling each word and mark whose meaning depends on its neighbours."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import JACK_OF_ALL_TRADES
from gameodds.mafia.reading.grammar import UnreadableError, grammar, numbers_in
from gameodds.mafia.reading.vocabulary import EMOJI, MARKS, OUTSIDE, RULES, WORDS, Kind, Word
from gameodds.mafia.roles import Side

MAX_TOKENS = 1_000  # Enough to list 200 players, and few enough to read in milliseconds.
_MAX_BRACKET_DEPTH = 3

_BREAK = Token("BREAK", ",")
_WORDS = ("WORD", "JACK")
_MEMBERS = (Kind.TEAM, Kind.PLAIN)
# Each way of writing a count, and whether it usually comes after its role.
_COUNTS = {"NUMBER": False, "TIMES": False, "PERCENT": False, "RANGE": False, "TIMES_AFTER": True, "BRACKETED": True}


def looked_up(text: str) -> list[Token]:
    """The words and marks of a text that is `without_markup`, less the filler. The `value` of a word is its `Word`."""
    pieces = grammar().tokens(text)
    if len(pieces) > MAX_TOKENS:
        raise OddsError(f"A setup can have up to {MAX_TOKENS:,} words and marks. Count repeated roles, as in `5 VT`.")
    if any(piece.type == "EMOJI" for piece in pieces):
        pieces = list(_with_emoji_read(pieces))
    return [token for token in map(_looked_up, pieces) if token.type != "FILLER"]


def tokenize(text: str) -> list[Token]:
    tokens = _with_tags(_with_paired_brackets(list(_in_context(looked_up(text)))))
    lines = groupby(tokens, key=lambda token: token.type in (*_WORDS, *_COUNTS, "TAG", "COLON", "DASH"))
    return [token for is_line, line in lines for token in (_with_counts_pointed(list(line)) if is_line else line)]


def _word(word: Word, text: str, terminal: str = "WORD") -> Token:
    token = Token("JACK" if word.role is JACK_OF_ALL_TRADES else terminal, text)
    token.value = word
    return token


def _kind(token: Token) -> Kind | None:
    return token.value.kind if token.type in _WORDS else None


def _looked_up(token: Token) -> Token:
    match token.type:
        case "WORD" if token in WORDS:
            return _word(WORDS[token], token)
        case "WORD" if token in RULES:
            return Token("RULE", RULES[token])
        case "WORD" if token in MARKS or token in OUTSIDE:
            return Token(MARKS.get(token, "OUTSIDE"), token)
        case "WORD" | "MENTION" | "UNKNOWN":
            return _word(Word(str(token), Kind.UNKNOWN), token)
        case "SHOTS":
            return _word(Word(f"shots {numbers_in(token)[0]}", Kind.LIMIT), token)
        case "N0":
            return Token("RULE", "n0")
    return token


def _with_emoji_read(pieces: list[Token]) -> Iterator[Token]:
    """An emoji beside words is decoration, unless it shows a role that no word names. Alone, it is a word."""
    roles = {WORDS[piece].role for piece in pieces if piece in WORDS}
    for is_break, group in groupby(pieces, key=_is_joint):
        line = list(group)
        last_word = max((at for at, piece in enumerate(line) if piece.type not in (*_COUNTS, "EMOJI")), default=-1)
        for at, piece in enumerate(line):
            if is_break or piece.type != "EMOJI":
                yield piece
            elif last_word < 0:
                yield Token("WORD", EMOJI.get(piece, piece))
            elif at > last_word and piece in EMOJI and WORDS[EMOJI[piece]].role not in {*roles, None}:
                yield Token("UNKNOWN", piece)
            elif not (at and line[at - 1].type in _COUNTS and at < last_word) and at < last_word:
                yield _BREAK


def _is_joint(piece: Token) -> bool:
    return piece.type in ("BREAK", "PLUS") or MARKS.get(piece) in ("AND", "WITH", "APPROX", "TIMES")


def _in_context(tokens: list[Token]) -> Iterator[Token]:
    """Settle what each token is from the one before it and those after it."""
    ratios, at = 0, 0
    while at < len(tokens):
        before, ahead = tokens[at - 1] if at else _BREAK, [*tokens[at : at + 6], _BREAK, _BREAK]
        settled, length = _settled(before, ahead, has_ratio=ratios > 0)
        ratios += any(token.type == "RATIO" for token in settled)
        at += length
        yield from settled


def _settled(before: Token, ahead: list[Token], *, has_ratio: bool) -> tuple[list[Token], int]:  # noqa: C901
    """The tokens to put in place of the first few of `ahead`, and how many they replace."""
    token, after, third = ahead[:3]
    match token.type, after.type:
        case "NUMBER", "NUMBER":  # "7 2" is a ratio, but the last number of "7 2 2 masons" or "13 3 mafia" is a count.
            length = next(at for at, each in enumerate(ahead) if each.type != "NUMBER")
            length -= _kind(ahead[length]) in _MEMBERS or (length > 2 and ahead[length].type in _WORDS)
            return [Token("RATIO", " ".join(ahead[:length])) if length > 1 else token], length
        case "NUMBER", "OF" if third.type == "_OPEN" or (third.type == "COLON" and ahead[3].type == "_OPEN"):
            return [Token("PICK", token)], 2 + (third.type == "COLON")
        case "NUMBER", "OF" if _kind(third) is Kind.ROLE or third.type == "COLON":
            raise OddsError(f"Put the roles to pick from in braces, as in `{token} of {{cop, doctor, tracker}}`.")
        case "RATIO", "WORD" | "JACK" if _is_range(token, after.value, has_ratio):
            return [Token("RANGE", token)], 1
        case "SHARE", "WORD" if _kind(after) in _MEMBERS:
            part, players = numbers_in(token)
            return [Token("TOTAL", str(players)), Token("NUMBER", str(part))], 1
        case "SHARE", _ if _kind(before) in _MEMBERS and before != "vanilla":  # "wolves 2 of 9"
            part, players = numbers_in(token)
            return [Token("NUMBER", str(part)), Token("TOTAL", str(players))], 1
        case "OF", "NUMBER" if before.type in _COUNTS or (before.type in _WORDS and _is_total(token, third)):
            return [Token("TOTAL", after)], 2
        case "OF", _:
            return [], 1
        case "TOTAL", "WORD" if after in ("mafia", "werewolf") and third.type not in (
            *_WORDS,
            *_COUNTS,
            "COLON",
            "DASH",
        ):
            return [token, Token("TITLE", after)], 2
        case "PHASE", _ if token.startswith("n") and _names_role(ahead[1:]):
            return [_word(Word(f"night {numbers_in(token)[0]}", Kind.LIMIT), token)], 1
        case "REST", _ if token == "remaining" and (before.type in _COUNTS or _kind(after) not in _MEMBERS):
            return [], 1
        case "REST", _:
            members = third if after.type in ("COLON", "OF") else after
            if _kind(members) not in _MEMBERS:
                raise OddsError("`the rest` needs a team after it, as in `9p: 2 mafia, cop, the rest town`.")
            return [_BREAK, _word(replace(members.value, is_plural=True), members)], 2 + (members is third)
        case "TIMES", "RULE":
            raise OddsError(f"A rule is on if it is named and off if not, so leave out {quoted(f'{token} {after}')}.")
        case "TIMES", _ if token in ("a", "an") and (before.type == "NUMBER" or after.type not in _WORDS):
            return [], 1
        case "WITH", "WORD" if _kind(after) is Kind.LIMIT and before.type in _WORDS and not _names_role(ahead[1:]):
            return [], 1  # "vigilante with 2 shots"
        case "WORD", _ if token == "vanilla cop" and before.type in _COUNTS and max([0, *numbers_in(before)]) > 2:
            return [_word(WORDS[name], name) for name in token.split()], 1  # "5 Vanilla Cop" is six players.
        case "WORD", "WORD" if token == "vanilla mafia" and after.value.side is Side.MAFIA:
            raise UnreadableError("I can't tell whether `vanilla mafia` is one role or two. Put commas between roles.")
        case "WORD", _ if token in ("backup", "back up") and _names_role(ahead[1:]):
            return [_word(Word("backup", Kind.LIMIT), token)], 1
    return [token], 1


def _is_total(of: Token, after_number: Token) -> bool:
    """Whether the number after "of" or "for" counts all the players, and not the words after it."""
    if of == "out of":
        return _kind(after_number) not in _MEMBERS
    return after_number.type not in (*_WORDS, "COLON")


def _names_role(tokens: list[Token]) -> bool:
    """Whether these tokens start with a role, after any side and limits."""
    kinds = (kind for kind in map(_kind, tokens) if kind not in (Kind.TEAM, Kind.LIMIT, Kind.MODIFIER))
    return next(kinds, None) is Kind.ROLE


def _is_range(pair: Token, word: Word, has_ratio: bool) -> bool:
    """Tell "0-1 cop" and "2-4 goons" from the ratios in "7-2 cop" and "2-7 cop"."""
    low, high, *others = numbers_in(pair)
    if others or low >= high or not any(mark in pair for mark in ("-", "to", "or")):
        return False
    return has_ratio or low == 0 or high == low + 1 or word.kind in _MEMBERS


def _with_paired_brackets(tokens: list[Token]) -> list[Token]:
    """A bracket without a partner is only a break."""
    result = [_BREAK if token.type in ("_OPEN", "_CLOSE") else token for token in tokens]
    opened = []
    for at, token in enumerate(tokens):
        if token.type == "_OPEN":
            opened.append(at)
        elif token.type == "_CLOSE" and opened:
            start = opened.pop()
            if len(opened) < _MAX_BRACKET_DEPTH:
                result[start], result[at] = tokens[start], token
    return result


def _with_tags(tokens: list[Token]) -> list[Token]:
    """Make a tag of the side in "Cop (Town)" and "Cop - Town", and take "Cop (1-shot)" out of its brackets."""
    result: list[Token] = []
    sides_come_first: bool | None = None  # As in "[Town] Cop [Mafia] Goon". The first of them decides.
    for _, group in groupby(tokens, key=lambda token: token.type == "BREAK"):
        line = list(group)
        has_dashed_tags = _ends_with_dashed_tag(line)  # Elsewhere a dash may be a bullet.
        for token in line:
            result.append(token)
            if token.type == "_CLOSE" and result[-3:-2] and result[-3].type == "_OPEN":
                inside, follows_role = result[-2], _ends_with_word(result[-5:-3])
                if _kind(inside) is Kind.TEAM:
                    sides_come_first = not follows_role if sides_come_first is None else sides_come_first
                    result[-3:] = [_tag(inside) if follows_role and not sides_come_first else inside]
                elif _kind(inside) in (Kind.LIMIT, Kind.STATUS):
                    result[-3:] = [inside]
            elif has_dashed_tags and _ends_with_dashed_tag(result):
                result[-2:] = [_tag(token)]
    return result


def _tag(side: Token) -> Token:
    return _word(replace(side.value, kind=Kind.TAG), side, "TAG")


def _ends_with_word(tokens: list[Token]) -> bool:
    return any(token.type in _WORDS for token in tokens[-2:]) and tokens[-1].type in (*_WORDS, *_COUNTS)


def _ends_with_dashed_tag(tokens: list[Token]) -> bool:
    if len(tokens) < 3 or _kind(tokens[-1]) is not Kind.TEAM or not _ends_with_word(tokens[-4:-2]):
        return False
    is_heading = _kind(tokens[-3]) is Kind.TEAM  # "Evil: Werewolf"
    return tokens[-2].type == "DASH" or (tokens[-2].type == "COLON" and not is_heading)


def _with_counts_pointed(line: list[Token]) -> Iterator[Token]:
    """Point each count at the words before or after it. A line that starts or ends with one shows the way."""
    comes_after = dict(_COUNTS)
    ends = [token for token in line if token.type not in ("COLON", "DASH")]
    if any(token.type in _WORDS for token in ends):
        comes_after |= {ends[-1].type: True} | {ends[0].type: False}
    types = [
        ("COUNT_AFTER" if comes_after[token.type] else "COUNT") if token.type in _COUNTS else token.type
        for token in line
    ]
    for at, token in enumerate(line):
        if token.type in _COUNTS:
            yield Token(types[at], token)
        elif token.type not in ("COLON", "DASH"):
            yield token
        elif types[at + 1 : at + 2] == ["COUNT_AFTER"] or (at and types[at - 1] == "COUNT"):
            continue  # "Town: 7", "2 - Goons"
        elif token.type == "COLON":
            yield token
        elif not (at and _kind(line[at - 1]) is Kind.TEAM):
            yield _BREAK
