"""Ranges, bands, sets and mixed pools, against published figures and icepool."""

from fractions import Fraction
from math import perm

import icepool
import pytest

from gameodds import Chances
from gameodds.dice import Band, distribution, parse, probability
from tests.library.dice.enumeration import chances

SIDES = [4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 20, 20]
TWELVE = "{" + ",".join(f"d{sides}" for sides in SIDES) + "}"


def twelve():
    return icepool.Pool([icepool.d(sides) for sides in SIDES])


@pytest.mark.parametrize(
    ("text", "ways"),
    [("2d6+1 = 7-9", 16), ("2d6 = 7 or 11", 8), ("2d6 = 2-5, 4-6", 15), ("2d6 != 2, 3, 12", 32), ("3 < 2d6 < 7", 12)],
)
def test_ranges_and_lists(text, ways):
    assert probability(text) == Fraction(ways, 36)


def test_bands_cover_every_result():
    odds = parse("2d6+1 bands 7, 10").evaluate()
    assert odds.bands == (
        Band(None, 6, Fraction(10, 36)),
        Band(7, 9, Fraction(16, 36)),
        Band(10, None, Fraction(10, 36)),
    )
    assert odds.probability is None


def test_explosions_are_followed_as_far_as_a_band_or_a_range_needs():
    assert parse("d6! bands 7, 200").evaluate().bands[2].probability == Fraction(5, 6**34)
    assert probability("d6! = 1, 199-203") == Fraction(1, 6) + Fraction(5, 6**34)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("match(5d6) = 5", Fraction(1, 1296)),  # Yahtzee, in one roll
        ("run(5d6) = 5", Fraction(240, 7776)),  # its large straight
        ("match(23d365) >= 2", 1 - Fraction(perm(365, 23), 365**23)),  # the birthday problem
    ],
)
def test_published_sets(text, expected):
    assert probability(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("match(20d10)", lambda: icepool.d(10).pool(20).largest_count()),
        ("run(12d10)", lambda: icepool.d(10).pool(12).largest_straight()),
        ("run(3x(2d6))", lambda: (2 @ icepool.d(6)).pool(3).largest_straight()),
        (f"{TWELVE}kh6", lambda: twelve().highest(6).sum()),
        (f"{TWELVE}kl3cs>=3", lambda: twelve().lowest(3).keep_outcomes(range(3, 21)).size()),
        (f"{TWELVE}dh2dl2", lambda: twelve()[2:-2].sum()),
        (f"match({TWELVE})", lambda: twelve().largest_count()),
    ],
)
def test_large_pools_match_icepool(text, expected):
    die = expected()
    assert chances(text) == dict(zip(die.outcomes(), die.probabilities(), strict=True))


def test_a_mixed_pool_knows_which_entry_has_no_limit():
    assert (distribution("{d6!,d4}kl1").highest, distribution("{d6!,d4}kh1").highest) == (4, None)


def test_a_distribution_is_the_chances_that_the_other_games_give():
    assert distribution("2*d2") == Chances({2: Fraction(1, 2), 4: Fraction(1, 2)})
    assert distribution("d6!")[7] == pytest.approx(1 / 36)
