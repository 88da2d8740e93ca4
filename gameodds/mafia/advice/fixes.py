"""The smallest changes that make a setup fair by the forecast."""

from collections import Counter
from dataclasses import dataclass

from gameodds.mafia.advice.changes import small_changes
from gameodds.mafia.advice.forecast import DEFAULT_READS, MAX_PLAYERS_FORECAST, Forecast, forecast, is_fair
from gameodds.mafia.advice.kits import MAFIA_ROLES, WEREWOLF_ROLES
from gameodds.mafia.evaluate import Evaluator, require_open
from gameodds.mafia.idle import idle_roles
from gameodds.mafia.roles import Role, Side, Trait
from gameodds.mafia.setups import Setup
from gameodds.mafia.words import MAFIA_WORDS, Words

_FIXES_OFFERED = 2
_MAX_STEPS = 3
_TIMES = {1: "", 2: " twice", 3: " three times"}


@dataclass(frozen=True, slots=True)
class Fix:
    description: str
    """What to do, such as "make a townie the cop"."""
    setup: Setup
    forecast: Forecast


def fixes(
    setup: Setup, *, reads: float = DEFAULT_READS, words: Words = MAFIA_WORDS, evaluator: Evaluator | None = None
) -> tuple[Fix, ...]:
    """Up to two ways to make a setup fair, each of as few changes as were found. One that is fair needs none.

    Changes that keep the number of players come first, and then those with familiar roles.
    If three changes aren't enough, the nearest that they come stands alone.
    """
    require_open(setup)
    evaluator = evaluator or Evaluator()
    chance = forecast(setup, reads=reads, evaluator=evaluator).town_wins
    if is_fair(chance):
        return ()
    short, full = evaluator.within(evaluator.seconds / 4), evaluator.within(evaluator.seconds / 5)
    deadline = evaluator.simulator.spent + evaluator.seconds

    def checked(changed: Setup, steps: list[str]) -> Fix:
        description = ", then ".join(step + _TIMES[times] for step, times in Counter(steps).items())
        return Fix(description, changed, forecast(changed, reads=reads, evaluator=full))

    nearest, steps = setup, list[str]()
    while len(steps) < _MAX_STEPS and evaluator.simulator.spent < deadline:
        changes = _changes_toward_fair(nearest, chance < 0.5, words)
        chances = _forecasts(list(changes), reads, short)
        looking_fair = [changed for changed in changes if is_fair(chances.get(changed, 0))]
        looking_fair.sort(key=lambda changed: abs(changed.players - setup.players))
        found = [checked(changed, [*steps, changes[changed]]) for changed in looking_fair[:_FIXES_OFFERED]]
        if fair := tuple(fix for fix in found if is_fair(fix.forecast.town_wins)):
            return fair
        chances |= {fix.setup: fix.forecast.town_wins for fix in found}
        best = min(chances, key=lambda changed: abs(chances[changed] - 0.5), default=None)
        if best is None or (0 < chance < 1 and abs(chances[best] - 0.5) >= abs(chance - 0.5)):
            break
        nearest, chance, steps = best, chances[best], [*steps, changes[best]]
    return (checked(nearest, steps),) if steps else ()


def _forecasts(setups: list[Setup], reads: float, evaluator: Evaluator) -> dict[Setup, float]:
    """Nothing is played out if the exact solvers find a setup that is fair."""
    exact = [setup for setup in setups if evaluator.is_exact(setup)]
    chances = dict(zip(exact, map(float, evaluator.town_wins(exact, reads=reads)), strict=True))
    if any(map(is_fair, chances.values())):
        return chances
    return dict(zip(setups, map(float, evaluator.town_wins(setups, reads=reads)), strict=True))


def _changes_toward_fair(setup: Setup, to_help_town: bool, words: Words) -> dict[Setup, str]:
    changes = small_changes(setup, WEREWOLF_ROLES if words.is_werewolf else MAFIA_ROLES, words)
    return {
        changed: description
        for changed, description in changes.items()
        if _helps_town(setup, changed) == to_help_town
        and changed.players <= MAX_PLAYERS_FORECAST
        and len(idle_roles(changed.roles)) <= len(idle_roles(setup.roles))
    }


def _helps_town(setup: Setup, changed: Setup) -> bool:
    """As a host would expect. The figures have the last word."""
    if changed.roles == setup.roles:
        return changed.town - changed.mafia > setup.town - setup.mafia
    added, dropped = changed.roles - setup.roles, setup.roles - changed.roles
    return any(map(_is_good_for_town, added)) or not all(map(_is_good_for_town, dropped))


def _is_good_for_town(role: Role) -> bool:
    return role.side is Side.TOWN and role.powers != (Trait.LOOKS_GUILTY,)
