"""Brings the ways in which hosts lay out a list to one: `town: 1 cop, mafia: goon x2, jester (neutral)`."""

import re
from itertools import pairwise

from gameodds.mafia.reading.vocabulary import MEMBER, ROLE, TEAM

_TITLE = r"^\W*(?:game|round|table) \d+ ?(?::? ?\n|: | - )(?!\d+ ?(?:$|[,\n]))"  # "Game 3:", but not "game 7: 2"
_LIST_NUMBER = r"(?<![^\s,;])(?:(\d{1,3})[.)]|(?:player|seat|p) ?(\d{1,3}) ?[:.)-]?)(?=\s+\w|\s*[^\d\s])"
_OPEN, _CLOSE, _INSIDE = r"[(\[{]", r"[)\]}]", r"[^()\[\]{}]"


def in_one_layout(text: str) -> str:
    text = _without_list_numbers(re.sub(_TITLE, "", text))
    text = _without_table(text)
    text = _without_slashes(text)
    text = _with_plain_sizes(text)
    text = _with_colons_for_dashes(text)
    text = _without_brackets_before_roles(text)
    text = re.sub(r"[^,;\n|•]+", lambda line: _with_brackets_after_roles(line[0]), text)
    text = _with_shots_spelled_out(text)
    return re.sub("  +", " ", _without_stray_brackets(text))


def _without_list_numbers(text: str) -> str:
    """Drop the numbers of "1. Cop 2. Goon", but only if they do count the lines."""
    numbers = [int(bare or labelled) for bare, labelled in re.findall(_LIST_NUMBER, text)]
    counts_lines = len(numbers) > 1 and numbers[0] == 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    return re.sub(_LIST_NUMBER, ",", text) if counts_lines else text


def _without_table(text: str) -> str:
    """For rows such as "Cop | Town | 1", "Cop,1" and "| Cop | 1 |". The last is clear even without its line break."""
    name = r"(?m)^[| ]*((?:\d+ )?[a-z][a-z -]*)"
    text = re.sub(rf"{name}[|,] ?({TEAM}) ?[|, ] ?(\d+)[| ]*$", r"\1 (\2): \3", text)
    text = re.sub(rf"{name}\| ?({TEAM})[| ]*$", r"\1 (\2)", text)
    text = re.sub(rf"{name}[|,] ?(\d+)[| ]*$", r"\1: \2", text)
    cell, side, count = r"\| ?([a-z][a-z -]*)", rf"\| ?({TEAM}) ?", r"\| ?(\d+) ?"
    text = re.sub(rf"{cell}{side}{count}\|", r", \1 (\2): \3,", text)
    text = re.sub(rf"{cell}{count}{side}\|", r", \1 (\3): \2,", text)
    return re.sub(rf"{cell}{count}\|", r", \1: \2,", text)


def _without_slashes(text: str) -> str:
    """Slashes that part a whole list are commas. Between two roles alone, one may mean "or"."""
    parts_a_list = text.count(" / ") > 1 and re.search(rf"{MEMBER} / | / (?:\d+x? )?{MEMBER}(?! \w)", text)
    return text.replace(" / ", ", ") if parts_a_list else text


def _with_plain_sizes(text: str) -> str:
    """For "Town: 7 Mafia: 2 Town: cop", and "Town (7 players)". One such alone is the size of the game."""
    text = re.sub(rf"\b({TEAM}: \d+) (?={TEAM}:)", r"\1, ", text)
    size = rf"\b({TEAM}) \((\d+) (?:players?|members?)\)"
    return re.sub(size, r"\1 (\2)", text) if len(re.findall(size, text)) > 1 else text


def _with_colons_for_dashes(text: str) -> str:
    """For "Town - Cop, Doc; Mafia - Goon"."""
    heading = r"\b(town|village|mafia|scum|wolves|werewolves)( \(\d+\))? - (?!town|mafia|scum)"
    if re.match(heading, text) and len(re.findall(heading, text)) > 1:
        return re.sub(heading, r"\1\2: ", text)
    return text


def _without_brackets_before_roles(text: str) -> str:
    """For "[Town] Cop [Mafia] Goon". The first side in brackets shows whether they come before their roles."""
    side = rf"{_OPEN} ?({TEAM}) ?{_CLOSE}"
    first = re.search(side, text)
    if first and re.search(r"(?:^|[^\w )\]]) ?(?:\d+ ?x? ?)?$", text[: first.start()]):
        return re.sub(side, r" \1 ", text)
    return text


def _with_brackets_after_roles(line: str) -> str:
    """For "Cop - Town" and "Cop: Town x2". Unless the line ends so, a dash may be a bullet."""
    count = r"(?::? x? ?\d+| \(\d+\))"
    tag = rf"(?<=[a-z])({count}?) ?[-:] ?({TEAM})(?: team| aligned)?"
    is_heading = re.search(rf"\b{TEAM}(?: team| \(\d+\))? ?: ?{TEAM}", line)  # "Evil: Werewolf"
    ending = re.search(rf"{tag}({count}?)[ .]*$", line)
    if is_heading or not ending:
        return line
    is_counted_side = ending[3] and line.count("-") > len(re.findall(tag, line))  # "6 VT - Cop - Mafia x2"
    return line if is_counted_side else re.sub(tag, r"\1 (\2)", line)


def _with_shots_spelled_out(text: str) -> str:
    """The "1x" of "Town 1x Vig" counts shots. But in "Town 1x Cop, Mafia 2x Goon" the sides are headings."""
    if re.search(r"[a-z] x\d", text):  # The counts come after their roles.
        return re.sub(rf"\b({TEAM}) (\d+) ?x (?!mason)(?={ROLE}\b)", r"\1 \2-shot ", text)
    opening = rf"(?:^|(?<=[,;\n])) ?({TEAM})"
    sides = re.findall(opening, text)
    if not sides or (len(set(sides)) == len(sides) and re.search(rf"\d ?x {MEMBER}", text)):
        return text
    return re.sub(rf"{opening} (\d+) ?x (?!mason)({ROLE})(?= ?(?:$|[,;.\n]))", r" \1 \2-shot \3", text)


def _without_stray_brackets(text: str) -> str:
    """A bracket without a partner is only a break. Pairs can be two deep."""
    pair = rf"{_OPEN}(?:{_INSIDE}|{_OPEN}{_INSIDE}*{_CLOSE})*{_CLOSE}"
    return re.sub(rf"({pair})|{_OPEN}|{_CLOSE}", lambda found: found[1] or ",", text)
