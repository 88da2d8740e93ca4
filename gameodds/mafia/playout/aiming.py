"""Choosing a target. A player chooses a class, by what he knows, and chance picks the player in it."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from gameodds.mafia.kinds import BLOCKING, CHECKING, PROTECTING, SHOOTING, WATCHING
from gameodds.mafia.playout.decisions import Decision, Strategies
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED, Classes, Games
from gameodds.mafia.playout.seating import TOWN, Party, Player, Use
from gameodds.mafia.playout.seats import Flags, Numbers, Seats
from gameodds.mafia.playout.situations import Situations
from gameodds.mafia.roles import Ability, Power
from gameodds.mafia.rules import Rule

_FOR_FRIENDS = PROTECTING | WATCHING | {Ability.SHIELD, Ability.CONFIRM}


def aim(
    games: Games,
    strategies: Strategies,
    decision: Decision,
    acting: Flags,
    classes: Sequence[Seats],
    public: Situations,
    *,
    may_pass: bool = False,
    private: Numbers | None = None,
) -> Seats:
    """The class chosen in each game where somebody is `acting`: nobody, if he passes or all are empty."""
    (at,), target = acting.nonzero(), games.nobody()
    # Most classes are empty in every game, and so cost nothing.
    filled = {number: seats for number, seats in enumerate(classes, 1) if np.count_nonzero(seats)}
    if not (at.size and filled):
        return target
    is_open = {number: (seats != 0)[at] for number, seats in filled.items()}
    passing = may_pass or ~reduce(or_, is_open.values())
    options = [passing, *(is_open.get(number, False) for number in range(1, len(classes) + 1))]
    chosen = np.zeros(len(games), np.uint8)
    chosen[at] = strategies.choose(games, at, decision, options, public, None if private is None else private[at])
    for number, seats in filled.items():
        target |= seats * (chosen == number)
    return target


def shoot(games: Games, strategies: Strategies, use: Use, acting: Flags) -> Seats:
    """The victim of a shot that nothing can stop."""
    player = use.player
    decision, classes = Decision(player.party, (player.role, use.power)), _classes_for(games, player, Ability.KILL)
    chosen = aim(games, strategies, decision, acting, classes, Situations.of(games), may_pass=not use.limits.compulsive)
    return pick(games, player, Ability.KILL, chosen)


def pick(games: Games, player: Player, power: Power, seats: Seats) -> Seats:
    has_reads = player.party.number == TOWN and power in SHOOTING
    return games.suspect(seats) if has_reads else games.rng.pick(seats)


def classes_for_use(games: Games, use: Use) -> list[Seats]:
    player, power = use.player, use.power
    if power is Ability.COMMUTE:
        return [games.alive & player.seat]
    classes = _classes_for(games, player, power)
    if power is Ability.PROTECT and Rule.SELF_PROTECT in games.seating.rules:
        classes.append(games.alive & player.seat)
    if games.cannot_repeat(use):
        return [seats & ~games.last_night[use] for seats in classes]
    if power is Ability.COMPARE:
        return [seats & ~(games.compared[use][0] | games.compared[use][1]) for seats in classes]
    return classes


def _classes_for(games: Games, player: Player, power: Power) -> list[Seats]:
    """The classes that are worth aiming this power at, for this player."""
    if not player.party.side.is_team:
        return _as_town(games, player, power)
    friends = [games.alive & player.friends & ~player.seat]
    if power in PROTECTING - BLOCKING:
        return friends
    if player.seat & player.party.seats:
        enemies = outsiders(games, player.party)
    else:  # An ally knows the team, but not what it has found out.
        roles, others = _known_roles(games, games.alive & ~player.party.seats & ~player.seat, games.claimed)
        enemies = [*roles, *Classes.of(others, games.known)]
    return enemies + friends if power in _FOR_FRIENDS else enemies


def outsiders(games: Games, team: Party) -> list[Seats]:
    """Everybody who is not on a team, in the classes that the team can tell apart."""
    roles, others = _known_roles(games, games.alive & ~team.seats, games.claimed | games.identified[team])
    classes = Classes.of(others, games.known)
    if team not in games.team_notes:
        return [*roles, *classes]
    notes, doubtful = games.team_notes[team], classes.cleared | classes.rest
    marked = others & ~classes.exposed & (notes[SUSPECTED] | notes[EXPOSED]) & ~notes[CONFIRMED]
    dismissed = doubtful & (notes[CONFIRMED] | notes[CLEARED]) & ~marked
    unmarked = [seats & ~(marked | dismissed) for seats in classes]
    return [*roles, *unmarked, marked, dismissed]


def _as_town(games: Games, player: Player, power: Power) -> list[Seats]:
    notes = games.notes_of(player)
    known = games.known if notes is None else games.known | notes
    if power in _FOR_FRIENDS:
        roles, others = _known_roles(games, games.alive & ~player.seat, games.claimed)
        confirmed, cleared, suspected, exposed, rest = Classes.of(others, known)
        if power in BLOCKING:
            return [*roles, confirmed, cleared, suspected, exposed, rest]
        return [*roles, confirmed, cleared, suspected | rest]
    _, cleared, suspected, exposed, rest = Classes.of(games.alive & ~player.friends, known)
    if power in CHECKING and notes is not None:  # A second look would show the same.
        return [seats & ~(notes[CLEARED] | notes[SUSPECTED]) for seats in (cleared, suspected, rest)]
    if power in SHOOTING | BLOCKING:
        return [cleared, suspected, rest, exposed]
    return [cleared, suspected, rest]


def _known_roles(games: Games, seats: Seats, known: Seats) -> tuple[list[Seats], Seats]:
    """Of these seats: each known holder of a role that still matters, and then everybody else."""
    claims = [claim.seats for claim in games.seating.claims if claim.still_matters]
    holders = seats & known & sum(claims)
    return [holders & claim for claim in claims], seats ^ holders
