"""Where the rules and the learning meet: the rules offer options, and the players take one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.games import Games
from gameodds.mafia.playout.seating import Party
from gameodds.mafia.playout.seats import Flags, Index, Numbers, dtype_for
from gameodds.mafia.playout.situations import Situations, mixed, situations
from gameodds.mafia.playout.strategy import Choices, Strategy


class Decision(NamedTuple):
    party: int  # Whose result it is judged by.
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
        party: Party,
        name: Hashable,
        options: Sequence[Flags | bool],
        private: Numbers | int = 0,
        seen: Situations | None = None,
    ) -> Numbers:
        """The number of the option taken in each game of `at`, where at least one is open.

        `private` is what the chooser knows beyond the public situation. `seen` saves working that out again.
        """
        offered = np.zeros(len(at), dtype_for(len(options)))
        for number, is_open in enumerate(options):
            offered |= is_open * offered.dtype.type(1 << number)
        has_choice = offered & offered - 1 != 0
        choosing = np.count_nonzero(has_choice)
        if choosing and choosing == len(at):
            return self._choose(games, at, Decision(party.number, name), len(options), offered, private, seen)
        chosen: Numbers = np.bitwise_count(offered - 1)
        if choosing:
            some = np.flatnonzero(has_choice)
            private = private if isinstance(private, int) else private[some]
            chosen[some] = self._choose(
                games, at[some], Decision(party.number, name), len(options), offered[some], private, seen
            )
        return chosen

    def _choose(
        self,
        games: Games,
        at: Index,
        decision: Decision,
        options: int,
        offered: Numbers,
        private: Numbers | int,
        seen: Situations | None,
    ) -> Numbers:
        if decision not in self.strategies:
            self.strategies[decision] = Strategy(options, self.trainings, games.is_night)
        rough, detailed = seen.at(at) if seen else situations(games, at)
        facts = private if isinstance(private, int) else private.astype(np.uint32)
        own = (offered.astype(np.uint32) * np.uint32(0x85EBCA6B) + facts) * np.uint32(0xC2B2AE35)
        choices = self.strategies[decision].choose(
            games.training[at], rough + own, detailed + own, offered, games.luck
        )
        if self.made is not None:
            self.made[decision].append(Made(games.day + games.night, games.number[at], choices))
        return choices.chosen
