from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gameodds import OddsError
from gameodds.seafall import Endeavour

FACES = ["blank", "blank", "weak", "standard", "standard", "strong"]


def rolls(dice, island):
    """The successes in every equally likely roll. Rerolling a face until it lands elsewhere removes it."""
    faces = [face for face in FACES if (island, face) != ("tahiti", "weak")]
    failures = {"blank", "weak"} if island == "macys" else {"blank"}
    return [sum(face not in failures for face in roll) for roll in product(faces, repeat=dice)]


@pytest.mark.parametrize("island", ["normal", "tahiti", "macys"])
@pytest.mark.parametrize("dice", [1, 2, 4])
def test_every_figure_matches_enumeration(island, dice):
    rolled = rolls(dice, island)

    def share(outcomes):
        return Fraction(sum(outcomes), len(rolled))

    for defense, fortune, sinks_at in product(range(7), range(3), [1, 3]):
        endeavour = Endeavour(dice, defense, island=island, fortune=fortune, sinks_at=sinks_at)
        successes = [count + min(fortune, dice - count) for count in rolled]
        damage = [max(0, defense - count) for count in successes]
        assert endeavour.damage == {amount: Fraction(ways, len(rolled)) for amount, ways in Counter(damage).items()}
        assert endeavour.no_damage == share(amount == 0 for amount in damage)
        assert endeavour.sinks == share(amount >= sinks_at for amount in damage)
        assert endeavour.succeeds == share(s > 0 and d < sinks_at for s, d in zip(successes, damage, strict=True))
        assert endeavour.blanks.at_least(defense) == share(dice - count >= defense for count in rolled)


def test_a_hundred_dice_are_exact():
    endeavour = Endeavour(100, 100, island="tahiti")
    assert endeavour.no_damage == Fraction(3, 5) ** 100
    assert endeavour.successes.mean == 60


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dice": 0}, "dice must be from 1 to 100"),
        ({"dice": 101}, "not 101"),
        ({"defense": -1}, "Defense"),
        ({"defense": 2.5}, "whole number"),
        ({"fortune": 21}, "Fortune"),
        ({"sinks_at": 0}, "sinks"),
        ({"island": "atlantis"}, "no island `atlantis`"),
    ],
)
def test_an_impossible_endeavour_is_refused(change, cause):
    with pytest.raises(OddsError, match=cause):
        Endeavour(**{"dice": 4, "defense": 2} | change)
