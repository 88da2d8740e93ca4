"""What the three Mafia commands say alike."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Annotated

from annotated_types import Interval

from bot.options import Typed
from bot.reply import Attachment
from gameodds.errors import require_between

EVEN = 50
BASELINE = "EV is the baseline for a town with no reads, not a forecast."

Target = Annotated[int, Interval(ge=1, le=99)]


def read_target(typed: Typed, given: int | None) -> int | None:
    typed.spell_out(r"(?<!target[ :=])(?<![\w.])(?=[\d.]{1,9} ?%)", "target ")
    target = typed.number("target", given, unit="%|percent")
    if target is not None:
        require_between("The target percentage", target, 1, 99)
    return target


def table(name: str, about: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Attachment:
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return Attachment(f"{name}.csv", text.getvalue().encode(), about)
