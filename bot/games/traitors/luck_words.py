"""The luck meter's findings, in a viewer's words."""

from collections.abc import Sequence
from fractions import Fraction

from bot.text import count, decimal, percent
from gameodds.traitors import Luck

_STRIKING = Fraction(1, 40)  # In either tail, so guessing is this striking 1 time in 20.
_SUGGESTIVE = Fraction(1, 10)


def verdict(luck: Luck, evidence: str) -> str:
    direction = "better" if luck.at_least < luck.at_most else "worse"
    tail = min(luck.at_least, luck.at_most)
    if tail <= _STRIKING:
        return f"The faithful did **{direction} than guessing usually does**, though {evidence} can't rule out luck."
    if tail <= _SUGGESTIVE:
        return f"The faithful did **perhaps a little {direction} than guessing**, but it could be luck."
    return f"The faithful did **no better or worse than guessing**, as far as {evidence} can tell."


def catches(luck: Luck) -> str:
    caught = count(luck.caught, "traitor") if luck.caught else "no traitors"
    return f"They caught {caught}. Guessing would catch {decimal(luck.expected, 1)} on average."


def first_catch(history: Sequence[Luck]) -> str:
    table = next((table for table, after in enumerate(history, 1) if after.caught), None)
    if table is None:
        return ""
    by_then = percent(history[table - 1].guessing.at_least(1))
    if table == 1:
        return f"Their first catch came at the first round table. Guessing does that {by_then} of the time."
    sooner = percent(history[table - 2].guessing.at_least(1))
    return (
        f"Their first catch came at round table {table}. "
        f"Guessing has one by then {by_then} of the time, and sooner {sooner}."
    )
