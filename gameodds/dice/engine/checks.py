"""Refuse a modifier that can't act, or would never stop."""

from collections.abc import Sequence

from gameodds.dice.engine.bounds import Groups, dice_in, faces_of
from gameodds.dice.notation.mistakes import IdleConditionError
from gameodds.dice.notation.spans import Span, point, union
from gameodds.dice.notation.spelling import spell
from gameodds.dice.notation.targets import all_others, without_overlaps
from gameodds.dice.notation.tree import Die, Explode, Keep, Pool, Reroll
from gameodds.errors import OddsError, quoted


def refuse_impossible(pool: Pool, index: int, states: Sequence[Groups], fresh: Span, *, is_cut: bool) -> None:
    """By the turn of modifier `index`, the pool is in one of `states`. A new die shows `fresh`, unless it `is_cut`."""
    match pool.modifiers[index]:
        case Keep(count, _, drop) if count > (dice := max(dice_in(state).high for state in states)):
            verb = "drop" if drop else "keep"
            raise OddsError(
                f"You can't {verb} {count:,} of {int(dice):,} {'die' if dice == 1 else 'dice'} in "
                f"{quoted(spell(pool))}. Roll more or {verb} fewer, as in `{'4d6dl1' if drop else '4d6kh3'}`."
            )
        case Explode(repeat_chance=1):
            raise OddsError(f"{quoted(spell(pool))} never ends, because every face explodes. Use `!o` to explode once.")
        case Reroll() if is_cut:
            raise OddsError(f"I can't reroll an exploding total in {quoted(spell(pool))}. Try `3x(2d6!ro1)`.")
        case Reroll(conditions, once=False) if not _can_stand(pool, fresh, [each.span for each in conditions]):
            raise OddsError(f"{quoted(spell(pool))} never ends, because no face can stand. Use `ro` to reroll once.")
        case Explode() | Reroll() as modifier:
            _refuse_idle(pool, index, modifier, fresh | union(map(faces_of, states)))


def _refuse_idle(pool: Pool, index: int, modifier: Explode | Reroll, reach: Span) -> None:
    """Refuse a condition that no face meets. By this modifier's turn, every face lies within `reach`."""
    unchanged = all(isinstance(step, Keep | Reroll) for step in pool.modifiers[:index])

    def is_met(span: Span) -> bool:
        if unchanged and isinstance(pool.of, Die):
            return bool(pool.of.within(span))
        return not (reach & span).is_empty

    verb, conditions = ("explode", (modifier.on,)) if isinstance(modifier, Explode) else ("reroll", modifier.on)
    for condition in conditions:
        if not is_met(condition.span):
            sign, number = condition.comparison, condition.number
            problem = f"No face meets the condition to {verb} in {quoted(spell(pool))}."
            if is_met(point(number)):
                problem += f" `{sign}{number}` leaves out {number}, and `{sign}={number}` includes it."
            raise IdleConditionError(problem)


def _can_stand(pool: Pool, fresh: Span, rerolled: Sequence[Span]) -> bool:
    standing = all_others(without_overlaps(sorted(rerolled)))
    return any(pool.of.within(span) if isinstance(pool.of, Die) else (fresh & span).width for span in standing)
