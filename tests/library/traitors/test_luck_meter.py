import random
from collections import Counter
from fractions import Fraction

import pytest

from gameodds.traitors import luck, luck_by_table, parse_season, pooled_luck, stored_seasons


def guess_through(season, dice):
    """Replay a season with real seats and random votes. Gives the number of traitors caught."""
    seats = ["traitor"] * season.traitors + ["faithful"] * (season.players - season.traitors)
    caught = 0
    for event in season.events:
        seats.sort(reverse=True)  # A faithful is last, if any is left.
        match event.value:
            case "F" | "T":
                caught += seats.pop(dice.randrange(len(seats))) == "traitor"
            case "M" | "L":
                seats.pop()
            case "R":
                seats[-1] = "traitor"
            case "J" | "X":
                seats.append("faithful" if event.value == "J" else "traitor")
    return caught


@pytest.mark.parametrize("season", stored_seasons(), ids=str)
def test_a_simulation_of_each_season_agrees_with_its_distribution(season):
    dice, games = random.Random(1), 10_000
    played = Counter(guess_through(season, dice) for _ in range(games))
    exact = luck(season).guessing
    assert set(played) <= set(exact)
    assert all(abs(played[caught] / games - chance) < 0.02 for caught, chance in exact.items())


def test_the_pooled_figure():
    pool = pooled_luck(map(parse_season, ["uk1", "uk2", "uk3", "uk4", "celebrity-uk1", "us3"]))
    assert (pool.caught, round(float(pool.expected), 2), round(float(pool.at_least), 3)) == (23, 19.89, 0.065)


def test_each_table_knows_nothing_of_later_ones():
    season = parse_season("uk3")
    assert luck_by_table(season) == tuple(luck(season.through(tables)) for tables in range(1, 15))


def test_a_traitor_who_walks_out_cannot_be_caught():
    # Guessing catches one of two traitors among 6. Only if it missed is one left after the walk-out, among 4.
    assert luck(parse_season("6 players, 2 traitors: F W F")).guessing == {0: Fraction(1, 2), 1: Fraction(1, 2)}
