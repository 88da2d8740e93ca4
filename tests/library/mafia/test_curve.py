from dataclasses import replace
from fractions import Fraction

import pytest

from gameodds.mafia import Setup, ev, ev_curve, parse_setup


def test_a_nightless_curve_follows_its_formula():
    curve = ev_curve(parse_setup("5:3 nightless").setup)
    assert curve.town_wins == {town: Fraction(town - 3, town + 3) for town in range(3, 14)}
    assert curve.break_even == 9


@pytest.mark.parametrize("text", ["8:2", "1:1", "900:10", "5:2 cop doc"])
def test_each_point_is_that_setups_own_figure(text):
    setup = parse_setup(text).setup
    curve = ev_curve(setup)
    assert {setup.town, curve.break_even} <= set(curve.town_wins)
    assert all(ev(replace(setup, town=town)).contested == chance for town, chance in curve.town_wins.items())


def test_a_standard_curve_reaches_a_break_even_past_the_size_limit():
    curve = ev_curve(Setup(1001, 1000), target=99)
    assert curve.break_even > 10**10
    assert curve.town_wins[curve.break_even] == pytest.approx(0.99)


def test_a_costly_curve_stays_near_its_setup_and_claims_no_break_even_outside_it():
    curve = ev_curve(parse_setup("60:20 40 ICs nightless").setup, target=10)
    assert list(curve.town_wins) == list(range(54, 67))
    assert curve.break_even is None
