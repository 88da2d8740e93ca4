"""How a night's actions work out: shields, a team's blocks, other blocks, frames, protections, and then kills."""

from collections.abc import Collection

from gameodds.mafia.kinds import BLOCKING
from gameodds.mafia.playout.actions import Action
from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.seats import Seats
from gameodds.mafia.roles import Ability, Trait


class Night:
    """Resolves the actions, and keeps what happened. Within a step, all act at once."""

    def __init__(self, games: Games, actions: list[Action]) -> None:
        self.games, self.actions = games, actions
        self.blocked, self.shielded, self.killed, self.dead = (games.nobody() for _ in range(4))
        self._ascetic, self._unstoppable = games.having(Trait.ASCETIC), games.having(Trait.UNSTOPPABLE)
        self.unseen = games.having(Trait.UNSEEN)
        self.visited: dict[Action, Seats] = {}  # Whom it was aimed at, unless its actor was blocked.
        self.reached: dict[Action, Seats] = {}  # Whom it worked on.

        self.shielded = self._step(self._of(Ability.SHIELD, Ability.COMMUTE))
        self.blocked = self._step([action for action in self._of(Ability.BLOCK) if action.party.side.is_team])
        self.blocked = self.blocked | self._step(
            [action for action in self._of(*BLOCKING) if action not in self.reached]
        )
        self.framed = self._step(self._of(Ability.FRAME))
        self._step([action for action in actions if action not in self.reached])
        self._resolve_kills()
        self._resolve_the_rest()

    def _of(self, *abilities: Ability) -> list[Action]:
        return [action for action in self.actions if action.ability in abilities]

    def _step(self, actions: Collection[Action]) -> Seats:
        """Work out whom each action reaches, and return them all."""
        reached = self.games.nobody()
        for action in actions:
            if action.ability is Ability.KILL:
                forced = action.actor & self._unstoppable != 0
                visited = action.target * (forced | (action.actor & self.blocked == 0))
                out_of_reach = self.shielded * ~forced
            else:
                visited = action.target * (action.actor & self.blocked == 0)
                out_of_reach = self.shielded | self._ascetic & ~action.actor
                self.games.spend_trait(Trait.ASCETIC, visited & self._ascetic & ~action.actor)
            self.visited[action], self.reached[action] = visited, visited & ~out_of_reach
            reached |= self.reached[action]
        return reached

    def _resolve_kills(self) -> None:
        games = self.games
        macho = games.having(Trait.MACHO)
        # Each of these stops one kill, and the first that can is the one used up.
        guards = [*self._of(Ability.PROTECT, Ability.JAIL), *self._of(Ability.INTERCEPT), *self._of(Ability.CURE)]
        guarded = {guard: self.reached[guard] & ~macho for guard in guards}
        for kill in self._of(Ability.KILL):
            forced = self.reached[kill] * (kill.actor & self._unstoppable != 0)
            games.spend_trait(Trait.UNSTOPPABLE, kill.actor * (forced != 0))
            victim = self.reached[kill] ^ forced
            for guard in guards:
                saved = victim & guarded[guard]
                guarded[guard] ^= saved
                victim ^= saved
                if guard.ability is Ability.INTERCEPT:
                    self.dead |= self._unless_bulletproof(guard.actor * (saved != 0))
            self.killed |= self._unless_bulletproof(victim) | forced
        self.dead |= self.killed

    def _unless_bulletproof(self, victim: Seats) -> Seats:
        if not self.games.seating.uses_of(Trait.BULLETPROOF):
            return victim
        survivor = victim & self.games.having(Trait.BULLETPROOF)
        self.games.spend_trait(Trait.BULLETPROOF, survivor)
        return victim ^ survivor

    def _resolve_the_rest(self) -> None:
        games, seating = self.games, self.games.seating
        weak, visitors = games.having(Trait.WEAK), games.nobody()
        for action, reached in self.reached.items():
            if action.ability is Ability.BIND and action.use:
                games.couples[action.use] |= reached
            if action.ability is Ability.CONFIRM and action.use and action.use.player.claim:
                games.vouchers[action.use.player.claim.number] |= reached & seating.town
                for team in seating.teams:
                    games.identified[team] |= action.actor * (reached & team.seats != 0)
            if seating.uses_of(Trait.WEAK):
                self.dead |= (action.actor & weak) * (reached & seating.on_teams & ~action.actor != 0)
            if seating.uses_of(Trait.UNSEEN):
                visitors |= action.actor * (self.visited[action] != 0)
        games.spend_trait(Trait.UNSEEN, visitors & self.unseen)
