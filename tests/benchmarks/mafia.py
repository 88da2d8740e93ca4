"""How long Mafia questions take from a cold start, and how much memory they need."""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product

from gameodds import OddsError
from gameodds.mafia import (
    Roles,
    Setup,
    adjustments,
    break_even_range,
    design,
    ev,
    parse_balance,
    parse_setup,
    role_worths,
)
from gameodds.mafia.evaluate import Evaluator
from tests.benchmarks.timing import best_of, print_table

ALL_FIVE_ROLES = "19:6 cop doc IC masons roleblocker"
HARDEST = "19:6 cop doc 6 masons roleblocker"  # About the most positions of any setup.
JOBS = {
    "Contested figure": lambda text: Evaluator().town_wins([parse_setup(text).setup]),
    "Both figures": lambda text: ev(parse_setup(text).setup),
    "Each role's worth": lambda text: role_worths(parse_setup(text).setup),
    "Smallest changes": lambda text: adjustments(parse_setup(text).setup),
    "Search": lambda text: design(parse_balance(text)),
}


def plain_sweep(most_mafia):
    """Break-even the known way: the recurrence over every odd player count, one row in memory."""
    row = [1.0] + [0.0] * most_mafia
    found = []
    mislynches = 0
    while len(found) < most_mafia:
        mislynches += 1
        for mafia in range(1, most_mafia + 1):
            town = mafia + 2 * mislynches - 1
            row[mafia] = (mafia * row[mafia - 1] + town * row[mafia]) / (mafia + town)
        while len(found) < most_mafia and row[len(found) + 1] >= 0.5:
            found.append(2 * (len(found) + 1) + 2 * mislynches - 1)
    return found


def compare_break_even():
    baseline, expected = best_of(5, lambda: plain_sweep(100))
    rows = [["Plain Python sweep", "1–100", f"{baseline * 1000:.0f} ms", "1"]]
    for most in (100, 1_000):
        seconds, found = best_of(5, lambda most=most: break_even_range(1, most))
        assert [each.players for each in found[:100]] == expected
        rows.append(["gameodds", f"1–{most:,}", f"{seconds * 1000:.0f} ms", f"{seconds / baseline:.2f}"])
    print_table(["Break-even", "Mafia", "Time", "Relative to the sweep"], rows)


def slowest_of_13_players():
    """Each of cop, doctor, roleblocker and player only adds positions, so the slowest setup has them all."""
    times = {}
    for mafia, children, masons in product(range(1, 7), range(11), range(11)):
        with suppress(OddsError):
            roles = Roles(cop=True, doctor=True, innocent_children=children, masons=masons, roleblocker=True)
            setup = Setup(13 - mafia, mafia, roles)
            times[str(setup)], _ = best_of(1, lambda setup=setup: ev(setup))
    return max(times, key=times.get)


def measure(job, text):
    start = time.perf_counter()
    JOBS[job](text)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def time_cold_questions():
    rows = []
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh:
        for job, text, limit in [
            ("Both figures", fresh.submit(slowest_of_13_players).result(), 3),
            ("Search", "13 players", 30),
            ("Contested figure", ALL_FIVE_ROLES, 30),
            ("Both figures", ALL_FIVE_ROLES, 30),
            ("Both figures", HARDEST, 30),
            ("Each role's worth", HARDEST, 30),
            ("Smallest changes", HARDEST, 30),
            ("Search", "25 players", 30),
            ("Search", "25 players, 6 masons", 30),
        ]:
            seconds, megabytes = fresh.submit(measure, job, text).result()
            rows.append([job, f"`{text}`", f"{seconds:.2f} s", f"{limit} s", f"{megabytes:.0f} MB"])
    print_table(["Question, in a fresh process", "Setup", "Time", "Limit", "Peak memory"], rows)
    print("\nThe first row is the slowest setup of up to 13 players.")


if __name__ == "__main__":
    compare_break_even()
    print()
    time_cold_questions()
