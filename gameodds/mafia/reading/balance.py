"""Reads a question about balance."""

from contextlib import suppress

from gameodds.errors import OddsError, listed
from gameodds.mafia.questions import MAX_SIZES, MafiaRange, SignUpRange, SignUps, kind_of
from gameodds.mafia.reading.grammar import UnreadableError, numbers_in
from gameodds.mafia.reading.headcount import total
from gameodds.mafia.reading.headings import could_be_title
from gameodds.mafia.reading.markup import without_markup
from gameodds.mafia.reading.parsed import unknown_in
from gameodds.mafia.reading.refusals import describe_unknown, outside_the_model, slips
from gameodds.mafia.reading.resolving import Resolver
from gameodds.mafia.reading.statement import Statement, read_statement
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import Setup

_EXAMPLES = "Try `13 players`, `7-10 players, cop, no masons` or `3 mafia`."


def parse_balance(text: str) -> MafiaRange | SignUps | SignUpRange:
    """Read `3 mafia` or `1-1000 mafia` as a `MafiaRange`, `13p cop` as `SignUps`, and `7-10 players` as several."""
    text = without_markup(text)
    if (count := text.strip(" ?.\n")).isdecimal() and len(count) < 10:
        readings = f"{count} players", f"{count} mafia"
        raise OddsError(f"Say what `{count}` counts: `{readings[0]}` or `{readings[1]}`.").suggesting(*readings)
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
        meant = [f"`{each}`" for each in slips(text, unknown).values()]
        raise UnreadableError(describe_unknown(unknown) + (f" Did you mean {listed(meant, 'and')}?" if meant else ""))
    statement = read_statement(text, is_about_sign_ups=True)
    if outside := outside_the_model(statement):
        raise UnreadableError(" ".join(outside))
    if statement.choices or {"PHASE", "RECORD"} & set(statement.facts) or any(e.status for e in statement.entries):
        raise UnreadableError("The search deals a new game from fixed roles, so it takes no choices and no results.")
    no_other_roles = bool({"NO_ROLES", "NO_OTHER_ROLES"} & set(statement.facts)) or any(
        could_be_title(entry) and "vanilla" in str(entry) for entry in statement.entries
    )
    statement.entries = [entry for entry in statement.entries if not could_be_title(entry)]

    sizes = numbers_in(statement.only("TOTAL", "numbers of players") or "")
    if not (sizes or statement.has_ratio or statement.rules) and len(statement.entries) == 1:
        [entry] = statement.entries
        if entry.count and entry.side is Side.MAFIA and not entry.is_role:
            return MafiaRange(entry.count.fewest, entry.count.most, Resolver.of(statement).words)
    if len(sizes) < 2:
        return _sign_ups(statement, no_other_roles)
    if not 0 < sizes[1] - sizes[0] < MAX_SIZES:
        raise UnreadableError(f"A range of players runs upward, and has up to {MAX_SIZES} sizes.")
    each_size = (text.replace(statement.facts["TOTAL"][0], f"{size}p") for size in range(sizes[0], sizes[1] + 1))
    return SignUpRange(tuple(each for each in map(_read, each_size) if isinstance(each, SignUps)))


def _sign_ups(statement: Statement, no_other_roles: bool) -> SignUps:
    resolver = Resolver.of(statement, lone_killer_is_mafia=False)
    entries = statement.entries
    if any(entry.count and entry.count.fewest < entry.count.most for entry in entries):
        raise UnreadableError("Only the number of players can be a range here.")
    town, mafia = resolver.tallies(entries, [])
    if town.plain is not None:
        raise OddsError(
            "The search decides how many townies are plain. "
            "Give the players and the roles to keep, as in `9 players, cop` or `9p 2 mafia cop, no other roles`."
        )
    players, in_mafia, roles = total(statement), None, resolver.roles(entries)
    if statement.has_ratio or town.stated is not None or (players is not None and mafia.stated is not None):
        in_town, in_mafia, rivals = resolver.sizes(entries, [])
        roles += rivals
        players = Setup(in_town, in_mafia, Roles.of(roles.elements())).players
    if players is None:
        raise OddsError(
            "Say how many players there are, as in `13 players` or `13p cop doc`. "
            "A mafia count alone, as in `3 mafia`, finds the break-even without roles or variants."
        )
    absent = [
        entry.role(is_werewolf=resolver.words.is_werewolf) for entry in entries if entry.is_role and not entry.players
    ]
    return SignUps(
        players,
        in_mafia,
        Roles.of(roles.elements()),
        frozenset(statement.rules),
        no_other_roles,
        tuple(kind_of(role) for role in absent if role),
        resolver.words,
        "DAY_START" in statement.facts,
    )
