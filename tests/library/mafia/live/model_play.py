"""Every way that the exact model plays a game with a cop, with the cop's notes in plain sight."""

from collections import defaultdict
from math import isclose

from gameodds.mafia.exact import position as p
from gameodds.mafia.exact.role_game import RoleGame, can_dispute

GAME = RoleGame()


def public_histories(setup):
    """For each list of events that ends a day or a night: its chance, and town's true chance given it."""
    found, is_night = {}, False
    layer = {((), p.starting_position(setup, contested=True)): 1.0}
    while layer:
        following = defaultdict(float)
        for (events, position), chance in layer.items():
            if 0 < p.living_mafia(position) < p.living_town(position):
                for share, more, then in night(position) if is_night else dawn(position):
                    following[(*events, *more), then] += chance * share
        layer, is_night = {key: chance for key, chance in following.items() if chance}, not is_night
        totals = defaultdict(lambda: [0.0, 0.0])
        for (events, position), chance in layer.items():
            totals[events][0] += chance
            totals[events][1] += chance * (GAME.night if is_night else GAME.dawn)(position)
        found |= {events: (chance, wins / chance) for events, (chance, wins) in totals.items()}
    return found


def results(position):
    return ("player cleared",) * p.Counts(position).checked + ("mafioso caught",) * bool(position & p.FOUND)


def after(events, branches, share=1):
    return [(share * chance, (*events, *more), then) for chance, more, then in branches]


def liar_falls(position):
    then = p.cop_revealed(position) - p.HIDDEN
    return [(1, ("cop counterclaimed", "lying goon voted out", *results(position)), then)]


def holder_falls(position):
    then = p.published(position) - p.HIDDEN_COP - p.HIDDEN + p.EXPOSED
    return [(1, ("cop counterclaimed", "cop voted out", *results(position)), then)]


def claim(position):
    return after(("cop claimed", *results(position)), day(p.cop_revealed(position)))


def dawn(position):
    if not position & p.HIDDEN_COP:
        return after(results(position), day(p.published(position)))
    value = GAME.dawn(position)
    if not position & p.FOUND and isclose(value, GAME.day(position)):
        return day(position)
    if isclose(value, GAME.day(p.cop_revealed(position))):
        return claim(position)
    position &= ~p.FOUND
    return after((), liar_falls(position) + holder_falls(position), 1 / 2)


def day(position):
    if p.exposed_mafia(position):
        return [(1, ("caught goon voted out",), position - p.EXPOSED)]
    counts, value = p.Counts(position), GAME.day(position)
    blind, with_claims = GAME.draws(position, counts)
    if not isclose(value, max(blind, with_claims)):
        return [(1, ("skip",), position)]
    branches = [
        (counts.unknown, ("uncleared townie voted out",), position - p.UNKNOWN),
        (counts.checked, ("uncleared townie voted out",), position - p.CHECKED),
    ]
    mafioso = [(1, ("uncaught goon voted out",), position - p.HIDDEN)]
    if position & p.HIDDEN_COP and isclose(value, blind):
        branches.append((1, ("cop voted out", *results(position)), p.published(position) - p.HIDDEN_COP))
    elif position & p.HIDDEN_COP:
        cop = p.hidden_cop(position)
        is_disputed = can_dispute(position, cop) and GAME.holder_falls(cop) < GAME.day(cop.revealed)
        branches += holder_falls(position) if is_disputed else claim(position)
        if GAME.liar_falls(cop) < GAME.mafioso_eliminated(position - p.HIDDEN):
            mafioso = liar_falls(position)
    return after((), branches + after((), mafioso, counts.hidden), 1 / counts.pool)


def night(position):
    counts = p.Counts(position)
    checks = [(1, position)]
    if position & p.COP:
        suspects = counts.unknown + counts.hidden
        checks = [(counts.unknown, position - p.UNKNOWN + p.CHECKED), (counts.hidden, position + p.FOUND)]
        checks = [(ways / suspects, checked) for ways, checked in checks if ways] or [(1, position)]
    choices = [
        [(chance * share, events, then) for chance, checked in checks for share, events, then in kill(checked)]
        for kill, is_open in [
            (kill_public_cop, position & p.PUBLIC_COP),
            (kill_cleared, counts.cleared),
            (kill_in_pool, counts.pool_townies),
        ]
        if is_open
    ]
    return min(choices, key=lambda branches: sum(chance * GAME.dawn(then) for chance, _, then in branches if chance))


def kill_public_cop(position):
    return [(1, ("cop killed",), p.cop_killed(position))]


def kill_cleared(position):
    return [(1, ("cleared townie killed",), position - p.CLEARED)]


def kill_in_pool(position):
    counts = p.Counts(position)
    branches = [
        (counts.unknown, ("uncleared townie killed",), position - p.UNKNOWN),
        (counts.checked, ("uncleared townie killed",), position - p.CHECKED),
        (bool(position & p.HIDDEN_COP), ("cop killed",), p.cop_killed(position)),
    ]
    return after((), branches, 1 / counts.pool_townies)
