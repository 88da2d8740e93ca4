"""What each ability tells its user."""

from collections.abc import Callable

import numpy as np

from gameodds.mafia.kinds import CHECKING, SHOOTING, STOPPING_KILLS
from gameodds.mafia.playout.clues import Clues
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.notes import Finder
from gameodds.mafia.playout.seats import Flags, Seats, either, size
from gameodds.mafia.roles import Ability, Trait

_ARMED = (*SHOOTING, *(CHECKING - {Ability.CHECK_PLAIN_TOWNIE}))
_HOSTILE = (*CHECKING, Ability.KILL, Ability.BLOCK, Ability.FRAME)


def note_results(night: Night) -> None:
    """A player whose ability fails is told so, and learns nothing else."""
    clues, seating = Clues(night), night.games.seating
    for action, target in night.reached.items():
        if not action.use or (notes := night.games.notes_of(action.use.player)) is None:
            continue
        is_weak = action.use.player.seat & seating.always_holding(Trait.WEAK)
        if action.ability in _RESULTS:
            _RESULTS[action.ability](Finder(clues, action.use, target, notes))
        if is_weak:  # If he lives to tell, his target wasn't on a team.
            Finder(clues, action.use, target, notes).note(target & ~seating.on_teams, clues.alive & ~seating.on_teams)


def _check_side(finder: Finder) -> None:
    clues, target = finder.clues, finder.target
    guilty = target & clues.looks_guilty != 0
    for trait in Trait.LOOKS_GUILTY, Trait.LOOKS_INNOCENT:
        clues.games.spend_trait(trait, target)
    # As in the exact solver, a check on a role that can clear itself is wasted.
    wasted = sum(claim.seats for claim in clues.seating.claims if not claim.twins) if finder.player.claim else 0
    alike = clues.could_look(guilty)
    finder.note(target * guilty, alike, suspicious=True)
    finder.note((target & ~wasted) * ~guilty, alike)


def _compare(finder: Finder) -> None:
    """He sorts players into two groups. A death, a claim or their sizes tell him which is which."""
    clues = finder.clues
    innocent, guilty = clues.games.compared[finder.use]
    innocent |= finder.target & ~clues.looks_guilty
    guilty |= finder.target & clues.looks_guilty
    everywhere = np.ones(len(clues.games), bool)
    is_shown = (innocent | guilty) & (~clues.alive | clues.night.dead | clues.games.claimed) != 0
    is_solved = is_shown | (size(innocent) > size(clues.could_look(everywhere)))
    finder.note(innocent * is_solved, clues.could_look(~everywhere) | innocent)
    finder.note(guilty * is_solved, clues.could_look(everywhere) | guilty, suspicious=True)


def _check_role(finder: Finder) -> None:
    seating, identified = finder.clues.seating, finder.clues.games.identified
    if finder.player.party in identified:
        identified[finder.player.party] |= finder.target
    alike = np.zeros_like(finder.target)
    for group in seating.by_role:
        alike |= (finder.clues.alive & group) * (finder.target & group != 0)
    finder.note(finder.target, alike)


def _check_gun(finder: Finder) -> None:
    seating = finder.clues.seating
    armed_mafia = seating.mafia.seats & ~seating.holding(Ability.PROTECT)
    _ask_whether_among(finder, armed_mafia | seating.town & seating.holding(*_ARMED))


def _ask_whether_among(finder: Finder, seats: int) -> None:
    alive = finder.clues.alive
    finder.note(finder.target, either(finder.target & seats != 0, alive & seats, alive & ~seats))


def _block(finder: Finder) -> None:
    """A night without a death points at whoever was blocked. A death clears him of that kill."""
    clues, seating = finder.clues, finder.clues.seating
    if not (finder.player.claim and clues.games.has_kills):
        return
    is_quiet = clues.night.dead == 0
    stoppers = seating.holding(*STOPPING_KILLS, Ability.INTERCEPT, Trait.BULLETPROOF)
    only_cause = clues.none_alive(stoppers & ~finder.player.seat)
    only_cause &= (finder.use.power is Ability.BLOCK) & (clues.lone_killers | clues.alive & seating.mafia.seats != 0)
    if_quiet = either(only_cause, clues.alive & seating.on_teams, clues.alive)
    killer = (clues.lone_killers & ~seating.holding(Trait.UNSTOPPABLE)) * clues.team_killed
    finder.note(finder.target, either(is_quiet, if_quiet, clues.alive & ~killer), is_quiet)


