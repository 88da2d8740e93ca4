"""A whole run of the terminal program, beside another installation's: `python -m tests.benchmarks.start_up OTHER`."""

import subprocess
import sys
from pathlib import Path

from tests.benchmarks.timing import best_of, print_table

LINES = ["tahiti 4 2", "odds 2d6", "mafia-ev 7:2", "help"]
ROUNDS = 20


def seconds(program, line):
    return best_of(1, lambda: subprocess.run([program, *line.split()], stdout=subprocess.DEVNULL, check=True))[0]


def main(other):
    programs, rows = [Path(sys.executable).with_name("gameodds"), other], []
    for line in LINES:
        # In turn, so that a busy spell slows both alike.
        rounds = [[seconds(program, line) for program in programs] for _ in range(ROUNDS)]
        ours, theirs = map(min, zip(*rounds, strict=True))
        rows.append([f"`{line}`", f"{ours * 1000:.0f}", f"{theirs * 1000:.0f}", f"{ours / theirs:.2f}"])
    print_table(["Command", "This, ms", "The other, ms", "Ratio"], rows)


if __name__ == "__main__":
    main(sys.argv[1])
