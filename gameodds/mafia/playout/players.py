"""Where the rules and the learning meet: the rules offer options, and the players take one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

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


class Players:
    """Everybody's strategies, in each of several independent trainings. Until they learn, they choose at random."""

    def __init__(self, trainings: int = 1) -> None:
        self.trainings = trainings
        self.strategies: dict[Decision, Strategy] = {}
        self.made: defaultdict[Decision, list[Made]] | None = None  # Kept only while they are learning.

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
        if decision not in self.strategies:
            self.strategies[decision] = Strategy(len(options), self.trainings, is_guess=games.is_night)
        rough, detailed = public.rough[at] + own, public.detailed[at] + own
        choices = self.strategies[decision].choose(games.training[at], rough, detailed, offered, games.luck)
        if self.made is not None:
            self.made[decision].append(Made(games.phase, games.number[at], choices))
        chosen[some] = choices.chosen
        return chosen
