"""The game with power roles, step by step, solved by backward induction.

Each step returns town's chance of winning from there on. Town takes the `max` of its choices and the mafia the `min`.
The three phases, `dawn`, `day` and `night`, remember their positions; `solver` keeps that memo within bounds.
"""

from functools import cache

from gameodds.mafia.guard import Target, blend, guarded, unguarded
from gameodds.mafia.position import (
    CHECKED,
    CLEARED,
    CONTESTED,
    COP,
    DOCTOR,
    EXPOSED,
    FOUND,
    HIDDEN,
    HIDDEN_COP,
    HIDDEN_DOCTOR,
    MASON,
    NO_SKIP,
    PUBLIC_COP,
    PUBLIC_DOCTOR,
    ROLEBLOCKER,
    STALLED,
    UNKNOWN,
    Census,
    HiddenRole,
    Position,
    cop_killed,
    cop_revealed,
    exposed_mafia,
    hidden_cop,
    hidden_doctor,
    hidden_mafia,
    hidden_masons,
    hidden_roles,
    living_mafia,
    living_town,
    published,
)

# Claims


def can_dispute(position: Position, role: HiddenRole) -> bool:
    return position & CONTESTED != 0 and hidden_mafia(position) >= role.size


def liar_falls(role: HiddenRole) -> float:
    return mafioso_eliminated(role.revealed - role.size * HIDDEN + (role.size - 1) * EXPOSED)


def holder_falls(role: HiddenRole) -> float:
    return townie_eliminated(role.outvoted + role.size * (EXPOSED - HIDDEN))


def dispute(role: HiddenRole) -> float:
    """The mafia claim the role too, and town has to guess who is lying."""
    return (liar_falls(role) + holder_falls(role)) / 2


# Dawn


@cache
def dawn(position: Position) -> float:
    if living_mafia(position) >= living_town(position):
        return 0.0
    if position & PUBLIC_COP:
        return day(published(position))
    if not position & HIDDEN_COP:
        return day(position)

    # A mafioso found last night is the liar, so in a dispute that result tells town nothing more.
    cop = hidden_cop(position & ~FOUND)
    disputed = dispute(cop) if can_dispute(position, cop) else 1.0
    speaking = day(cop_revealed(position))
    if position & FOUND or disputed <= speaking:  # He must speak, or the mafia would dispute whatever he chose.
        return min(disputed, speaking)
    return min(disputed, max(speaking, day(position)))


# Day


@cache
def day(position: Position) -> float:
    if exposed_mafia(position):
        return mafioso_eliminated(position - EXPOSED)
    census = Census(position)
    best = max(draws(position, census))
    if position & HIDDEN_DOCTOR:
        best = max(best, call_out(position, hidden_doctor(position)))
    if census.masons:
        best = max(best, call_out(position, hidden_masons(position, census.masons)))
    if not position & (NO_SKIP | STALLED):
        best = max(best, skip(position))
    return best


def draws(position: Position, census: Census) -> tuple[float, float]:
    """A blind draw and a draw with claims. Each is the mean, over the pool, of what follows if that player is drawn."""
    plain_townies = 0.0
    if census.unknown:
        plain_townies += census.unknown * townie_eliminated(position - UNKNOWN)
    if census.checked:
        plain_townies += census.checked * townie_eliminated(position - CHECKED)

    silent_mafioso = claiming_mafioso = mafioso_eliminated(position - HIDDEN)
    silent_holders = claiming_holders = 0.0
    for role in hidden_roles(position, census):
        claiming_holder = day(role.revealed)
        if can_dispute(position, role):
            claiming_holder = min(claiming_holder, holder_falls(role))
            claiming_mafioso = min(claiming_mafioso, liar_falls(role))
        claiming_holders += role.size * claiming_holder
        silent_holders += role.size * townie_eliminated(role.blindly_eliminated)

    blind = plain_townies + silent_holders + census.hidden * silent_mafioso
    with_claims = plain_townies + claiming_holders + census.hidden * claiming_mafioso
    return blind / census.pool, with_claims / census.pool


def call_out(position: Position, role: HiddenRole) -> float:
    revealed = day(role.revealed)
    return min(revealed, dispute(role)) if can_dispute(position, role) else revealed


def skip(position: Position) -> float:
    return night(position + STALLED if position & DOCTOR else position)  # With no doctor, somebody is sure to die.


def townie_eliminated(survivors: Position) -> float:
    return night(survivors & ~STALLED)


