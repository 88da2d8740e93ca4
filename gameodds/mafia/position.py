"""A position in a game with power roles: how many players of each kind are alive.

A position is one integer, the sum of its players: `2 * HIDDEN + 6 * UNKNOWN + HIDDEN_COP`. Each kind has its own
bits, so a step of the game is a sum too (`position - HIDDEN + EXPOSED`), and positions are cheap to remember.
"""

from typing import TypeAlias

from gameodds.mafia.setups import Rule, Setup

Position: TypeAlias = int

# Kinds that many players can be: five bits each.
UNKNOWN = 1 << 0  # A plain townie whom nobody has cleared.
CHECKED = 1 << 5  # A plain townie cleared only in the cop's notes.
HIDDEN = 1 << 10  # A mafioso not yet known.
CLEARED = 1 << 15  # A townie known to all, with no power.
MASON = 1 << 20  # A mason not yet revealed.
EXPOSED = 1 << 25  # A mafioso known to all.
MASONS = 31 * MASON

# Single roles and facts: one bit each, so `position & HIDDEN_COP` asks whether it holds.
HIDDEN_COP = 1 << 30
PUBLIC_COP = 1 << 31
HIDDEN_DOCTOR = 1 << 32
PUBLIC_DOCTOR = 1 << 33
ROLEBLOCKER = 1 << 34  # One of the living mafia is the roleblocker.
FOUND = 1 << 35  # The cop found a mafioso last night, and hasn't said so yet.
STALLED = 1 << 36  # Town skipped yesterday and nobody died, so it can't skip today.
NO_SKIP = 1 << 37  # The rules forbid skipping.
CONTESTED = 1 << 38  # The mafia may lie about roles.
COP = HIDDEN_COP | PUBLIC_COP
DOCTOR = HIDDEN_DOCTOR | PUBLIC_DOCTOR


class Census:
    """A position's counts, by name."""

    __slots__ = ("checked", "cleared", "exposed", "hidden", "masons", "pool", "pool_townies", "unknown")

    def __init__(self, position: Position) -> None:
        self.unknown = position & 31
        self.checked = position >> 5 & 31
        self.hidden = position >> 10 & 31
        self.cleared = position >> 15 & 31
        self.masons = position >> 20 & 31
        self.exposed = position >> 25 & 31
        hidden_roles = (position & (HIDDEN_COP | HIDDEN_DOCTOR)).bit_count()
        self.pool_townies = self.unknown + self.checked + self.masons + hidden_roles
        self.pool = self.pool_townies + self.hidden


def starting_position(setup: Setup, *, contested: bool) -> Position:
    roles = setup.roles
    return (
        setup.mafia * HIDDEN
        + setup.plain_townies * UNKNOWN
        + roles.innocent_children * CLEARED
        + roles.masons * MASON
        + roles.cop * HIDDEN_COP
        + roles.doctor * HIDDEN_DOCTOR
        + roles.roleblocker * ROLEBLOCKER
        + (Rule.NO_SKIP in setup.rules) * NO_SKIP
        + contested * CONTESTED
    )


def living_mafia(position: Position) -> int:
    return (position >> 10 & 31) + (position >> 25 & 31)


def living_town(position: Position) -> int:
    powerless = (position & 31) + (position >> 5 & 31) + (position >> 15 & 31) + (position >> 20 & 31)
    return powerless + (position & (COP | DOCTOR)).bit_count()


def published(position: Position) -> Position:
    """The cop's notes are read out: the checked become cleared."""
    return position + (position >> 5 & 31) * (CLEARED - CHECKED)


def cop_killed(position: Position) -> Position:
    """The cop dies at night, and what he hadn't published is lost."""
    return (position & ~(COP | FOUND)) + (position >> 5 & 31) * (UNKNOWN - CHECKED)
