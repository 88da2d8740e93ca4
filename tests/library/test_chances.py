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
