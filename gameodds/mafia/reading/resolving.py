"""Makes one setup, or a semi-open one, of all that a text says."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from gameodds.errors import OddsError
from gameodds.mafia.reading.choices import Choice, deals, require_few
from gameodds.mafia.reading.entries import count_roles
from gameodds.mafia.reading.headcount import head_count
from gameodds.mafia.reading.positions import living, require_counts_of_living
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.role_list import Roles
from gameodds.mafia.setups import MAX_PLAYERS_WITH_ROLES, SemiOpenSetup, Setup, has_cop
from gameodds.mafia.words import Words


def resolve(statement: Statement, words: Words) -> Setup | SemiOpenSetup:
    _require_no_role_in_and_out(statement)
    entries, stage = living(statement)
    ranges = [entry for entry in entries if entry.is_role and len(entry.counts) > 1]
    fixed = [entry for entry in entries if entry not in ranges]
    require_few(2 ** len(ranges))
    choices = statement.choices + [Choice.of_range(entry) for entry in ranges]
    town, mafia, rivals = head_count(replace(statement, entries=fixed, choices=choices), is_werewolf=words.is_werewolf)
    roles = count_roles(fixed) + rivals
    if roles and statement.texts("NO_ROLES"):
        raise OddsError(
            f"That says there are no roles, but names the {next(iter(roles))}. Drop one, or say `no other roles`."
        )
    dealt = Counter(Roles.of((roles + picked).elements()) for picked in deals(choices))
    try:
        # `n0` needs a cop, so the variants without one are made from a variant with one.
        first = Setup(town, mafia, max(dealt, key=has_cop), frozenset(statement.rules), stage)
    except OddsError as error:
        if town + mafia > MAX_PLAYERS_WITH_ROLES and town > mafia:
            error.suggesting(f"{town}:{mafia}")
        raise
    require_counts_of_living(statement, list(map(first.with_roles, dealt)), words)
    if len(dealt) == 1:
        return first
    variants = tuple((first.with_roles(each), Fraction(ways, dealt.total())) for each, ways in dealt.items())
    common = first.with_roles(Roles.of(roles.elements()))
    words = words.without_rival()
    lost_rules = first.rules - common.rules
    parts = [
        words.short(common),
        *(choice.text(words) for choice in choices if count_roles(choice.entries)),
        *lost_rules,
    ]
    return SemiOpenSetup(variants, ", ".join(parts))


def _require_no_role_in_and_out(statement: Statement) -> None:
    dealt = {entry.role for entry in statement.all_entries if entry.role and any(entry.counts) and not entry.status}
    for entry in statement.entries:
        if entry.role in dealt and not any(entry.counts) and not entry.status:
            raise OddsError(f"That both has and leaves out the {entry.role}. List only the roles that are dealt.")
