"""Where the rules and the learning meet: the rules offer options, and a strategy takes one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from copy import deepcopy
from typing import NamedTuple, Self

import numpy as np

from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.seating import Party
from gameodds.mafia.playout.seats import Flags, Index, Numbers, dtype_for, size
from gameodds.mafia.playout.situations import Situations
from gameodds.mafia.playout.strategy import Choices, Strategy

_MULTIPLIERS = np.uint32(0x85EBCA6B), np.uint32(0xC2B2AE35)


class Decision(NamedTuple):
    """A kind of choice."""

    party: Party  # Whose result it is judged by.
    name: Hashable


class Made(NamedTuple):
    phase: int
    games: Index
    choices: Choices


class Practice:
    """A batch played in order to learn. Each game makes one choice at random, to see what comes of it.

    Only that choice and later ones are kept, since an earlier one would be blamed for it.
    """

    def __init__(self, waiting: Numbers) -> None:
        self.waiting = waiting  # How many choices each game has left before its random one.
        self.made: defaultdict[Decision, list[Made]] = defaultdict(list)

    def record(self, games: Games, at: Index, decision: Decision, choices: Choices) -> None:
        """Keep these choices, after changing those that are to be random."""
        numbers = games.number[at]
        waiting = self.waiting[numbers]
        self.waiting[numbers] = waiting - 1
        (trying,), (kept,) = (waiting == 0).nonzero(), (waiting <= 0).nonzero()
        choices.chosen[trying] = size(games.rng.pick(choices.offered[trying]) - 1)
        self.made[decision].append(Made(games.phase, numbers[kept], Choices(*(each[kept] for each in choices))))


class Strategies:
    """Everybody's strategies, in each of several independent trainings. Until they learn, they choose at random."""

    def __init__(self, trainings: int = 1) -> None:
        self.trainings = trainings
        self.by_decision: dict[Decision, Strategy] = {}
        self.practice: Practice | None = None
        self.rounds = 0  # Of training so far.
        self.choices_per_game = 8.0  # In the last of them.

    def reused(self, rounds_kept: int) -> Self:
        """A copy to train further. It counts as no more than `rounds_kept` rounds, so that it can still change."""
        reused = deepcopy(self)
        reused.rounds = min(self.rounds, rounds_kept)
        return reused

    def explore(self, share: float) -> None:
        """From now on, make this share of all choices at random."""
        for strategy in self.by_decision.values():
            strategy.explore(share)

    def choose(
        self,
        games: Games,
        at: Index,
        decision: Decision,
        options: Sequence[Flags | bool],
        public: Situations,
        private: Numbers | None = None,
    ) -> Numbers:
        """The number of the option taken in each game of `at`, of which at least one is open.

        `private` is what the chooser knows besides the public situation.
        """
        offered = np.zeros(len(at), dtype_for(len(options)))
        for number, is_open in enumerate(options):
            if is_open is not False:
                offered |= is_open * offered.dtype.type(1 << number)
        chosen: Numbers = size(offered - 1)  # Right wherever there is no choice.
        (choosing,) = (offered & offered - 1 != 0).nonzero()
        if not choosing.size:
            return chosen
        some = choosing if len(choosing) < len(at) else slice(None)
        at, offered = at[some], offered[some]

        own = offered.astype(np.uint32) * _MULTIPLIERS[0]
        if private is not None:
            own += private[some].astype(np.uint32) * _MULTIPLIERS[1]
        if decision not in self.by_decision:
            self.by_decision[decision] = Strategy(len(options), self.trainings, is_guess=games.is_night)
        rough, detailed = public.rough[at] + own, public.detailed[at] + own
        choices = self.by_decision[decision].choose(games.training[at], rough, detailed, offered, games.rng)
        if self.practice:
            self.practice.record(games, at, decision, choices)
        chosen[some] = choices.chosen
        return chosen
