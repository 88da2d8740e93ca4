"""A million simulated games, against a plain Python loop."""

import random
from collections import Counter

from gameodds.traitors import Game, simulate
from tests.benchmarks.timing import best_of, print_table

GAMES = 1_000_000


def plain_loop(game):
    draw, endings = random.Random(0).random, Counter()
    for _ in range(GAMES):
        faithful, traitors, first_catch = game.faithful, game.traitors, None
        for night in range(1, game.nights + 1):
            faithful -= faithful > 0
            if not faithful:
                break
            if draw() * (faithful + traitors) < traitors:
                traitors -= 1
                first_catch = first_catch or night
                if not traitors:
                    break
            else:
                faithful -= 1
        endings[night, first_catch, faithful, traitors] += 1
    return sum(count for (*_, traitors), count in endings.items() if traitors) / GAMES


if __name__ == "__main__":
    ours, played = best_of(3, lambda: simulate(Game(), GAMES))
    plain, traitors_win = best_of(3, lambda: plain_loop(Game()))
    assert abs(traitors_win - played.traitors_win) < 0.005
    print_table(
        ["Work", "gameodds", "Plain loop", "Ratio"],
        [["1,000,000 games of 16 v 3", f"{ours * 1000:.0f} ms", f"{plain * 1000:,.0f} ms", f"{plain / ours:.0f}×"]],
    )
