"""Reads how far a game has got: who is dead, cleared, caught or claimed."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from gameodds.errors import OddsError, listed, quoted, require_between
from gameodds.mafia.catalog import ROLE_NAME
from gameodds.mafia.reading.counts import numbers_in
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.facts import only
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES, Setup, Stage
from gameodds.mafia.words import Words

_MAX_READINGS = 3


def living(statement: Statement) -> tuple[list[Entry], Stage]:
    """The entries that count living players, and what is known of them."""
    entries = [entry for entry in statement.entries if not entry.status]
    claimed: Counter[Role] = Counter()
    known: Counter[str | None] = Counter()
    optional = [entry.role for entry in entries if len(entry.counts) > 1]
    optional += [entry.role for choice in statement.choices for entry in choice.entries]
    facts = [entry for entry in statement.entries if entry.status]
    require_between(
        "The number of players said to be dead, cleared, caught or claimed", len(facts), 0, MAX_PLAYERS_WITH_ROLES
    )
    for entry in facts:
        role = entry.role and matching(entry, [each.role for each in entries if each.role])
        holders = [each for each in entries if role and each.role == role]
        if role and role in optional:
            raise OddsError(f"The {role} may not have been dealt, so can't be {entry.status}. List the living roles.")
        if entry.status == "dead":
            _remove(entry, holders, entries)
            statement.notes.append("The counts are read as those of the living.")
            continue
        _require_possible(entry, role.side if role else entry.side)
        if role and entry.status != "caught":
            claimed[role] += entry.players
        else:
            known[entry.status] += entry.players
        if role and (unlisted := entry.players - sum(holder.players for holder in holders)) > 0:
            entries.append(entry.times(unlisted))
    phase = only(statement.tokens, "PHASE", "days") or "day 1"
    return entries, Stage(
        day=numbers_in(phase)[0],
        is_night=phase.startswith("n"),
        cleared=known["cleared"],
        caught=known["caught"],
        claimed=Roles.of(claimed.elements()),
    )


def require_counts_of_living(statement: Statement, variants: list[Setup], words: Words) -> None:
    """Beside plain players who are dead, the counts may be those of the start, unless they say "alive" or "left"."""
    dead = [entry for entry in statement.entries if entry.status == "dead"]
    if all(entry.is_role or entry.counts == range(1) for entry in dead):
        return
    count = numbers_in(statement.total.text)[0] if statement.total else r"\d+"
    alive = "(?:alive|left|living|remain)"
    if re.search(rf"(?<!\d){count}(?: ?[a-z]+\b){{0,3}} {alive}|{alive}[ :=]+{count}", statement.text):
        return
    readings = [words.short(each) for each in (variants[0], *_after_deaths(variants[0], dead, statement))]
    readings = readings if len(variants) == 1 else []
    choice = f": {listed([f'`{each}`' for each in readings], 'or')}" if readings else ""
    raise OddsError(
        f"I can't tell whether the dead are among those counted. Count only the living{choice}."
    ).suggesting(*readings)


def _after_deaths(start: Setup, dead: list[Entry], statement: Statement) -> list[Setup]:
    """Each game that may be left. A list has already lost its dead roles."""
    is_list = not (statement.ratio or statement.total)
    gone: Counter[Side | None] = Counter()
    for entry in dead:
        if not entry.words or (entry.team and not (is_list and entry.is_role)):
            gone[entry.team if entry.words else None] += entry.counts[0]
    left = []
    for mafia in range(min(gone[None], _MAX_READINGS - 1) + 1):
        with suppress(OddsError):
            town = start.town - gone[Side.TOWN] - gone[None] + mafia
            left.append(replace(start, town=town, mafia=start.mafia - gone[Side.MAFIA] - mafia))
    return left


def matching(entry: Entry, roles: list[Role]) -> Role | None:
    """The one of these roles that the entry speaks of, as "cop" does of an odd-night cop. Failing that, its own."""
    role = entry.role
    if role is None or role in roles:
        return role
    fitting = [
        each
        for each in dict.fromkeys(roles)
        if role.name in (each.name, *ROLE_NAME.findall(each.name.partition("(")[0]))
        and (each.side is role.side or not entry.written_side)
    ]
    if len(fitting) > 1:
        raise OddsError(f"{quoted(str(entry))} could be {listed([f'`{each}`' for each in fitting], 'or')}. Say which.")
    return fitting[0] if fitting else role


def _remove(dead: Entry, holders: list[Entry], entries: list[Entry]) -> None:
    is_all = dead.is_plural and not dead.count
    left = sum(holder.players for holder in holders) if is_all else dead.players
    for holder in holders:
        gone = min(left, holder.players)
        entries[entries.index(holder)] = holder.times(holder.players - gone)
        left -= gone


def _require_possible(entry: Entry, side: Side | None) -> None:
    is_caught = entry.status == "caught"
    if entry.words and side is not (Side.MAFIA if is_caught else Side.TOWN):
        who = "a member of the mafia" if is_caught else "a townie"
        raise OddsError(f"Only {who} can be {entry.status}, not {quoted(str(entry))}. Try `5:2, 1 cleared, 1 caught`.")
    if entry.status == "claimed" and not entry.is_role:
        raise OddsError("`claimed` needs a role, as in `5:2, cop claimed`. A townie known to all is `1 cleared`.")
