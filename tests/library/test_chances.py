from fractions import Fraction

import pytest

from gameodds import Chances, OddsError

D10 = Chances(dict.fromkeys(range(10, 0, -1), Fraction(1, 10)))


def test_a_quantile_that_lands_on_a_step_takes_that_step():
    assert [D10.quantile(share) for share in (0, 0.1, 0.11, 0.5, 1)] == [1, 1, 2, 5, 10]


def test_the_mean_of_something_that_may_not_happen_is_given_that_it_does():
    assert Chances({1: Fraction(1, 4), 3: Fraction(1, 4), 9: Fraction(0)}).mean == 2


def test_what_never_happens_has_no_mean():
    with pytest.raises(OddsError, match="never happens"):
        _ = Chances({}).mean


def test_a_quantile_is_a_share():
    with pytest.raises(OddsError, match="from 0 to 1"):
        D10.quantile(50)


def test_only_what_can_happen_is_in_the_mapping():
    chances = Chances({3: Fraction(1, 3), 2: Fraction(0), 1: Fraction(1, 2)})
    assert list(chances.items()) == [(1, Fraction(1, 2)), (3, Fraction(1, 3))]
    assert (len(chances), 2 in chances, "never" in chances, chances.exactly(2)) == (2, False, False, 0)
    assert (chances.at_least(2), chances.at_most(2), chances.between(1, 3)) == tuple(
        map(Fraction, ["1/3", "1/2", "5/6"])
    )


def test_the_spread():
    assert (D10.median, D10.standard_deviation) == (5, pytest.approx((99 / 12) ** 0.5))
