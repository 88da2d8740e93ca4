"""Reads a question about balance."""

import re
from contextlib import suppress
from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.questions import MAX_SIZES, MafiaRange, SignUpRange, SignUps, kind_of
from gameodds.mafia.reading.entries import Entry, count_roles
from gameodds.mafia.reading.gathering import read_statement
from gameodds.mafia.reading.grammar import Count, UnreadableError, numbers_in
from gameodds.mafia.reading.headcount import head_count, tally, total
from gameodds.mafia.reading.headings import could_be_title
from gameodds.mafia.reading.markup import without_markup
from gameodds.mafia.reading.refusals import describe_unknown, did_you_mean, outside_the_model, slips, unknown_in
from gameodds.mafia.reading.sides import settle_sides
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup
from gameodds.mafia.words import Words

_EXAMPLES = "Try `13 players`, `7-10 players, cop, no masons` or `3 mafia`."


def parse_balance(text: str) -> MafiaRange | SignUps | SignUpRange:
    """Read `3 mafia` or `1-1000 mafia` as a `MafiaRange`, `13p cop` as `SignUps`, and `7-10 players` as several."""
    text = without_markup(text)
    if text.isdecimal() and len(text) < 10:
        readings = f"{text} players", f"{text} mafia"
        raise OddsError(f"Say what `{text}` counts: `{readings[0]}` or `{readings[1]}`.").suggesting(*readings)
    if "\n" in text:
        with suppress(OddsError):
            return _read(text)
        text = " ".join(text.split())  # On a phone, a line break may stand for a space.
    try:
        return _read(text)
    except UnreadableError as error:
        raise OddsError(f"{error} {_EXAMPLES}") from None


def _read(text: str) -> MafiaRange | SignUps | SignUpRange:
    if unknown := unknown_in(text):
        raise UnreadableError(describe_unknown(unknown) + did_you_mean(slips(text, unknown)))
    statement = read_statement(text, is_about_sign_ups=True)
    if outside := outside_the_model(statement):
        raise UnreadableError(" ".join(outside))
    if statement.choices or {"PHASE", "RECORD"} & set(statement.facts) or any(e.status for e in statement.entries):
        raise UnreadableError("The search deals a new game from fixed roles, so it takes no choices and no results.")
    no_other_roles = bool({"NO_ROLES", "NO_OTHER_ROLES"} & set(statement.facts)) or any(
        "vanilla" in str(entry).split() and (not entry.count or str(entry).endswith(" vanilla"))
        for entry in statement.entries
    )
    statement.entries = [entry for entry in statement.entries if not could_be_title(entry)]
    words = settle_sides(statement, lone_killer_is_mafia=False)

    sizes = numbers_in(statement.only("TOTAL", "numbers of players") or "")
    if len(sizes) == 2:
        if not 0 < sizes[1] - sizes[0] < MAX_SIZES:
            raise UnreadableError(f"A range of players runs upward, and has up to {MAX_SIZES} sizes.")
        each = (
            replace(statement, facts=statement.facts | {"TOTAL": [str(size)]}) for size in range(sizes[0], sizes[1] + 1)
        )
        return SignUpRange(tuple(_sign_ups(one_size, words, no_other_roles) for one_size in each))
    match statement.entries, statement.facts.get("RATIO"):
        case [Entry(count=Count(share=None) as count, side=Side.MAFIA, is_role=False)], None if not (
            sizes or statement.rules or statement.has_ratio
        ):
            return MafiaRange(count.fewest, count.most, words)
        case [], [backwards] if re.fullmatch(r"\d+ ?(?:-|to) ?\d+ mafia", text):
            return MafiaRange(numbers_in(backwards)[0], numbers_in(backwards)[1])
    return _sign_ups(statement, words, no_other_roles)


def _sign_ups(statement: Statement, words: Words, no_other_roles: bool) -> SignUps:
    entries = statement.entries
    if any(len(entry.counts) > 1 for entry in entries):
        raise UnreadableError("Only the number of players can be a range here.")
    town, mafia = (tally(team, entries, [], statement, words) for team in (Side.TOWN, Side.MAFIA))
    if town.plain is not None:
        raise OddsError(
            "The search decides how many townies are plain. "
            "Give the players and the roles to keep, as in `9 players, cop` or `9p 2 mafia cop, no other roles`."
        )
    players, in_mafia, roles = total(statement), None, count_roles(entries)
    if statement.has_ratio or town.stated is not None or (players is not None and mafia.stated is not None):
        in_town, in_mafia, rivals = head_count(entries, [], statement, words)
        roles += rivals
        players = Setup(in_town, in_mafia, Roles.of(roles.elements())).players
    if players is None:
        raise OddsError(
            "Say how many players there are, as in `13 players` or `13p cop doc`. "
            "A mafia count alone, as in `3 mafia`, finds the break-even without roles or variants."
        )
    ruled_out = tuple(kind_of(entry.role) for entry in entries if entry.role and not entry.players)
    rules, says_day_start = frozenset(statement.rules), "DAY_START" in statement.facts
    return SignUps(
        players, in_mafia, Roles.of(roles.elements()), rules, no_other_roles, ruled_out, words, says_day_start
    )
