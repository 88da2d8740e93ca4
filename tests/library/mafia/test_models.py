import json
import pickle
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameodds import OddsError
from gameodds.mafia import Roles, Rule, Setup, ev, game, parse_setup, solver, variants
from gameodds.mafia.evaluate import contested_evs
from tests.library.mafia import naive
from tests.library.mafia.strategies import role_setups, variant_setups

CASES = [
    case
    for name in ("core", "setups")
    for line in (Path(__file__).parents[2] / "reference" / f"cases-{name}.jsonl").read_text().splitlines()
    if (case := json.loads(line))["args"][0] == "mafia-ev" and "expect" in case
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"][1])
def test_reference_figures(case):
    found = ev(parse_setup(case["args"][1]).setup)
    contested = case["expect"]["town_wins"]
    if isinstance(contested, str):
        assert found.contested == found.trusted == Fraction(contested)
    else:
        trusted = case["expect"].get("town_wins_trusted", contested)
        assert (found.contested, found.trusted) == pytest.approx((contested, trusted), rel=1e-11)


@settings(max_examples=300)
@given(variant_setups(10, 4))
def test_variants_agree_with_explicit_players(setup):
    assert ev(setup).contested == naive.variant_ev(setup.town, setup.mafia, setup.roles.innocent_children, setup.rules)


@given(role_setups(7))
def test_the_solver_agrees_with_explicit_players(setup):
    for contested in (True, False):
        [found] = solver.town_wins([setup], contested=contested)
        assert found == pytest.approx(naive.role_ev(setup, contested=contested), abs=1e-13)


@pytest.mark.parametrize("text", ["6:2 cop doc masons roleblocker", "5:3 doc 3 masons", "7:2 cop IC n0"])
def test_the_solver_agrees_with_explicit_players_in_longer_games(text):
    setup = parse_setup(text).setup
    assert ev(setup).contested == pytest.approx(naive.role_ev(setup, contested=True), abs=1e-13)


@given(role_setups(20))
def test_with_only_innocent_children_both_engines_agree(setup):
    setup = setup.with_roles(Roles(innocent_children=setup.roles.innocent_children))
    assert solver.town_wins([setup], contested=True) == pytest.approx(variants.town_wins([setup]))


@given(st.lists(variant_setups(7, 3), max_size=4))
def test_solving_together_changes_nothing(setups):
    setups += [replace(s, town=s.town + 1, mafia=s.mafia - 1) for s in setups if s.mafia > 2]
    assert contested_evs(setups) == [ev(setup).contested for setup in setups]


@given(role_setups(11))
def test_lying_never_helps_town(setup):
    [contested], [trusted] = (solver.town_wins([setup], contested=lies) for lies in (True, False))
    assert 0 <= contested <= trusted + 1e-13
    assert trusted <= 1


@given(role_setups(11))
def test_a_roleblocker_never_helps_town(setup):
    blocked, free = (ev(setup.with_roles(replace(setup.roles, roleblocker=there))) for there in (True, False))
    assert blocked.contested <= free.contested + 1e-13
    assert blocked.trusted <= free.trusted + 1e-13


def test_nightless_formula_at_the_size_limit():
    assert ev(Setup(140, 60, rules={Rule.NIGHTLESS})).contested == Fraction(140 - 60, 200)


@pytest.mark.parametrize(
    ("text", "winner"),
    [("4:1 cop doc", "town"), ("3:3", "mafia"), ("3:2 night start", "mafia"), ("7:2", None), ("1001:1000", None)],
)
def test_forced_wins(text, winner):
    assert ev(parse_setup(text).setup).forced_winner == winner


def test_the_memo_is_dropped_once_it_is_large(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_KEPT_BETWEEN_CALLS", 10)
    ev(Setup(7, 2, Roles(cop=True)))
    assert game.night.cache_info().currsize == 0


def test_the_longest_game_fits_the_recursion_limit():
    assert 0 < ev(Setup(24, 1, Roles(cop=True, doctor=True, masons=2, roleblocker=True))).contested <= 1


def test_a_setup_is_a_value():
    setup = Setup(7, 2, Roles(cop=True), ["n0"])
    assert {setup} == {pickle.loads(pickle.dumps(setup)), parse_setup("cop+6:2 n0").setup}


@pytest.mark.parametrize(
    "build",
    [
        lambda: Setup(7, 0),
        lambda: Setup(0, 1),
        lambda: Setup(7.5, 2),
        lambda: Setup(5_000, 1_001),
        lambda: Setup(10_000_000, 1),
        lambda: Setup(199, 2, rules={Rule.NIGHTLESS}),
        lambda: Setup(24, 2, Roles(cop=True)),
        lambda: Setup(3, 1, Roles(cop=True, masons=3)),
        lambda: Setup(7, 2, rules={"purple flag"}),
        lambda: Roles(masons=1),
        lambda: Roles(cop=2),
        lambda: Roles(innocent_children=-1),
    ],
)
def test_a_setup_built_by_hand_is_checked(build):
    with pytest.raises(OddsError):
        build()
