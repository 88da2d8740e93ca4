"""What players learn from a night.

Every result is weighed the same way. The role list is open, so its finder knows who else could have given it.
If all of them are on a team, or none is, the result is certain. Otherwise it only suspects or clears.
"""

from functools import cached_property

import numpy as np

from gameodds.mafia.playout.actions import Action
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED
from gameodds.mafia.playout.kinds import BLOCKING, CHECKING, PROTECTING, SHOOTING, VISITING
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.seating import Use
from gameodds.mafia.playout.seats import Flags, Seats, either, size
from gameodds.mafia.roles import Ability, Trait

_ARMED = (*SHOOTING, *(CHECKING - {Ability.CHECK_PLAIN_TOWNIE}))
_STOPPING = (*PROTECTING, Ability.BLOCK, Ability.SHIELD, Ability.COMMUTE, Ability.CURE, Trait.BULLETPROOF)


def note_results(night: Night) -> None:
    dawn = Dawn(night)
    for action, target in night.reached.items():
        if action.use and night.games.notes_of(action.use.player) is not None:
            Finder(dawn, action, action.use, target).take_note()


class Dawn:
    """What anybody can work out about the night from the role list and the deaths."""

    def __init__(self, night: Night) -> None:
        self.night, self.games, self.seating = night, night.games, night.games.seating
        self.alive = night.alive_at_dusk
        self.has_kills = self.seating.has_kills(self.games.night)

    def none_alive(self, seats: int) -> Flags:
        flags: Flags = self.alive & seats == 0
        return flags

    @cached_property
    def team_killed(self) -> Flags:
        """Whether somebody died, and only the one team's kill on that very player can explain it."""
        teams = sum((self.alive & team.seats != 0).astype(np.uint8) for team in self.seating.teams)
        own_kills = sum({use.player.seat for use in self.seating.uses_of(Ability.KILL)}) & ~self._serial_killers
        other_causes = own_kills | self.seating.holding(Ability.INTERCEPT, Trait.WEAK)
        flags: Flags = (self.night.dead != 0) & (teams == 1) & self.none_alive(other_causes)
        return flags

    @cached_property
    def lone_killers(self) -> Seats:
        """The last members of their teams, who had to carry out the kill themselves."""
        lone = self.games.nobody()
        for team in self.seating.teams if self.has_kills else []:
            members = self.alive & team.seats
            lone |= members * (size(members) == 1)
        limited = self._serial_killers & self.seating.holding(Ability.KILL) & ~self.seating.always_holding(Ability.KILL)
        return lone & ~limited

    @cached_property
    def could_stay_home(self) -> Seats:
        went_out = self.team_killed | self.none_alive(self.seating.holding(*BLOCKING))
        return self.alive & ~((self.lone_killers & ~self.seating.holding(Trait.UNSEEN)) * went_out)

    def could_visit(self, the_dead: Flags) -> Seats:
        killers = (self.alive & self.seating.on_teams) * ((the_dead | ~self.team_killed) & self.has_kills)
        return self.alive & self.seating.holding(*VISITING) | killers

    def could_use(self, ability: Ability) -> int:
        return self.seating.holding(ability) | self.seating.on_teams * (ability is Ability.KILL)

    @cached_property
    def looks_guilty(self) -> Seats:
        games = self.games
        innocent, guilty = games.having(Trait.LOOKS_INNOCENT), games.having(Trait.LOOKS_GUILTY)
        return self.alive & (self.seating.on_teams & ~innocent | guilty | self.night.framed)

    def could_look(self, guilty: Flags) -> Seats:
        seating, teams = self.seating, self.seating.on_teams
        sure_innocent, sure_guilty = map(seating.always_holding, (Trait.LOOKS_INNOCENT, Trait.LOOKS_GUILTY))
        if_guilty = self.alive & (teams & ~sure_innocent | seating.holding(Trait.LOOKS_GUILTY))
        if_guilty |= self.alive * ~self.none_alive(seating.holding(Ability.FRAME))
        if_innocent = self.alive & (~teams | seating.holding(Trait.LOOKS_INNOCENT)) & ~sure_guilty
        return either(guilty, if_guilty, if_innocent)

    @cached_property
    def seen(self) -> list[tuple[Action, Seats, Seats]]:
        """Each visit that can be seen: its action, the visitor and the visited."""
        visits = []
        for action, visited in self.night.visited.items():
            if action.ability in VISITING:
                visitor = (action.actor & ~self.night.unseen) * (visited != 0)
                visits.append((action, visitor, visited * (visitor != 0)))
        return visits

    @property
    def _serial_killers(self) -> int:
        return self.seating.where(lambda role: role.side == "serial killer")


