"""Buttons that change one count of a question."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from bot.reply import FollowUp
from gameodds import OddsError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Subject = TypeVar("Subject", bound="DataclassInstance")


def steps(subject: Subject, labels: Mapping[str, str], line: Callable[[Subject], str]) -> Iterator[FollowUp]:
    """`− die` and `+ die` for each field in `labels`, leaving out the steps that the game refuses."""
    for field, label in labels.items():
        for sign, step in ("−", -1), ("+", +1):
            with suppress(OddsError):
                yield FollowUp(f"{sign} {label}", line(replace(subject, **{field: getattr(subject, field) + step})))
