"""One game, played by hand."""

import numpy as np

from gameodds.mafia import parse_setup
from gameodds.mafia.playout.actions import Action
from gameodds.mafia.playout.deaths import die, eliminate, is_undecided, winners
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.play import deal
from gameodds.mafia.playout.results import note_results
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.roles import Ability


class Scripted(Strategies):
    """Players who always take the first open option, or the last, and keep what they were shown."""

    def __init__(self, *, last=True):
        super().__init__()
        self.last, self.shown = last, []

    def choose(self, games, at, decision, options, public, private=None):
        is_open = np.array([np.broadcast_to(option, at.shape) for option in options])
        self.shown.append((decision, [at, is_open, public.rough[at], public.detailed[at], private]))
        return (len(options) - 1 - is_open[::-1].argmax(0) if self.last else is_open.argmax(0)).astype(np.uint8)


def dealt(text, count=1, seed=0, **how):
    return deal(Seating(parse_setup(text).setup), count, Rng(seed), **how)


class Table:
    """A player is called by the last word of his role. The second of a kind is `townie2`."""

    def __init__(self, text):
        self.games, self.players = dealt(text), {}
        for player in self.games.seating.players:
            word = player.role.name.split()[-1]
            name = next(name for name in (word, *(f"{word}{n}" for n in range(2, 40))) if name not in self.players)
            self.players[name] = player

    def seats(self, *names):
        return self.games.nobody() + sum(self.players[name].seat for name in names)

    def names(self, seats):
        return {name for name, player in self.players.items() if seats[0] & player.seat}

    @property
    def dead(self):
        return self.names(~self.games.alive)

    def night(self, orders):
        """`doctor cop` aims an ability, `witch cure cop` names it, and `goon kills cop` is a team's kill."""
        games = self.games
        games.night, games.is_night = games.night + 1, True
        games.last_night, games.tonight = games.tonight, {use: games.nobody() for use in games.tonight}
        night = Night(games, [self._action(*order.split()) for order in orders.split(", ") if order])
        note_results(night)
        die(games, Scripted(), night.dead)
        return self

    def vote(self, name):
        self.games.day, self.games.is_night = self.games.day + 1, False
        eliminate(self.games, Scripted(), self.seats(name))
        return self

    def notes(self, name):
        notes = self.games.notes_of(self.players[name])
        kinds = ("confirmed", "cleared", "suspected", "exposed")
        return {each: kind for kind, seats in zip(kinds, notes, strict=True) for each in self.names(seats)}

    @property
    def winners(self):
        """None while the game goes on."""
        games = self.games
        if is_undecided(games.seating, games.alive)[0]:
            return None
        won = winners(games.seating, games.alive, games.voted_out)[:, 0]
        return {party.side.value for party in games.seating.parties if won[party.number]}

    def _action(self, actor, *words):
        player, target = self.players[actor], self.seats(*words[-1].split("+"))
        if words[0] == "kills":
            return Action(Ability.KILL, player.party, self.seats(actor), target)
        ability = Ability[words[0].upper()] if len(words) > 1 else player.role.abilities[0]
        use = next(use for use in player.uses if use.power is ability)
        self.games.spend(use, target)
        return Action(ability, player.party, self.seats(actor), target, use)
