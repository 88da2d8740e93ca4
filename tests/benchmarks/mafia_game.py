"""Following a game: how near the play-out comes to exact figures, and what a press costs beside a whole timeline."""

import multiprocessing
import random
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from gameodds.mafia.live import parse_game, timeline
from gameodds.mafia.live.choices import next_games
from gameodds.mafia.live.events import Kind
from gameodds.mafia.live.played import played_outcomes
from tests.benchmarks.timing import print_table

SOLVED = ["7:2 cop", "7:2 cop doc roleblocker", "10:3 cop doc 2 masons"]
TIMED = [
    "7:2 cop doc",
    "NewD3",
    "10:3, cop, doctor, vigilante, hunter, godfather",
    "19:6 cop doc 6 masons roleblocker",
    "19:6, cop, doctor, tracker, watcher, jailkeeper, vigilante, hunter, 2 masons, godfather, roleblocker, framer",
]
WEIGHTS = {Kind.VOTED_OUT: 2, Kind.KILLED: 3, Kind.LEFT: 0, Kind.CAUGHT: 0.5, Kind.COUNTERCLAIMED: 0.3}


def likely_game(setup, seed):
    """Random presses, with each living player about as likely to die as any other."""
    game, draw = parse_game(setup), random.Random(seed)
    while game.winner is None:
        choices = next_games(game)
        events = [choice.events[-1] for choice in choices]
        holders = [game.state.living.count(event.role) if event.kind in WEIGHTS else 1 for event in events]
        weights = [WEIGHTS.get(event.kind, 1) * max(1, count) for event, count in zip(events, holders, strict=True)]
        [game] = draw.choices(choices, weights)
    return game


def agreement(setup):
    differences, margins = [], []
    for game in (likely_game(setup, seed) for seed in range(4)):
        for then, moment in zip(game.so_far()[:-1], timeline(game), strict=False):
            played = played_outcomes(then.histories[0], (1,))[1]
            differences.append(100 * abs(played.town_wins - moment.ev.town_wins))
            margins.append(100 * played.margin)
    within = mean(difference <= margin for difference, margin in zip(differences, margins, strict=True))
    figures = mean(differences), max(differences), median(margins)
    return setup, len(differences), *(f"{points:.1f}" for points in figures), f"{within:.0%}"


def costs(setup):
    """In a process of its own, so that nothing is remembered at first."""
    game = max((likely_game(setup, seed) for seed in range(5)), key=lambda game: len(game.events))
    start = time.process_time()
    timeline(game)
    whole = time.process_time() - start

    middle = game.so_far()[len(game.events) // 2]
    pressed = next(choice for choice in next_games(middle) if choice not in game.so_far())
    start = time.process_time()
    timeline(pressed, last=2)
    press = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return setup, len(game.events), f"{whole:.2f}", f"{press:.3f}", f"1/{whole / press:.0f}", megabytes


def main():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        header = ["Setup", "Events", "Whole game, s", "A press in the middle, s", "Ratio", "MB"]
        print_table(header, pool.map(costs, TIMED))
    print()
    header = ["Setup", "Positions", "Mean difference, points", "Worst", "Median margin", "Within margin"]
    print_table(header, map(agreement, SOLVED))


if __name__ == "__main__":
    main()
