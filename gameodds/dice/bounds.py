"""Where the total of a pool can lie, and where cutting its explosions short can matter."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple, TypeAlias

from gameodds.dice.spans import NOWHERE, ZERO, Span, point
from gameodds.dice.tree import Clamp, Count, Explode, Keep, Modifier, Reroll


class Group(NamedTuple):
    """Some of the dice in a pool: what they can show, and how many of them there can be."""

    faces: Span
    dice: Span


Outline: TypeAlias = Sequence[Group]


def faces_of(outline: Outline) -> Span:
    faces = NOWHERE
    for group in outline:
        faces |= group.faces
    return faces


def dice_in(outline: Outline) -> Span:
    fewest: float = 0
    most: float = 0
    for _, dice in outline:
        fewest += dice.low
        most += dice.high
    return Span(fewest, most)


def total_of(outline: Outline) -> Span:
    totals = [faces.times(dice) for faces, dice in outline if not faces.is_empty]
    return reduce(Span.plus, totals) if totals else ZERO


def after(outline: Outline, modifier: Modifier, fresh: Span, links: Span, *, sorted_later: bool) -> Outline:
    """The pool after a modifier. In an explosion, `links` is how many extra dice of a chain explode in their turn."""
    match modifier:
        case Keep() if len(outline) == 1:
            [(faces, (fewest, most))] = outline
            return [Group(faces, Span(modifier.leaves(fewest), modifier.leaves(most)))]
        case Keep() if modifier.leaves_highest:
            return [*_highest(outline, modifier)]
        case Keep():
            return _mirrored([*_highest(_mirrored(outline), modifier)])
        case Explode():
            return _exploded(outline, modifier, links, sorted_later)
        case _:
            return [Group(_changed(faces, modifier, fresh), dice) for faces, dice in outline if not faces.is_empty]


def _changed(faces: Span, modifier: Reroll | Clamp | Count, fresh: Span) -> Span:
    match modifier:
        case Clamp():
            return Span(modifier(faces.low), modifier(faces.high))
        case Reroll(conditions, once):
            standing = faces
            for condition in conditions:
                standing = standing.without(condition.span)
                fresh = fresh if once else fresh.without(condition.span)
            untouched = all((faces & condition.span).is_empty for condition in conditions)
            return faces if untouched else standing | fresh
        case Count(success, failure):
            # A die's score changes only next to the number in a condition.
            edges = [condition.number + step for condition in (success, failure) if condition for step in (-1, 0, 1)]
            scores = [modifier(face) for face in (*faces, *edges) if faces.holds(face)]
            return Span(min(scores), max(scores))


def _exploded(outline: Outline, explode: Explode, links: Span, sorted_later: bool) -> Outline:
    faces, dice, on = faces_of(outline), dice_in(outline), explode.on.span
    exploding, calm = faces & on, faces.without(on)
    if exploding.is_empty:
        return outline
    fresh, penalty = Span(explode.die.faces[0], explode.die.faces[-1]), point(-explode.penalty)
    link = (fresh & on).plus(penalty) if explode.repeats else ZERO
    # Only a chain that is summed ends on a die that would have exploded.
    last = (fresh.without(on) if explode.repeats and sorted_later and not explode.compound else fresh).plus(penalty)
    if explode.compound:
        grown = exploding.plus(link.times(links)).plus(last)
        if links.low == 0:
            return [Group(calm | grown, dice)]
        others = Span(max(0, dice.low - 1), max(0, dice.high - 1))
        any_chain = exploding.plus(link.times(links | ZERO)).plus(last)
        return [Group(grown, point(1)), Group(calm | any_chain, others)]
    groups = [Group(calm | last, dice), Group(exploding, Span(min(links.low, 1), dice.high))]
    return [*groups, Group(link, links)] if explode.repeats else groups


def _mirrored(outline: Outline) -> Outline:
    return [Group(-faces, dice) for faces, dice in outline]


def _highest(outline: Outline, keep: Keep) -> Iterator[Group]:
    """The nth highest die is at least the nth highest floor of the sure dice, and at most the nth highest ceiling."""
    floors = sorted(((faces.low, dice.low) for faces, dice in outline), reverse=True)
    ceilings = sorted(((faces.high, dice.high) for faces, dice in outline), reverse=True)
    sure, most = map(keep.leaves, dice_in(outline))
    floors.append((faces_of(outline).low, inf))
    rank: float = 0
    while rank < most:
        (low, low_ends), (high, high_ends) = _at_rank(floors, rank), _at_rank(ceilings, rank)
        end = min(low_ends, high_ends, sure if rank < sure else most)
        yield Group(Span(low, high), Span(end - rank if rank < sure else 0, end - rank))
        rank = end


def _at_rank(runs: Sequence[tuple[float, float]], rank: float) -> tuple[float, float]:
    """The value at a rank among runs of (value, length), and the rank at which its run ends."""
    end: float = 0
    for value, length in runs[:-1]:
        end += length
        if end > rank:
            return value, end
    return runs[-1][0], inf