def _track(finder: Finder) -> None:
    visited = np.zeros_like(finder.target)
    for visit in finder.clues.visits:
        visited |= visit.visited * (visit.visitor & finder.target != 0)
    _stayed_home(finder, visited == 0)
    _went_out(finder, finder.target * (visited != 0), visited & finder.clues.night.dead != 0)


def _follow(finder: Finder) -> None:
    clues = finder.clues
    alike, went_out = clues.alive, np.zeros(len(clues.games), bool)
    for visit in clues.visits:
        did = visit.visitor & finder.target != 0
        alike, went_out = either(did, alike & clues.could_use(visit.action.ability), alike), went_out | did
    _stayed_home(finder, ~went_out)
    finder.note(finder.target * went_out, alike)


def _detect_motion(finder: Finder) -> None:
    moving = np.zeros_like(finder.target)
    for visit in finder.clues.visits:
        if visit.action.use is not finder.use:
            moving |= visit.visitor | visit.visited
    _stayed_home(finder, finder.target & moving == 0)


def _watch(finder: Finder) -> None:
    clues, visitors = finder.clues, np.zeros_like(finder.target)
    for visit in clues.visits:
        visitors |= visit.visitor * (visit.visited & finder.target != 0)
    visitors &= ~finder.player.seat
    is_killer = (finder.target & clues.night.killed != 0) & (size(visitors) == 1)
    is_killer &= clues.none_alive(clues.seating.holding(Trait.UNSEEN))
    finder.note(visitors * is_killer, clues.alive & clues.could_use(Ability.KILL), suspicious=True)
    _went_out(finder, visitors * ~is_killer, finder.target & clues.night.dead != 0)


def _watch_abilities(finder: Finder) -> None:
    """An attack that only one team could have made shows that its target isn't on that team."""
    clues = finder.clues
    for action, _, visited in clues.visits:
        if action.party.side.is_team and action.ability in _HOSTILE:
            only_theirs = clues.none_alive(clues.could_use(action.ability) & ~action.party.seats)
            finder.note((visited & finder.target) * only_theirs, clues.alive & ~action.party.seats, suspicious=False)


def _cure(finder: Finder) -> None:
    """With one team, its victim can't be on it."""
    teams = finder.clues.seating.teams
    finder.note(finder.target, finder.clues.alive & ~(teams[0].seats if len(teams) == 1 else 0), suspicious=False)


def _stayed_home(finder: Finder, stayed: Flags) -> None:
    finder.note(finder.target * stayed, finder.clues.could_stay_home, suspicious=False)


def _went_out(finder: Finder, seats: Seats, to_the_dead: Flags) -> None:
    alike = finder.clues.could_visit(to_the_dead)
    finder.note(seats * to_the_dead, alike, suspicious=True)
    finder.note(seats * ~to_the_dead, alike)


_RESULTS: dict[Ability, Callable[[Finder], None]] = {
    Ability.CHECK_SIDE: _check_side,
    Ability.COMPARE: _compare,
    Ability.CHECK_ROLE: _check_role,
    Ability.CHECK_PLAIN_TOWNIE: lambda finder: _ask_whether_among(finder, finder.clues.seating.plain_townies),
    Ability.CHECK_PLAIN: lambda finder: _ask_whether_among(finder, finder.clues.seating.plain),
    Ability.CHECK_GUN: _check_gun,
    Ability.TRACK: _track,
    Ability.FOLLOW: _follow,
    Ability.DETECT_MOTION: _detect_motion,
    Ability.WATCH: _watch,
    Ability.WATCH_ABILITIES: _watch_abilities,
    Ability.BLOCK: _block,
    Ability.JAIL: _block,
    Ability.CURE: _cure,
}
