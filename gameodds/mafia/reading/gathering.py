"""Gathers what the grammar finds into a statement."""

from dataclasses import replace
from itertools import pairwise

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.counts import BREAK, with_counts_settled
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.facts import read_ratio, read_rules, read_total
from gameodds.mafia.reading.grammar import Item, Line, Pick, Run, parse
from gameodds.mafia.reading.headings import apply_headings, with_colons_after_headings
from gameodds.mafia.reading.joints import (
    apply_versus,
    mark_added,
    spread_exclusions,
    spread_statuses,
    without_choices,
)
from gameodds.mafia.reading.non_players import drop_list_numbers, take_narrators, take_rules
from gameodds.mafia.reading.prose import without_prose
from gameodds.mafia.reading.splitting import RunStyle, split
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tokens import looked_up
from gameodds.mafia.reading.vocabulary import MEMBERS, Kind, kind_of
from gameodds.mafia.roles import Side


def read_statement(text: str, *, is_about_sign_ups: bool = False) -> Statement:
    """Read a `plain_text`."""
    tokens = with_colons_after_headings(list(with_counts_settled(without_prose(looked_up(text)))))
    items = parse(tokens)
    notes: list[str] = []
    statement = Statement(text, tokens, read_ratio(tokens, notes), read_total(tokens), read_rules(tokens), notes)
    style = _style(statement, items)
    if is_about_sign_ups:
        style = replace(style, is_list=False, gives_every_side=False, is_set_off=True)
    entries = _entries(items, style, statement)
    spread_exclusions(entries, notes)
    spread_statuses(entries)
    drop_list_numbers(entries, notes)
    apply_headings(entries, notes)
    apply_versus(entries)
    if not statement.ratio:
        mark_added(entries, (Side.TOWN, Side.MAFIA) if statement.has_teams_versus else (Side.MAFIA,))
    statement.entries = without_choices(entries, statement.choices)
    take_narrators(statement)
    take_rules(statement, is_list=style.is_list)
    return statement


def _style(statement: Statement, items: list[Item]) -> RunStyle:
    has_teams = bool(statement.ratio) or statement.has_teams_versus
    is_list = any(word.is_townie for word in statement.words) or not (has_teams or statement.total)
    pairs = list(pairwise([BREAK, *statement.tokens]))
    mafia = [(before, token) for before, token in pairs if token.type == "WORD" and token.value.side is Side.MAFIA]
    # A bare "Werewolf" or "Mafia" may be one card in a row of them.
    are_all_cards = all(kind_of(token) is Kind.TEAM and before.type != "COUNT" for before, token in mafia)
    town_prefixes = sum(before == "town" and kind_of(token) not in (*MEMBERS, None) for before, token in pairs)
    lines = sum(isinstance(item, Line | list) for item in items)
    return RunStyle(
        is_list=is_list,
        names_mafia_apart=bool(statement.ratio) or (len(mafia) > 1 and not are_all_cards),
        gives_every_side=is_list and town_prefixes > 1,
        have_plain_word=frozenset(word.side for word in statement.words if word.kind is Kind.PLAIN),
        is_set_off=has_teams or lines > (2 if statement.total or statement.texts("AND") else 1),
    )


def _entries(items: list[Item], style: RunStyle, statement: Statement) -> list[Entry]:
    entries: list[Entry] = []
    added = _joined_to_ratio(items)
    for at, (before, item) in enumerate(pairwise([BREAK, *items])):
        match item:
            case Line(runs):
                joint = before.type if isinstance(before, Token) else "BREAK"
                own = replace(style, is_set_off=len(runs) == 1 and _is_set_off(runs[0], joint, style))
                line = [entry for run in runs for entry in _entries_of_run(run, own, statement)]
                line[0].joint = joint
                beside_plus = line[0] if joint == "PLUS" else line[-1]
                beside_plus.is_added = at in added
                entries += line
            case Pick(count, inside):
                statement.choices.append(Choice.among(count, _entries(inside, RunStyle(), statement)))
            case list():
                entries += _entries(item, style, statement)
    return entries


def _entries_of_run(run: Run, style: RunStyle, statement: Statement) -> list[Entry]:
    entries = split(run, style, statement.notes)
    last = entries[-1]
    if run.has_colon and last.status and not last.words:
        raise OddsError(f"List only the living, and put `{last.status}` after a role: `5:2 doc, cop {last.status}`.")
    # "Villagers" may be the whole village, where "VTs" and "goons" are only plain.
    names_side = last.is_team or (last.is_plural and not last.is_role and str(last) not in ("vt", "vanilla", "goon"))
    inside = _entries(run.brackets, replace(style, is_set_off=True), statement)
    last.is_heading = names_side and bool(run.has_colon or inside or (last.is_team and run.brackets))
    if not inside or last.is_heading or inside[0].status or not inside[0].players or inside[0].joint == "INCLUDING":
        return entries + inside  # "7 town (cop)", "6 VT (1 cleared)", "cop (no doc)", "7 villagers (1 is the seer)"
    if len(inside) == 1 and last.side not in (Side.TOWN, Side.MAFIA) and inside[0].side in (last.side, None):
        return entries  # "Jester (Neutral Evil)"
    raise OddsError(
        f"I can't tell whether the brackets after {quoted(str(last))} add players. "
        "List everybody once, or give a team's size and its roles, as in `7 town (cop), 2 mafia`."
    )


def _is_set_off(run: Run, joint: str, style: RunStyle) -> bool:
    """Words straight after a ratio or a total are a row of roles, unless `1x` says that they are one."""
    count = run.count.text if run.count else ""
    if style.is_list:
        return style.is_set_off
    if joint in ("RATIO", "TOTAL"):
        return count.endswith("x")
    if count.isdecimal() and run.words[0].kind is Kind.TEAM:  # "13p, 1 mafia cop" counts the mafia.
        return style.names_mafia_apart
    return style.is_set_off or count == "1"


def _joined_to_ratio(items: list[Item]) -> set[int]:
    """The places of the lines that a chain of "+" joins to the ratio, on either side of it."""
    terminals = [item.type if isinstance(item, Token) else type(item).__name__ for item in items]
    if "RATIO" not in terminals:
        return set()
    places = set()
    for step in (-1, 1):
        at = terminals.index("RATIO") + 2 * step
        while 0 <= at < len(items) and (terminals[at - step], terminals[at]) == ("PLUS", "Line"):
            places.add(at)
            at += 2 * step
    return places
