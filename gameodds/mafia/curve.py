"""How town's EV changes with the size of town."""

from contextlib import suppress
from dataclasses import dataclass, replace

from gameodds.errors import OddsError
from gameodds.mafia import standard
from gameodds.mafia.breakeven import break_even, target_chance
from gameodds.mafia.evaluate import contested_evs
from gameodds.mafia.setups import MOST_PLAYERS_WITH_VARIANTS, Setup
from gameodds.mafia.standard import Chance

_MOST_POINTS = 100
_TOWNIES_BEYOND = 4  # With power roles each one more is slow, so the curve goes only a little past the setup.


@dataclass(frozen=True, slots=True)
class Curve:
    town_wins: dict[int, Chance]
    """The contested figure by the size of town, smallest first. A long curve is sampled."""
    break_even: int | None
    """The smallest town that reaches the target, if the curve gets there."""


def ev_curve(setup: Setup, *, target: float = 50) -> Curve:
    """The same mafia, roles and rules against other towns, to a little past both this one and the break-even."""
    if setup.is_standard:
        even = break_even(setup.mafia, target=target).players - setup.mafia
        last = _a_little_past(even, setup.town)
        # An even step stays on odd player counts, where the curve has no stairs.
        step = 1 if last <= _MOST_POINTS else last // _MOST_POINTS * 2
        towns = sorted({*range(setup.mafia + 1, last + 1, step), setup.town, even})
        return Curve({town: standard.town_wins(town, setup.mafia) for town in towns}, even)

    last = setup.town + _TOWNIES_BEYOND if setup.roles.has_power else MOST_PLAYERS_WITH_VARIANTS
    setups = {}
    for town in range(min(setup.mafia, setup.town), last + 1):
        with suppress(OddsError):  # Too small for its roles, or too large for its model.
            setups[town] = replace(setup, town=town)
    evs = dict(zip(setups, contested_evs(list(setups.values())), strict=True))
    goal = target_chance(target)
    reaching = next((town for town, ev in evs.items() if ev >= goal), None)
    shown = _a_little_past(reaching or last, setup.town)
    return Curve({town: ev for town, ev in evs.items() if town <= shown}, reaching)


def _a_little_past(*towns: int) -> int:
    return max(towns) * 5 // 4 + 2
