"""What anybody can work out about a night from the role list and the deaths: who could have done what."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from gameodds.mafia.kinds import BLOCKING, VISITING
from gameodds.mafia.playout.actions import Action
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.seats import Flags, Seats, either, size
from gameodds.mafia.roles import Ability, Side, Trait


class Visit(NamedTuple):
    action: Action
    visitor: Seats
    visited: Seats


class Clues:
    def __init__(self, night: Night) -> None:
        self.night, self.games, self.seating = night, night.games, night.games.seating
        self.alive = night.games.alive  # Tonight's dead are still among them.
        self._serial_killers = sum(team.seats for team in self.seating.teams if team.side is Side.SERIAL_KILLER)

    def none_alive(self, seats: int) -> Flags:
        flags: Flags = self.alive & seats == 0
        return flags

    @cached_property
    def team_killed(self) -> Flags:
        """Whether somebody died, and only a kill by the one team left, on one of the dead, can explain it."""
        teams = sum((self.alive & team.seats != 0).astype(np.uint8) for team in self.seating.teams)
        other_causes = self.seating.holding(Ability.KILL) & ~self._serial_killers
        other_causes |= self.seating.holding(Ability.INTERCEPT, Trait.WEAK)
        flags: Flags = (self.night.dead != 0) & (teams == 1) & self.none_alive(other_causes)
        return flags

    @cached_property
    def lone_killers(self) -> Seats:
        """The last members of their teams, who had to carry out the kill themselves."""
        lone = self.games.nobody()
        for team in self.seating.teams if self.games.has_kills else []:
            members = self.alive & team.seats
            lone |= members * (size(members) == 1)
        limited = self._serial_killers & self.seating.holding(Ability.KILL) & ~self.seating.always_holding(Ability.KILL)
        return lone & ~limited

    @cached_property
    def could_stay_home(self) -> Seats:
        went_out = self.team_killed | self.none_alive(self.seating.holding(*BLOCKING))
        seats: Seats = self.alive & ~((self.lone_killers & ~self.seating.holding(Trait.UNSEEN)) * went_out)
        return seats

    def could_visit(self, the_dead: Flags) -> Seats:
        """Those who could have visited one of the dead, or else one of the living."""
        killers = (self.alive & self.seating.on_teams) * ((the_dead | ~self.team_killed) & self.games.has_kills)
        seats: Seats = self.alive & self.seating.holding(*VISITING) | killers
        return seats

    def could_use(self, ability: Ability) -> int:
        holders = self.seating.holding(ability)
        return holders | self.seating.on_teams if ability is Ability.KILL else holders

    def could_look(self, guilty: Flags) -> Seats:
        """Those who could have looked guilty, or else innocent."""
        seating, teams = self.seating, self.seating.on_teams
        always_innocent, always_guilty = map(seating.always_holding, (Trait.LOOKS_INNOCENT, Trait.LOOKS_GUILTY))
        if_guilty = self.alive & (teams & ~always_innocent | seating.holding(Trait.LOOKS_GUILTY))
        if_guilty |= self.alive * ~self.none_alive(seating.holding(Ability.FRAME))
        if_innocent = self.alive & (~teams | seating.holding(Trait.LOOKS_INNOCENT)) & ~always_guilty
        return either(guilty, if_guilty, if_innocent)

    # These two are not public. They are what a check or a watch is told a part of.

    @cached_property
    def looks_guilty(self) -> Seats:
        innocent, guilty = self.games.having(Trait.LOOKS_INNOCENT), self.games.having(Trait.LOOKS_GUILTY)
        seats: Seats = self.alive & (self.seating.on_teams & ~innocent | guilty | self.night.framed)
        return seats

    @cached_property
    def visits(self) -> list[Visit]:
        """Those that can be seen."""
        visits = []
        for action, visited in self.night.visited.items():
            if action.ability in VISITING:
                visitor = (action.actor & ~self.night.unseen) * (visited != 0)
                visits.append(Visit(action, visitor, visited * (visitor != 0)))
        return visits
