"""Time gameodds against icepool on the same rolls: `python -m tests.benchmarks.dice`.

Our side starts from the text, so it includes parsing and the size check; only the grammar is built beforehand.
gameodds caches no results. icepool's caches are emptied before each run. Both cut explosions at the same depth.
"""

import gc
from statistics import geometric_mean

import icepool
from icepool import d

from gameodds.dice import parse
from gameodds.dice.notation.tree import Explode, Pool, walk
from tests.benchmarks.timing import best_of, print_table

MIXED = [4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 20, 20]
ROLLS = {
    "3d6": lambda _: 3 @ d(6),
    "4d6kh3": lambda _: d(6).highest(4, 3),
    "2d20kh1+5": lambda _: d(20).highest(2) + 5,
    "8d6": lambda _: 8 @ d(6),
    "100d6": lambda _: 100 @ d(6),
    "100d100": lambda _: 100 @ d(100),
    "20d10kh10": lambda _: d(10).highest(20, 10),
    "50d20kh25": lambda _: d(20).highest(50, 25),
    "100d20kh10": lambda _: d(20).highest(100, 10),
    "10d10!": lambda depth: 10 @ d(10).explode(depth=depth),
    "30d10!cs>=8": lambda depth: 30 @ exploding_successes(depth),
    "6x(4d6kh3)": lambda _: 6 @ d(6).highest(4, 3),
    "10d6 > 8d8": lambda _: 10 @ d(6) > 8 @ d(8),
    "match(20d10)": lambda _: d(10).pool(20).largest_count(),
    "{" + ",".join(f"d{sides}" for sides in MIXED) + "}kh6": lambda _: icepool.Pool([*map(d, MIXED)]).highest(6).sum(),
}
SECONDS_EACH = 1


def exploding_successes(depth):
    return d(10).map(lambda face: 1 + icepool.Again if face == 10 else int(face >= 8), again_depth=depth, again_end=0)


def explosion_depth(text):
    roll = parse(text)
    steps = [step for node in walk(roll._tree) if isinstance(node, Pool) for step in node.modifiers]
    return next((step.depth(roll._plan.precision) for step in steps if isinstance(step, Explode)), None)


def icepool_caches():
    """Its memoised functions, and its evaluators, which each remember their own results."""
    functions, evaluators = [], []
    for thing in gc.get_objects():
        if type(thing).__name__ == "_lru_cache_wrapper" and thing.__module__.startswith("icepool"):
            functions.append(thing.cache_clear)
        elif issubclass(type(thing), icepool.MultisetEvaluator):
            evaluators.append(thing)
    return functions, evaluators


def empty(functions, evaluators):
    for clear in functions:
        clear()
    for evaluator in evaluators:
        vars(evaluator).pop("_cache", None)
    icepool.math.comb_row_cache.clear()


def timed(work, before):
    """The best of the runs that fit in about a second: at least three, unless one takes many seconds."""
    once, result = best_of(1, work, before)
    if once > 5 * SECONDS_EACH:
        return once, result
    return best_of(max(3, min(300, int(SECONDS_EACH / once))), work, before)


def check_equal(text, odds, die):
    if odds.probability is None:
        assert dict(odds.distribution._possible()) == dict(die.items()), text
    else:
        assert odds.probability == die.probability(True), text


def main():
    rows, speedups, caches = [], [], icepool_caches()
    for text, build in ROLLS.items():
        depth = explosion_depth(text)
        ours, odds = timed(lambda text=text: parse(text).evaluate(), lambda: None)
        theirs, die = timed(lambda build=build, depth=depth: build(depth), lambda: empty(*caches))
        check_equal(text, odds, die)
        speedups.append(theirs / ours)
        rows.append([f"`{text}`", f"{ours * 1000:,.3f}", f"{theirs * 1000:,.3f}", f"{theirs / ours:,.1f}×"])
    rows.append(["Geometric mean", "", "", f"{geometric_mean(speedups):.1f}×"])
    rows.append(["Range", "", "", f"{min(speedups):.1f}× to {max(speedups):,.0f}×"])
    print_table(["Roll", "gameodds (ms)", f"icepool {icepool.__version__} (ms)", "Speed-up"], rows)


if __name__ == "__main__":
    main()
