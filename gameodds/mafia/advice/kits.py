"""The sets of roles that hosts know, from which setups are recommended. The more familiar come first."""

from enum import StrEnum
from typing import NamedTuple

from gameodds.mafia.catalog import BY_NAME
from gameodds.mafia.role_list import Roles


class Style(StrEnum):
    SIMPLE = "simple"
    CLASSIC = "classic"
    RICH = "rich"
    UNUSUAL = "unusual"  # Tried only when nothing else is fair.


class Kit(NamedTuple):
    roles: Roles
    starts_at_night: bool = False
    min_players: int = 0


def _kits(*lists: str, at_night: bool = False, min_players: int = 0) -> tuple[Kit, ...]:
    role_lists = [Roles.of(BY_NAME[name] for name in names.split(", ") if name) for names in lists]
    return tuple(Kit(roles, at_night, min_players) for roles in role_lists)


_MASONS = "mason, mason"
# Each is about fair against a sixth of so many players. They come first, since there is time for few long play-outs.
_FOR_A_CROWD = (
    *_kits("cop, cop, doctor, doctor", min_players=37),
    *_kits(f"cop, doctor, doctor, {_MASONS}", min_players=31),
)

MAFIA_KITS = {
    Style.SIMPLE: _kits("", "cop"),
    Style.CLASSIC: (
        *_FOR_A_CROWD,
        *_kits("cop, doctor", "cop, doctor, roleblocker"),
        *_kits("cop, doctor", at_night=True),
        *_kits("cop", "cop, roleblocker", "cop, doctor, godfather", "cop, vigilante"),
    ),
    Style.RICH: _kits(
        f"cop, doctor, {_MASONS}, roleblocker",
        f"cop, doctor, {_MASONS}",
        "cop, doctor, vigilante, godfather",
        "cop, doctor, vigilante",
        "cop, doctor, vigilante, roleblocker",
        "cop, doctor, vigilante, godfather, roleblocker",
        f"cop, doctor, vigilante, {_MASONS}",
    ),
    Style.UNUSUAL: _kits(
        _MASONS,
        "doctor",
        "innocent child",
        "cop, innocent child",
        "cop, godfather",
        "cop, miller",
        "vigilante",
        f"cop, cop, doctor, vigilante, {_MASONS}",
        f"cop, cop, doctor, doctor, vigilante, {_MASONS}, mason",
    ),
}

# Whatever the kit, Werewolf starts at night.
WEREWOLF_KITS = {
    Style.SIMPLE: _kits("seer"),
    Style.CLASSIC: (
        *_FOR_A_CROWD,
        *_kits("seer, doctor, doctor", min_players=26),
        *_kits("seer, doctor", "seer, hunter", "seer, witch"),
    ),
    Style.RICH: _kits(
        "seer, witch, hunter",
        "seer, doctor, hunter",
        "seer, doctor, witch, hunter",
        "seer, doctor, hunter, minion",
        "seer, witch, hunter, lycan",
        f"seer, doctor, witch, hunter, {_MASONS}",
    ),
    Style.UNUSUAL: _kits(
        "seer, doctor, lycan",
        "seer, lycan",
        "seer, minion",
        f"seer, {_MASONS}",
        f"seer, doctor, {_MASONS}",
        "",
        f"seer, seer, doctor, witch, hunter, {_MASONS}",
    ),
}

# The roles that a fix may add, most familiar first.
MAFIA_ROLES = tuple(
    BY_NAME[name] for name in ("cop", "doctor", "roleblocker", "godfather", "vigilante", "mason", "innocent child")
)
WEREWOLF_ROLES = tuple(BY_NAME[name] for name in ("seer", "doctor", "hunter", "witch", "lycan", "mason"))
