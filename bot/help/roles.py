"""What each Mafia role does in the model, from the records that the model plays."""

from bot.reply import FollowUp, Reply
from gameodds.errors import listed
from gameodds.mafia.catalog import ROLES, TOWNIE
from gameodds.mafia.roles import Role, Side

_ROLES_ON_A_PAGE = 20  # All of them would not fit in one message.
ROLE_PAGES = [ROLES[start : start + _ROLES_ON_A_PAGE] for start in range(0, len(ROLES), _ROLES_ON_A_PAGE)]

_HOW_A_SIDE_WINS = {
    Side.SERIAL_KILLER: "plays alone against everyone",
    Side.ALLY: "wins with the mafia, who don't know him, and looks innocent",
    Side.JESTER: "wins if voted out",
    Side.SURVIVOR: "wins if alive at the end",
}
_VARIANTS = "Put a side or a limit before a role to change it: `mafia doctor`, `1-shot cop`, `odd-night vigilante`."


def page_of_roles(page: int) -> Reply:
    other_pages = [other for other in range(1, len(ROLE_PAGES) + 1) if other != page]
    next_page = page % len(ROLE_PAGES) + 1
    return Reply(
        reading=f"Mafia roles · page {page} of {len(ROLE_PAGES)}",
        headline="What each role does in the model. It is town unless marked.",
        lines=[_in_one_line(role) for role in ROLE_PAGES[page - 1]],
        small_print=f"More: `/help roles {next_page}`. One role, by any of its names: `/help seer`. {_VARIANTS}",
        figures={"commands": [], "roles": [_figures(role) for role in ROLES]},
        follow_ups=[FollowUp(f"Page {other}", f"/help roles {other}") for other in other_pages],
    )


def one_role(role: Role) -> Reply:
    return Reply(
        reading=f"{role.name.capitalize()} · {_side(role)}",
        headline=f"In the model, the {role.name} **{_does(role)}**.",
        lines=[f"Also called {listed(role.also_called, 'or')}."] if role.also_called else [],
        small_print=_VARIANTS,
        figures={"commands": [], "roles": [_figures(role)]},
        follow_ups=[FollowUp("All roles", "/help roles")],
    )


def _in_one_line(role: Role) -> str:
    side = "" if role.side is Side.TOWN else f" ({_side(role)})"
    return f"**{role.name}**{side}: {_does(role)}"


def _side(role: Role) -> str:
    return "third party" if role.side in _HOW_A_SIDE_WINS else role.side


def _does(role: Role) -> str:
    deeds = [_HOW_A_SIDE_WINS[role.side]] if role.side in _HOW_A_SIDE_WINS else []
    for power in role.powers:
        limits = role.limits_of(power)
        when = "once" if limits.shots == 1 else str(limits)
        if limits.backup:
            when = "as a backup"
        deeds.append(f"{power} ({when})" if when else str(power))
    if deeds:
        return "; ".join(deeds)
    return "has only a name to claim" if role.side is Side.TOWN and role != TOWNIE else "has no power"


def _figures(role: Role) -> dict[str, object]:
    return {"name": role.name, "side": role.side, "does": _does(role), "also_called": role.also_called}
