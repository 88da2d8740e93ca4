"""Refuse a modifier that can't act, or would never stop."""

from bisect import bisect_right
from itertools import filterfalse

from gameodds.dice.notation.mistakes import IdleConditionError
from gameodds.dice.notation.spans import Span
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.tree import Condition, Die, Explode, Expression, Keep, Mixed, Modifier, Pool, Reroll
from gameodds.errors import OddsError, quoted


def refuse_impossible(pool: Pool, modifier: Modifier, faces: Span, dice: float, *, is_cut: bool) -> None:
    """By this modifier's turn the pool has at most so many `dice`. A new one shows `faces`, unless it `is_cut`."""
    match modifier:
        case Keep(count, _, drop) if count > dice:
            verb = "drop" if drop else "keep"
            raise OddsError(
                f"You can't {verb} {count:,} of {int(dice):,} {'die' if dice == 1 else 'dice'} in "
                f"{quoted(spell(pool))}. Roll more or {verb} fewer, as in `{'4d6dl1' if drop else '4d6kh3'}`."
            )
        case Explode(repeat_chance=1):
            raise OddsError(f"{quoted(spell(pool))} never ends, because every face explodes. Use `!o` to explode once.")
        case Reroll() if is_cut:
            raise OddsError(f"I can't reroll an exploding total in {quoted(spell(pool))}. Try `3x(2d6!ro1)`.")
        case Reroll(once=False) if not _can_stand(pool.of, faces, modifier):
            raise OddsError(f"{quoted(spell(pool))} never ends, because no face can stand. Use `ro` to reroll once.")


def refuse_idle(pool: Pool, index: int, modifier: Explode | Reroll, reach: Span) -> None:
    """Refuse a condition that no face meets. By this modifier's turn, every face lies within `reach`."""
    unchanged = all(isinstance(step, Keep | Reroll) for step in pool.modifiers[:index])

    def is_met(condition: Condition) -> bool:
        if unchanged and isinstance(pool.of, Die):
            return bool(pool.of.within(condition.span))
        return not (reach & condition.span).is_empty

    verb, conditions = ("explode", (modifier.on,)) if isinstance(modifier, Explode) else ("reroll", modifier.on)
    for condition in filterfalse(is_met, conditions):
        sign, number = condition.comparison, condition.number
        problem = f"No face meets the condition to {verb} in {quoted(spell(pool))}."
        if is_met(Condition("==", number)):
            problem += f" `{sign}{number}` leaves out {number}, and `{sign}={number}` includes it."
        raise IdleConditionError(problem)


def _can_stand(of: Die | Mixed | Expression, span: Span, reroll: Reroll) -> bool:
    """If any face stands, then the lowest does, or the first one past a condition."""
    faces = of.faces if isinstance(of, Die) else range(int(span.low), int(span.high) + 1)
    spans = [condition.span for condition in reroll.on]
    candidates = [0, *(bisect_right(faces, each.high) for each in spans)]
    return any(not any(each.holds(faces[index]) for each in spans) for index in candidates if index < len(faces))
