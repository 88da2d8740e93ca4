"""The learner alone, on games whose best play is known."""

import numpy as np
import pytest

from gameodds.mafia.playout.seats import Luck
from gameodds.mafia.playout.strategy import Strategy

GAMES = 4_000
FIRST_TRAINING = np.zeros(GAMES, np.uint8)


def choose(strategy, luck, rough, detailed, offered=0b11):
    keys = (np.full(GAMES, key << 16, np.uint32) for key in (rough, detailed))
    return strategy.choose(FIRST_TRAINING, *keys, np.full(GAMES, offered, np.int16), luck)


def test_two_guessers_learn_to_mix():
    """The guard wins 1 by matching the first target, and 1/2 by matching the second. Both should mix 1:2."""
    luck, (guard, killer) = Luck(0), (Strategy(2, 1, is_guess=True) for _ in range(2))
    for done in range(100):
        guarded, hit = choose(guard, luck, 1, 2), choose(killer, luck, 1, 2)
        saved = (guarded.chosen == hit.chosen) / (1 + hit.chosen)
        guard.learn(guarded, saved, 2.5 / (done + 4.5))
        killer.learn(hit, 1 - saved, 2.5 / (done + 4.5))
    assert [guarded.chosen.mean(), hit.chosen.mean()] == pytest.approx([2 / 3, 2 / 3], abs=0.06)


def test_a_closed_option_is_never_taken():
    assert set(choose(Strategy(4, 1, is_guess=False), Luck(0), 1, 2, offered=0b1010).chosen) == {1, 3}


def test_a_rough_hash_may_happen_to_equal_a_detailed_one():
    luck, strategy = Luck(0), Strategy(2, 1, is_guess=False)
    for rough, detailed in [(1, 2), (2, 3), (3, 4)]:
        made = choose(strategy, luck, rough, detailed)
        strategy.learn(made, made.chosen, 0.3)
    assert choose(strategy, luck, 3, 4).chosen.mean() > 0.9
