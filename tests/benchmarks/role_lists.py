"""How many real role lists the Mafia reader takes, and how long it needs.

    python -m tests.benchmarks.role_lists LISTS.csv [--verbose]

The file has a list a row, in the columns `roles`, `players` and `town`. A first column names the row.
Semicolons part the lines of a list. Each list is also read with spaces in their place, as Discord sends a paste.
"""

import argparse
import csv
import statistics
import time
from collections import Counter
from pathlib import Path

from gameodds import OddsError
from gameodds.mafia.reading import parse_setup


def read(text):
    try:
        return parse_setup(text).setup
    except OddsError as error:
        return error


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--verbose", action="store_true", help="show each refusal")
    arguments = parser.parse_args()
    with arguments.path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))

    read("7:2")  # Builds the parser.
    outcomes, seconds = Counter(), []
    for row in rows:
        name, start = next(iter(row.values())), time.process_time()
        exact = read(row["roles"])
        seconds.append(time.process_time() - start)
        setup = read(row["roles"] + " approx") if isinstance(exact, OddsError) else exact
        if isinstance(exact, OddsError) and arguments.verbose:
            print(f"{name}: {exact}")
        if isinstance(setup, OddsError):
            outcomes["refused"] += 1
            continue
        outcomes["read as it stands" if setup is exact else "read with approx"] += 1
        if (setup.players, setup.town) != (int(row["players"]), int(row["town"])):
            outcomes["head count differs from the file's"] += 1
            print(f"{name}: {setup.players} players, {setup.town} town; the file says {row['players']}, {row['town']}")
        pasted = read(row["roles"].replace(";", " ") + " approx")
        outcomes["read the same with spaces for its line breaks"] += pasted == setup
    for outcome, count in outcomes.most_common():
        print(f"{outcome}: {count} of {len(rows)} ({count / len(rows):.0%})")
    print(f"A list takes {statistics.median(seconds) * 1000:.1f} ms, and at most {max(seconds) * 1000:.1f} ms.")


if __name__ == "__main__":
    main()
