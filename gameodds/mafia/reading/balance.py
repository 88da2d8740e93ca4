"""Reads a question about balance."""

import re
from contextlib import suppress
from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.questions import MAX_SIZES, MafiaRange, SignUpRange, SignUps, kind_of
from gameodds.mafia.reading.counts import Count
from gameodds.mafia.reading.entries import Entry, count_roles
from gameodds.mafia.reading.gathering import read_statement
from gameodds.mafia.reading.grammar import UnreadableError
from gameodds.mafia.reading.headcount import head_count
from gameodds.mafia.reading.markup import plain_text
from gameodds.mafia.reading.non_players import could_be_title
from gameodds.mafia.reading.refusals import describe_unknown, did_you_mean, outside_the_model, slips, unknown_in
from gameodds.mafia.reading.sides import settle_sides
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.tally import tally
from gameodds.mafia.reading.vocabulary import ROLE, ROLE_AHEAD
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup
from gameodds.mafia.words import Words

_EXAMPLES = "Try `13 players`, `7-10 players, cop, no masons` or `3 mafia`."


def parse_balance(text: str) -> MafiaRange | SignUps | SignUpRange:
    """Read `3 mafia` or `1-1000 mafia` as a `MafiaRange`, `13p cop` as `SignUps`, and `7-10 players` as several."""
    text = plain_text(text)
    if text.isdecimal() and len(text) < 10:
        readings = f"{text} players", f"{text} mafia"
        raise OddsError(f"Say what `{text}` counts: `{readings[0]}` or `{readings[1]}`.").suggesting(*readings)
    if "\n" in text:
        with suppress(OddsError):
            return _read(text)
        text = plain_text(" ".join(text.split()))  # On a phone, a line break may stand for a space.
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
    has_results = statement.texts("PHASE") or statement.texts("RECORD") or any(e.status for e in statement.entries)
    if statement.choices or has_results:
        raise UnreadableError("The search deals a new game from fixed roles, so it takes no choices and no results.")
    no_other_roles = _says_no_other_roles(statement)
    statement.entries = [entry for entry in statement.entries if not could_be_title(entry)]
    words = settle_sides(statement, lone_killer_is_mafia=False)

    total = statement.total
    if total and total.fewest != total.most:
        sizes = range(total.fewest, total.most + 1)
        if not 0 < len(sizes) <= MAX_SIZES:
            raise UnreadableError(f"A range of players runs upward, and has up to {MAX_SIZES} sizes.")
        each = (replace(statement, total=Count.exactly(size)) for size in sizes)
        return SignUpRange(tuple(_sign_ups(one_size, words, no_other_roles) for one_size in each))
    if backwards := re.fullmatch(r"(\d+) ?(?:-|to) ?(\d+) mafia", text):  # Such a range is taken for a ratio.
        return MafiaRange(int(backwards[1]), int(backwards[2]), words)
    match statement.entries:
        case [Entry(count=Count(share=None) as count, side=Side.MAFIA, is_role=False)]:
            if not (total or statement.ratio or statement.rules):
                return MafiaRange(count.fewest, count.most, words)
    return _sign_ups(statement, words, no_other_roles)


def _says_no_other_roles(statement: Statement) -> bool:
    only = rf"\b(?:only|just)(?: have| got)?(?: an?| the| [2-9])?{ROLE_AHEAD}|{ROLE}s? only\b(?! \d)"
    says_only = re.search(only, statement.text)
    is_vanilla_game = any(
        "vanilla" in str(entry).split() and (not entry.count or str(entry).endswith(" vanilla"))
        for entry in statement.entries
    )
    return bool(says_only or is_vanilla_game or statement.texts("NO_ROLES") or statement.texts("NO_OTHER_ROLES"))


def _sign_ups(statement: Statement, words: Words, no_other_roles: bool) -> SignUps:
    entries = statement.entries
    if any(len(entry.counts) > 1 for entry in entries):
        raise UnreadableError("Only the number of players can be a range here.")
    town, mafia = (tally(team, statement, is_werewolf=words.is_werewolf) for team in (Side.TOWN, Side.MAFIA))
    if town.plain is not None:
        raise OddsError(
            "The search decides how many townies are plain. "
            "Give the players and the roles to keep, as in `9 players, cop` or `9p 2 mafia cop, no other roles`."
        )
    players, in_mafia, roles = statement.players(), None, count_roles(entries)
    if statement.ratio or town.stated is not None or (players is not None and mafia.stated is not None):
        in_town, in_mafia, rivals = head_count(statement, is_werewolf=words.is_werewolf)
        roles += rivals
        players = Setup(in_town, in_mafia, Roles.of(roles.elements())).players
    if players is None:
        raise OddsError(
            "Say how many players there are, as in `13 players` or `13p cop doc`. "
            "A mafia count alone, as in `3 mafia`, finds the break-even without roles or variants."
        )
    ruled_out = tuple(kind_of(entry.role) for entry in entries if entry.role and not entry.players)
    rules, says_day_start = frozenset(statement.rules), bool(statement.texts("DAY_START"))
    return SignUps(
        players, in_mafia, Roles.of(roles.elements()), rules, no_other_roles, ruled_out, words, says_day_start
    )
