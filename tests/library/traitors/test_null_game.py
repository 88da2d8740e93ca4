from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gameodds import OddsError
from gameodds.traitors import Game, simulate, solve

FIGURES = ["first_catch", "end_night", "faithful_left", "traitors_left"]


def endings(players, nights, night=1, first_catch=None, chance=1):
    """Every game in turn, player by player, straight from the rules."""
    if "T" in players and night <= nights:
        players = players.replace("F", "", 1)
        if "F" in players:
            for seat, banished in enumerate(players):
                caught = first_catch or (night if banished == "T" else None)
                yield from endings(
                    players[:seat] + players[seat + 1 :], nights, night + 1, caught, Fraction(chance, len(players))
                )
            return
        night += 1
    yield (first_catch, night - 1, players.count("F"), players.count("T")), chance


@pytest.mark.parametrize("traitors", [1, 2, 3])
def test_small_games_match_enumeration(traitors):
    for faithful, nights in product(range(1, 7), range(1, 6)):
        expected = {figure: Counter() for figure in FIGURES}
        for ending, chance in endings("F" * faithful + "T" * traitors, nights):
            for figure, outcome in zip(FIGURES, ending, strict=True):
                expected[figure][outcome] += chance
        game = Game(faithful, traitors, nights)
        outcomes = solve(game)
        assert outcomes.never_caught == expected["first_catch"].pop(None, 0)
        assert {figure: getattr(outcomes, figure) for figure in FIGURES} == expected
        assert game.latest_first_catch == max(expected["first_catch"], default=0)


@pytest.mark.parametrize("traitors", [1, 3])
def test_a_game_is_settled_after_its_nights_to_finish_and_no_sooner(traitors):
    for faithful in range(5, 13):
        nights = Game(faithful, traitors).nights_to_finish
        short, finished, long = (solve(Game(faithful, traitors, n)).traitors_win for n in (nights - 1, nights, 50))
        assert short > finished == long


def test_the_celebrity_game():
    outcomes = solve(Game())
    assert outcomes.traitors_win == Fraction(17875, 32768)
    assert round(float(outcomes.first_catch.mean), 3) == 3.893
    assert [outcomes.first_catch.quantile(share) for share in (0.025, 0.5, 0.975)] == [1, 4, 8]
    assert 1 - outcomes.first_catch.at_most(5) == Fraction(143, 512)
    assert [round(float(solve(Game(nights=nights)).traitors_win), 4) for nights in (8, 7)] == [0.8013, 0.9044]


@pytest.mark.parametrize("game", [Game(), Game(3, 2, 5), Game(1, 1, 1), Game(4, 9, 3), Game(170, 30, 100)], ids=str)
def test_a_simulation_agrees_with_the_exact_figures(game):
    exact, played = solve(game), simulate(game, 100_000, seed=1)
    assert sum(exact.end_night.values()) == sum(played.end_night.values()) == 1
    for figure in FIGURES:
        chances, shares = getattr(exact, figure), getattr(played, figure)
        assert set(shares) <= set(chances)
        assert all(abs(shares.exactly(outcome) - chance) < 0.006 for outcome, chance in chances.items())


def test_the_seed_decides_the_games():
    assert simulate(Game(), 1000, seed=1) == simulate(Game(), 1000, seed=1) != simulate(Game(), 1000, seed=2)


@pytest.mark.parametrize(
    ("counts", "cause"),
    [((0, 3, 9), "faithful"), ((16, 0, 9), "traitors"), ((16, 3, 101), "nights"), ((150, 51, 9), "201")],
)
def test_a_game_past_the_limits_is_refused(counts, cause):
    with pytest.raises(OddsError, match=cause):
        Game(*counts)
