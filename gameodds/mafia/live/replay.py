"""Bring many dealt games to where a real one stands, so that hidden roles hold what they may have learnt by then.

Nights are played as the model plays them. After each event the games are drawn again, each as often as it agrees
with what was seen, and any that still disagrees is made to agree. This is a particle filter.
"""

import numpy as np

from gameodds.mafia.catalog import GOON, TOWNIE
from gameodds.mafia.live.events import AFTERMATH, DEATHS, NIGHTS, RESULTS, VOTES, Event, Kind
from gameodds.mafia.live.seats import ACCUSED, TRUSTED, candidates, marked, tellers, unmarked, untold_results
from gameodds.mafia.live.state import PublicState, can_lie
from gameodds.mafia.playout.deaths import bereaved, remove
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import CONFIRMED, Games
from gameodds.mafia.playout.play import resolve_night
from gameodds.mafia.playout.rng import DRAWS
from gameodds.mafia.playout.seats import Flags, Numbers, Seats, first_of, size
from gameodds.mafia.playout.vote import Voting
from gameodds.mafia.roles import Side

# What a game weighs for each way in which it disagrees. It isn't 0, since real players do what the model never would.
_DISAGREEING = 0.002


class Replay:
    """`games` holds an equal run of games for each training of the strategies, and keeps those runs apart."""

    def __init__(self, games: Games, strategies: Strategies) -> None:
        self.games, self.seating, self.strategies = games, games.seating, strategies

    def play(self, before: PublicState, event: Event, after: PublicState) -> None:
        if before.has_just_died and event.kind not in AFTERMATH:
            self._nobody_followed()
        if event.kind in (*VOTES, *NIGHTS):
            self._results_are_over()
        if event.kind in VOTES and not before.disputed:
            self._keep(self._who_would_speak() != 0)
        elif event.kind is Kind.CLAIMED:  # He may also claim because he is about to be voted out.
            would_speak = self._who_would_speak() & self.seating.seats_of(event.role) != 0
            self._draw(np.where(would_speak, 1, 1 / len(before.living)))

        if event.kind in NIGHTS:
            self._night(before, event)
        elif event.kind in DEATHS:
            self._death(before, event)
        self._agree_on_claims(after)
        self._agree_on_results(after, event)
        if after.spent != before.spent:
            self._agree_on_shots(after)
        self.games.is_night |= event.kind in VOTES and not after.votes_today

    def set_time(self, state: PublicState) -> None:
        games = self.games
        if games.is_night and not state.is_night:  # A night without kills isn't an event, but roles act in it.
            games.day = state.day - 1
            resolve_night(games, self.strategies)
        games.set_time(state.day, is_night=state.is_night)
        games.stalled[:] = state.skipped

    def _night(self, state: PublicState, event: Event) -> None:
        games = self.games
        dead = resolve_night(games, self.strategies)
        with_lovers = dead | bereaved(games, dead)
        victims, disagreements = games.nobody(), np.zeros(len(games), np.uint8)
        for player in event.players:
            fitting = candidates(games, state, player) & ~victims
            disagreements += fitting & with_lovers == 0
            living = games.alive & self.seating.seats_of(player.role) & ~victims
            victims |= games.rng.pick(first_of(fitting & with_lovers, fitting, living))
        remove(games, victims)
        games.is_night = False
        self._keep(disagreements + size(dead & ~victims))

    def _death(self, state: PublicState, event: Event) -> None:
        games, [player] = self.games, event.players
        fitting = candidates(games, state, player)
        if event.kind is Kind.DIED:
            fitting &= bereaved(games, ~games.alive)
        victim = games.rng.pick(first_of(fitting, games.alive & self.seating.seats_of(player.role)))
        if event.kind is Kind.VOTED_OUT:
            games.voted_out |= victim
        remove(games, victim)
        self._draw(np.maximum(size(fitting), _DISAGREEING))

    def _nobody_followed(self) -> None:
        """No lover died with the last dead, so each couple are both alive or both dead."""
        if self.games.couples or self.seating.couples:
            self._keep(bereaved(self.games, ~self.games.alive) != 0)
        for couple in self.games.couples.values():
            couple *= couple & ~self.games.alive == 0

    def _results_are_over(self) -> None:
        """Results that nobody entered were never given."""
        games = self.games
        for claim in self.seating.claims:
            notes = games.notes[claim.number]
            notes ^= (notes & ~games.known) * (tellers(games) & claim.seats != 0)

    def _who_would_speak(self) -> Seats:
        """The hidden roles that would claim before the vote, by their own choice or because a liar did."""
        trial = self.games.copy(self.games.rng)
        trial.day += 1
        Voting(trial, self.strategies, np.ones(len(trial), bool)).hear_results()
        return trial.claimed & ~self.games.claimed

    def _agree_on_claims(self, state: PublicState) -> None:
        games = self.games
        if state.disputed and state.disputed not in state.claimed:
            games.claimed &= ~self.seating.seats_of(state.disputed)
            games.known[CONFIRMED] &= ~self.seating.seats_of(state.disputed)
        for role in dict.fromkeys(state.claimed):
            holders = games.alive & self.seating.seats_of(role)
            twins = games.alive & self.seating.same_role(role) & ~self.seating.town
            for _ in range(state.claimed.count(role) - int(size(holders & games.claimed).min())):
                is_short = size(holders & games.claimed) < state.claimed.count(role)
                games.claimed |= games.rng.pick((holders & ~games.claimed) * is_short)
            games.known[CONFIRMED] |= (holders & games.claimed) * (twins == 0)

    def _agree_on_results(self, state: PublicState, event: Event) -> None:
        suspects, guilty = self.seating.where(state.may_be_caught), self.seating.where(can_lie)
        if event.kind is Kind.CAUGHT and event.role != GOON:
            suspects = guilty = self.seating.seats_of(event.role)
        elif event.kind is Kind.CAUGHT and state.count(Side.MAFIA):
            guilty = self.seating.mafia.seats
        innocent_looking = self.seating.where(state.may_be_cleared)
        self._mark(state.cleared, TRUSTED, innocent_looking, self.seating.seats_of(TOWNIE), event)
        self._mark(state.caught, ACCUSED, suspects, guilty, event)

    def _mark(self, count: int, classes: tuple[int, int], possible: int, usual: int, event: Event) -> None:
        """Make `count` players cleared, or caught: by somebody's result if there is one, and else for certain."""
        certain, doubtful = classes
        for _ in range(count - int(size(marked(self.games, classes)).min())):
            games = self.games
            untold = untold_results(games)
            free = unmarked(games) * (size(marked(games, classes)) < count)
            named = free & possible & (untold[certain] | untold[doubtful])
            seat = games.rng.pick(first_of(named, free & usual, free & possible))
            games.known[doubtful] |= seat & untold[doubtful]
            games.known[certain] |= seat & (untold[certain] | ~untold[doubtful])
            if event.kind in RESULTS:
                self._keep(named == 0)

    def _agree_on_shots(self, state: PublicState) -> None:
        games, (role, power) = self.games, state.spent[-1]
        spent, disagreements = state.spent.count((role, power)), np.zeros(len(games), np.uint8)
        for use, shots in games.shots.items():
            if (use.player.role, use.power) == (role, power) and use.limits.shots:
                most_left = max(0, use.limits.shots - spent)
                spent = max(0, spent - use.limits.shots)
                disagreements += shots > most_left
                np.minimum(shots, most_left, out=shots)
        self._keep(disagreements)

    def _keep(self, disagreements: Numbers | Flags) -> None:
        self._draw(_DISAGREEING**disagreements)

    def _draw(self, weights: Numbers) -> None:
        """Draw the games again at even steps along their weights, which keeps more of them than drawing at random."""
        runs = weights.reshape(self.strategies.trainings, -1).cumsum(1, dtype=float)
        count = runs.shape[1]
        steps = (np.arange(count) + (self.games.rng.draws(1) + 0.5) / DRAWS) / count
        at = [number * count + run.searchsorted(steps * run[-1]) for number, run in enumerate(runs)]
        self.games = self.games.select(np.concatenate(at))
