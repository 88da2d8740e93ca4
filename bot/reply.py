"""What a command hands to a front end. Text may hold `**bold**` and `` `code` ``, and nothing else of Markdown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.charts.chart import Chart
from gameodds import OddsError


@dataclass(frozen=True)
class FollowUp:
    """The next obvious question, as a command line: `/tahiti 4 2 chart:True`."""

    label: str
    line: str
    option: str = ""  # What to add to the question instead, where there can be no button.

    @property
    def hint(self) -> str:
        return f"{self.label}: add `{self.option}`." if self.option else ""


@dataclass(frozen=True)
class Attachment:
    filename: str
    data: bytes = field(repr=False)
    alt_text: str


@dataclass(frozen=True, kw_only=True)
class Reply:
    reading: str
    headline: str
    lines: Sequence[str] = ()
    small_print: str = ""
    figures: Mapping[str, object] = field(default_factory=dict)  # What `--json` prints.
    charts: Sequence[Chart] = ()
    attachments: Sequence[Attachment] = ()
    follow_ups: Sequence[FollowUp] = ()
    spoiler: bool = False


class Question(Protocol):
    """A command's options, read and checked. It is frozen, so it is also the key of its cached reply."""

    @property
    def reading(self) -> str:
        """The question as it was understood."""

    @property
    def is_quick(self) -> bool:
        """Whether `answer` draws nothing and takes a few milliseconds at most."""

    def answer(self) -> Reply: ...

    def __hash__(self) -> int: ...


class RefusalWithOfferError(OddsError):
    """A refusal with a nearby question that can be answered."""

    def __init__(self, message: str, offer: FollowUp) -> None:
        super().__init__(message)
        self.offer = offer
