"""Abilities that are treated alike."""

from gameodds.mafia.roles import Ability

CHECKING = frozenset(
    {
        Ability.CHECK_SIDE,
        Ability.COMPARE,
        Ability.CHECK_ROLE,
        Ability.CHECK_PLAIN_TOWNIE,
        Ability.CHECK_PLAIN,
        Ability.CHECK_GUN,
    }
)
TRACKING = frozenset({Ability.TRACK, Ability.FOLLOW, Ability.DETECT_MOTION})
WATCHING = frozenset({Ability.WATCH, Ability.WATCH_ABILITIES})
INFORMING = CHECKING | TRACKING | WATCHING

PROTECTING = frozenset({Ability.PROTECT, Ability.INTERCEPT, Ability.JAIL})
BLOCKING = frozenset({Ability.BLOCK, Ability.JAIL})
SHOOTING = frozenset({Ability.KILL, Ability.SHOOT_BY_DAY})
VISITING = frozenset(Ability) - {Ability.COMMUTE, Ability.SHOOT_BY_DAY}
STOPPING_KILLS = BLOCKING | {Ability.PROTECT, Ability.SHIELD, Ability.COMMUTE, Ability.CURE}
