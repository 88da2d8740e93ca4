"""The night's guessing game: the mafia pick whom to kill while the doctor picks whom to guard."""

from typing import TypeAlias

# A class of townies that the mafia can hit: town's chance if they do, and its gain if the doctor guards that class.
Target: TypeAlias = tuple[float, float]


def guarded(targets: list[Target]) -> float:
    """Town's chance when both sides mix their choices as well as they can.

    The doctor spends his one night raising the worst targets to a common level.
    """
    targets = sorted(targets)
    level = targets[0][0]
    unspent = 1.0  # The doctor's chances of guarding each class add up to 1.
    cost = 0.0  # How much of that it takes to raise the level by 1.
    for chance, gain in targets:
        needed = (chance - level) * cost
        if needed >= unspent:
            break
        level, unspent = chance, unspent - needed
        if gain <= 0:  # No guard can raise this target, so the mafia can always hold town to it.
            return level
        cost += 1 / gain
    return level + unspent / cost


def unguarded(targets: list[Target]) -> float:
    return min(targets)[0]


def blend(these: list[Target], weight: int, those: list[Target], other_weight: int) -> list[Target]:
    """The same targets, averaged over two cases that neither side can tell apart when it chooses."""
    if not weight:
        return those
    share = other_weight / (weight + other_weight)
    return [
        (chance + share * (other_chance - chance), gain + share * (other_gain - gain))
        for (chance, gain), (other_chance, other_gain) in zip(these, those, strict=True)
    ]
