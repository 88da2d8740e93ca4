"""The learner alone, on games whose best play is known."""

import numpy as np
import pytest

from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.strategy import Strategy

GAMES = 4_000
FIRST_TRAINING = np.zeros(GAMES, np.uint8)


def choose(strategy, rng, rough, detailed, offered=0b11):
    keys = (np.full(GAMES, key << 16, np.uint32) for key in (rough, detailed))
    return strategy.choose(FIRST_TRAINING, *keys, np.full(GAMES, offered, np.int16), rng)


def test_each_situation_learns_its_own_best_option():
    rng, strategy = Rng(0), Strategy(2, 1, is_guess=False)
    for done in range(10):
        for detailed, best in (2, 0), (3, 1):
            made = choose(strategy, rng, 1, detailed)
            made.chosen[:200] = np.arange(200) % 2  # A few try each option.
            strategy.learn(made, made.chosen == best, 2.5 / (done + 4.5))
    assert [choose(strategy, rng, 1, detailed).chosen.mean() for detailed in (2, 3)] == pytest.approx([0, 1], abs=0.02)


def test_a_closed_option_is_never_taken():
    assert set(choose(Strategy(4, 1, is_guess=False), Rng(0), 1, 2, offered=0b1010).chosen) == {1, 3}


def test_a_rough_hash_may_happen_to_equal_a_detailed_one():
    rng, strategy = Rng(0), Strategy(2, 1, is_guess=False)
    for rough, detailed in [(1, 2), (2, 3), (3, 4)]:
        made = choose(strategy, rng, rough, detailed)
        strategy.learn(made, made.chosen, 0.3)
    assert choose(strategy, rng, 3, 4).chosen.mean() > 0.9
