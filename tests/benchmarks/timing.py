"""What the benchmarks share. Each is a program: `python -m tests.benchmarks.NAME`."""

import time


def best_of(runs, work, before=lambda: None):
    """The shortest time that `work` takes, in seconds, and its result. `before` runs untimed, to empty caches."""
    times = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def print_table(header, rows):
    """Print a Markdown table, ready for docs/performance.md."""
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |")
