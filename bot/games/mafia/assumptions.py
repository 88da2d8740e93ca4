"""The small print of `/mafia-ev`: what was assumed, and what was left out."""

from collections.abc import Iterator

from bot.games.mafia.analysis import Analysis
from bot.games.mafia.words import OPEN_SETUP
from gameodds.errors import listed
from gameodds.mafia import Rule
from gameodds.mafia.advice.real_games import real_games
from gameodds.mafia.catalog import MASON, NAMED_TOWNIE
from gameodds.mafia.idle import idle_roles
from gameodds.mafia.roles import Ability, Role
from gameodds.mafia.setups import START

_PROTECTIONS = {Ability.PROTECT, Ability.INTERCEPT, Ability.JAIL}
_RULES_WITHOUT_KILLS = {Rule.NIGHTLESS, Rule.SEMI_NIGHTLESS, Rule.LOVERS}
_OPENING_RULES = {Rule.NIGHT_START, Rule.N0, *_RULES_WITHOUT_KILLS}


def small_print(analysis: Analysis) -> str:
    return " ".join(_sentences(analysis))


def protectors(analysis: Analysis) -> list[Role]:
    """Those who could choose the same player two nights running."""
    return [
        role
        for role in analysis.roles
        if any(role.limits_of(ability).shots != 1 for ability in _PROTECTIONS.intersection(role.abilities))
    ]


def may_have_meant_night_start(analysis: Analysis) -> bool:
    setup, parsed = analysis.variants[0], analysis.parsed
    is_unsaid = not parsed.says_day_start and not setup.rules & _OPENING_RULES and setup.stage == START
    return parsed.words.is_werewolf and is_unsaid


def _sentences(analysis: Analysis) -> Iterator[str]:
    def the(roles: list[Role]) -> str:
        return "the " + listed([analysis.words.name(role) for role in roles], "and")

    setup, parsed = analysis.variants[0], analysis.parsed
    if len(analysis.variants) > 1:
        yield "Each variant is played as if it were known, which it isn't to real players. Roles are shown on death."
    elif analysis.has_power or len(setup.sides) > 2:
        yield OPEN_SETUP
    if may_have_meant_night_start(analysis):
        yield "This starts by day, though many Werewolf games start with a kill."
    if setup.rules & _RULES_WITHOUT_KILLS and any(role.abilities for role in analysis.roles):
        yield "On a night without kills, other night abilities still work."
    if found := protectors(analysis):
        may = "may not" if Rule.NO_REPEAT in setup.rules else "may"
        may_self = "may" if Rule.SELF_PROTECT in setup.rules else "may not"
        yield f"{the(found).capitalize()} {may} repeat last night's choice, and {may_self} self-protect."
    names_alone = [role for role in analysis.roles if role.can_claim and not role.powers and role != NAMED_TOWNIE]
    if found := names_alone + [MASON] * (setup.roles.masons == 1):
        yield f"With blind votes, {the(found)} can do nothing but claim."
    is_idle_certain = len(analysis.variants) == 1 and Rule.VENGEFUL not in setup.rules
    if is_idle_certain and (found := list(dict.fromkeys(idle_roles(setup.roles)))):
        yield f"Here {the(found)} {'changes' if len(found) == 1 else 'change'} nothing."
    if not parsed.record and not parsed.unmodelled and (real := real_games(parsed.setup)):
        yield f"Source: {real.source}."