def mafioso_eliminated(survivors: Position) -> float:
    survivors &= ~STALLED
    if not survivors & ROLEBLOCKER:
        return night(survivors)
    others = living_mafia(survivors)
    return (night(survivors - ROLEBLOCKER) + others * night(survivors)) / (others + 1)


# Night


@cache
def night(position: Position) -> float:
    mafia, town = living_mafia(position), living_town(position)
    if mafia >= town:
        return 0.0
    if not mafia or (mafia == exposed_mafia(position) and town > mafia + 1):
        return 1.0  # If all are exposed, town trades one for one and stays ahead.
    if position & ROLEBLOCKER and not position & (COP | DOCTOR):
        return night(position - ROLEBLOCKER)  # Nobody is left to block.

    census = Census(position)
    unchecked = targets(position, census)
    checked = check(position, census, unchecked) if position & COP else unchecked
    return block(position, census, checked, unchecked) if position & ROLEBLOCKER else guarded(checked)


def check(position: Position, census: Census, unchecked: list[Target]) -> list[Target]:
    """The targets as both sides must judge them, before the cop has his result."""
    expected, suspects = unchecked, wasted_checks(position, census)
    if census.unknown:
        noted = position - UNKNOWN + CHECKED
        expected = blend(expected, suspects, targets(noted, Census(noted)), census.unknown)
        suspects += census.unknown
    if census.hidden:
        found = (position + FOUND) & ~STALLED  # Tomorrow is an elimination anyway.
        expected = blend(expected, suspects, targets(found, census), census.hidden)
    return expected


def night_zero(position: Position) -> float:
    """The cop checks once before day 1, and nobody is killed or blocked."""
    census = Census(position)
    wasted = wasted_checks(position, census)
    results = [(wasted, position), (census.unknown, position - UNKNOWN + CHECKED), (census.hidden, position + FOUND)]
    return sum(ways * dawn(result) for ways, result in results if ways) / sum(ways for ways, _ in results)


def wasted_checks(position: Position, census: Census) -> int:
    return census.masons + bool(position & HIDDEN_DOCTOR)


def targets(position: Position, census: Census) -> list[Target]:
    """Each class that the mafia can kill from."""
    has_doctor = position & DOCTOR != 0
    saved = dawn(position) if has_doctor else 0.0
    position &= ~STALLED
    classes = []
    if position & PUBLIC_COP:
        killed = dawn(cop_killed(position))
        classes.append((killed, has_doctor * (saved - killed)))
    if position & PUBLIC_DOCTOR:
        classes.append((dawn(position - PUBLIC_DOCTOR), 0.0))
    if census.cleared:
        killed = dawn(position - CLEARED)
        classes.append((killed, has_doctor * (saved - killed) / census.cleared))
    if census.pool_townies:
        classes.append(pool_target(position, census, saved))
    return classes


def pool_target(position: Position, census: Census, saved: float) -> Target:
    killed = 0.0
    if census.unknown:
        killed += census.unknown * dawn(position - UNKNOWN)
    if census.checked:
        killed += census.checked * dawn(position - CHECKED)
    if census.masons:
        killed += census.masons * dawn(position - MASON)
    if position & HIDDEN_COP:
        killed += dawn(cop_killed(position))

    gain = 0.0
    if position & PUBLIC_DOCTOR:
        gain = (census.pool_townies * saved - killed) / census.pool
    elif position & HIDDEN_DOCTOR:  # He is in the pool too, and can't guard himself.
        gain = ((census.pool_townies - 1) * saved - killed) / max(census.pool - 1, 1)
        killed += dawn(position - HIDDEN_DOCTOR)
    return killed / census.pool_townies, gain / census.pool_townies


def block(position: Position, census: Census, checked: list[Target], unchecked: list[Target]) -> float:
    """The roleblocker stops the public cop, the public doctor, or a townie of the pool who may be either."""
    choices = []
    if position & PUBLIC_COP:
        choices.append(guarded(unchecked))
    if position & PUBLIC_DOCTOR:
        choices.append(unguarded(checked))
    if census.pool_townies:
        cops, doctors = bool(position & HIDDEN_COP), bool(position & HIDDEN_DOCTOR)
        expected, cases = checked, census.pool_townies - cops - doctors
        if cops:
            expected, cases = blend(expected, cases, unchecked, 1), cases + 1
        if doctors:
            expected = blend(expected, cases, [(chance, 0.0) for chance, _ in checked], 1)
        choices.append(guarded(expected))
    return min(choices)
