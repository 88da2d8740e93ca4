"""What the three Mafia commands say alike."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Annotated

from bot.charts.plots import whole_percent
from bot.options import Option
from bot.reply import Attachment
from bot.text import Chance
from gameodds.mafia.advice.forecast import DEFAULT_READS

EVEN = 50
BASELINE = "EV is the baseline for a town with no reads, not a forecast."

_SIDE = r"(?:maf|scum|goon|wol[fv]|werewol|evil|bad|town|vill|good)\w*"
_PERCENTAGE = re.compile(
    # A share of the players is the setup's own: `25% mafia`, `25% of them`, `mafia: 25%`. `3 mafia 40%` has a target.
    rf"(?P<share>(?:^|[,;\n]|players) ?{_SIDE}:? ?[\d.]{{1,9}} ?%)"
    r"|(?P<named>target\s*+[:=]?\s*+[\d.]++)"
    rf"|(?<![\w.])(?P<target>[\d.]{{1,9}}) ?%(?! ?(?:of\b|are\b|{_SIDE}))",
    re.IGNORECASE,
)


def _name_the_target(text: str) -> str:
    return _PERCENTAGE.sub(lambda found: f" target:{found['target']} " if found["target"] else found[0], text)


TargetOption = Annotated[
    int | None,
    Option(
        "The percentage that town should win: 50 unless given.",
        between=(1, 99),
        unit="%|percent",
        spell_out=_name_the_target,
    ),
]
ReadsOption = Annotated[
    float | None,
    Option(
        f"How much likelier your group is to vote out mafia than town: 1 is guessing, {DEFAULT_READS} unless given."
    ),
]


def about(chance: Chance) -> str:
    """A forecast or a simulated figure, in whole percent."""
    return whole_percent(chance) + "%"


def table(name: str, about: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Attachment:
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return Attachment(f"{name}.csv", text.getvalue().encode(), about)
