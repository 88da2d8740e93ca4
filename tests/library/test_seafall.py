from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gameodds import OddsError
from gameodds.seafall import Endeavour

FACES = ["blank", "blank", "weak", "standard", "standard", "strong"]


def rolls(dice, island, strong):
    """What each die counts, in every equally likely roll. Rerolling a face until it lands elsewhere removes it."""
    counts = {"blank": 0, "weak": 0 if island == "macys" else 1, "standard": 1, "strong": strong}
    return list(product([counts[face] for face in FACES if (island, face) != ("tahiti", "weak")], repeat=dice))


@pytest.mark.parametrize("island", ["normal", "tahiti", "macys"])
@pytest.mark.parametrize(("dice", "strong"), [(1, 1), (2, 3), (3, 2), (4, 1)])
def test_every_figure_matches_enumeration(island, dice, strong):
    rolled = rolls(dice, island, strong)

    def share(outcomes):
        return Fraction(sum(outcomes), len(rolled))

    for defense, fortune, bonus, (sinks_at, taken) in product(range(8), range(3), [0, 2], [(1, 0), (3, 0), (4, 2)]):
        options = {"fortune": fortune, "sinks_at": sinks_at, "strong": strong, "bonus": bonus, "damage_taken": taken}
        endeavour = Endeavour(dice, defense, island=island, **options)
        successes = [sum(roll) + min(fortune, roll.count(0)) + bonus for roll in rolled]
        damage = [max(0, defense - count) for count in successes]
        sunk = [amount + taken >= sinks_at for amount in damage]
        assert endeavour.damage == {amount: Fraction(ways, len(rolled)) for amount, ways in Counter(damage).items()}
        assert endeavour.no_damage == share(amount == 0 for amount in damage)
        assert endeavour.sinks == share(sunk)
        assert endeavour.succeeds == share(count > 0 and not sank for count, sank in zip(successes, sunk, strict=True))
        assert endeavour.blanks.at_least(defense) == share(roll.count(0) >= defense for roll in rolled)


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
        ({"strong": 0}, "strong face counts as must be from 1"),
        ({"bonus": -1}, "automatic successes"),
        ({"damage_taken": 3}, "sinks at 3 damage can't already have 3"),
        ({"island": "atlantis"}, "no island `atlantis`"),
    ],
)
def test_an_impossible_endeavour_is_refused(change, cause):
    with pytest.raises(OddsError, match=cause):
        Endeavour(**{"dice": 4, "defense": 2} | change)
