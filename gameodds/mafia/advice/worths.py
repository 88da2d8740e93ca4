"""What each role of a setup is worth."""

from dataclasses import dataclass

from gameodds.mafia.advice.compare import difference
from gameodds.mafia.evaluate import Evaluator
from gameodds.mafia.exact.standard import Chance
from gameodds.mafia.setups import Setup


@dataclass(frozen=True, slots=True)
class RoleWorth:
    role: str
    """As `Roles.names` gives it. The masons go together, and so do the innocent children."""
    without: Setup
    """The setup in which that role's holders are plain players."""
    town_wins_without: Chance
    worth: Chance
    """What the role adds to town's EV. A roleblocker's worth is never positive."""


def role_worths(setup: Setup) -> tuple[RoleWorth, ...]:
    """How town's contested EV changes when each role in turn becomes a plain member of its team."""
    roles = setup.roles
    plainer = [setup.with_roles(roles.without((role,))) for role in roles.counts]
    with_all, *evs = Evaluator().town_wins([setup, *plainer])
    return tuple(
        RoleWorth(name, without, ev, difference(with_all, ev))
        for name, without, ev in zip(roles.names, plainer, evs, strict=True)
    )