class Finder:
    """One player, whose ability has reached `target`."""

    def __init__(self, dawn: Dawn, action: Action, use: Use, target: Seats) -> None:
        self.dawn, self.games, self.seating = dawn, dawn.games, dawn.seating
        self.action, self.use, self.player, self.target = action, use, use.player, target
        # Town looks for the teams. A team looks for anybody who is more than a plain townie.
        is_town = self.player.claim is not None
        self.wanted = (
            self.seating.on_teams if is_town else self.seating.everybody & ~(self.seating.plain & self.seating.town)
        )

    def take_note(self) -> None:
        ability = self.action.ability
        if ability is Ability.CHECK_SIDE:
            self._check_side()
        elif ability is Ability.COMPARE:
            self._compare()
        elif ability in CHECKING:
            self._check_card(ability)
        elif ability in BLOCKING and self.player.claim and self.dawn.has_kills:
            self._block()
        elif ability in _READERS:
            _READERS[ability](self)
        if self.player.seat & self.seating.always_holding(Trait.WEAK) and ability is not Ability.COMMUTE:
            self._note(self.target & ~self.seating.on_teams, self.dawn.alive & ~self.seating.on_teams)

    def _note(self, seats: Seats, alike: Seats, suspicious: Flags | bool | None = None) -> None:
        """Note a result for `seats` that any of `alike` could have given. Unless told, the odds say which way it points."""
        notes = self.games.notes_of(self.player)
        assert notes is not None
        unknown = self.dawn.alive & ~self.player.friends & ~self.games.claimed
        seats, alike = seats & unknown, alike & unknown
        wanted = alike & self.wanted
        notes[CONFIRMED] |= seats * (wanted == 0)
        notes[EXPOSED] |= seats * (wanted == alike)
        unsure = seats * ((wanted != 0) & (wanted != alike))
        if not unsure.any():
            return
        if suspicious is None:
            unsure *= alike != unknown  # A result that everybody gives says nothing.
            suspicious = size(wanted) * size(unknown).astype(np.uint16) > size(unknown & self.wanted) * size(
                alike
            ).astype(np.uint16)
        notes[SUSPECTED] |= unsure * suspicious
        notes[CLEARED] |= unsure * ~np.asarray(suspicious)

    def _check_side(self) -> None:
        guilty = self.target & self.dawn.looks_guilty != 0
        for trait in Trait.LOOKS_GUILTY, Trait.LOOKS_INNOCENT:
            self.games.spend_trait(trait, self.target)
        # As in the exact solver, a check on a role that can clear itself is wasted.
        claimable = sum(claim.seats for claim in self.seating.claims if not claim.twins) if self.player.claim else 0
        self._note(self.target * guilty | self.target & ~claimable, self.dawn.could_look(guilty))

    def _compare(self) -> None:
        """He sorts players into two groups. A death, a public townie or their sizes tell him which is which."""
        games, dawn, groups = self.games, self.dawn, self.games.compared[self.use]
        groups[0] |= self.target & ~dawn.looks_guilty
        groups[1] |= self.target & dawn.looks_guilty
        is_shown = (groups[0] | groups[1]) & (~dawn.alive | dawn.night.dead | games.claimed) != 0
        guilty = np.ones(len(games), bool)
        is_solved = is_shown | (size(groups[0]) > size(dawn.could_look(guilty)))
        self._note(groups[0] * is_solved, dawn.could_look(~guilty))
        self._note(groups[1] * is_solved, dawn.could_look(guilty) | groups[1])

    def _check_card(self, ability: Ability) -> None:
        seating = self.seating
        if ability is Ability.CHECK_ROLE:
            groups = list({seating.same_role(role) for role in seating.roles.values()})
            if self.player.party in self.games.identified:
                self.games.identified[self.player.party] |= self.target
        else:
            yes = {
                Ability.CHECK_PLAIN: seating.plain,
                Ability.CHECK_PLAIN_TOWNIE: seating.plain & seating.town,
                Ability.CHECK_GUN: seating.mafia.seats & ~seating.holding(Ability.PROTECT)
                | seating.town & seating.holding(*_ARMED),
            }[ability]
            groups = [yes, seating.everybody - yes]
        alike = self.games.nobody()
        for group in groups:
            alike |= (self.dawn.alive & group) * (self.target & group != 0)
        self._note(self.target, alike)

    def _block(self) -> None:
        """A night without a death points at whoever was blocked. A death clears him of that kill."""
        dawn, seating = self.dawn, self.seating
        is_quiet = dawn.night.dead == 0
        only_cause = dawn.none_alive(seating.holding(*_STOPPING) & ~self.player.seat) & (
            self.action.ability is Ability.BLOCK
        )
        only_cause &= dawn.lone_killers | dawn.alive & seating.mafia.seats != 0
        if_quiet = either(only_cause, dawn.alive & seating.on_teams, dawn.alive)
        stoppable = dawn.lone_killers & ~seating.holding(Trait.UNSTOPPABLE)
        self._note(self.target, either(is_quiet, if_quiet, dawn.alive & ~(stoppable * dawn.team_killed)), is_quiet)

    def _track(self) -> None:
        visited = self.games.nobody()
        for _, visitor, target in self.dawn.seen:
            visited |= target * (visitor & self.target != 0)
        self._stayed_home(visited == 0)
        self._visited(self.target * (visited != 0), visited & self.dawn.night.dead != 0)

    def _follow(self) -> None:
        alike, acted = self.dawn.alive.copy(), np.zeros(len(self.games), bool)
        for action, visitor, _ in self.dawn.seen:
            did = visitor & self.target != 0
            alike, acted = either(did, alike & self.dawn.could_use(action.ability), alike), acted | did
        self._stayed_home(~acted)
        self._note(self.target * acted, alike)

    def _detect_motion(self) -> None:
        moving = self.games.nobody()
        for action, visitor, target in self.dawn.seen:
            if action is not self.action:
                moving |= visitor | target
        self._stayed_home(self.target & moving == 0)

    def _watch(self) -> None:
        visitors = self.games.nobody()
        for _, visitor, target in self.dawn.seen:
            visitors |= visitor * (target & self.target != 0)
        visitors &= ~self.player.seat
        was_killed = self.target & self.dawn.night.killed != 0
        is_killer = was_killed & (size(visitors) == 1) & self.dawn.none_alive(self.seating.holding(Trait.UNSEEN))
        is_killer &= self.player.seat & self.seating.on_teams == 0
        self._note(visitors * is_killer, self.dawn.alive & self.dawn.could_use(Ability.KILL))
        self._visited(visitors * ~is_killer, self.target & self.dawn.night.dead != 0)

    def _watch_abilities(self) -> None:
        """An attack that only one team could have made shows that its target isn't on that team."""
        for action, _, target in self.dawn.seen:
            if action.party.side.is_team and action.ability in (Ability.KILL, Ability.BLOCK, Ability.FRAME, *CHECKING):
                only_theirs = self.dawn.none_alive(self.dawn.could_use(action.ability) & ~action.party.seats)
                self._note((target & self.target) * only_theirs, self.dawn.alive & ~action.party.seats, False)

    def _cure(self) -> None:
        teams = self.seating.teams
        self._note(self.target, self.dawn.alive & ~(teams[0].seats if len(teams) == 1 else 0), False)

    def _stayed_home(self, stayed: Flags) -> None:
        self._note(self.target * stayed, self.dawn.could_stay_home, False)

    def _visited(self, seats: Seats, the_dead: Flags) -> None:
        alike = self.dawn.could_visit(the_dead)
        self._note(seats * the_dead, alike, True)
        self._note(seats * ~the_dead, alike)


_READERS = {
    Ability.TRACK: Finder._track,
    Ability.FOLLOW: Finder._follow,
    Ability.DETECT_MOTION: Finder._detect_motion,
    Ability.WATCH: Finder._watch,
    Ability.WATCH_ABILITIES: Finder._watch_abilities,
    Ability.CURE: Finder._cure,
}
