"""A command is a plain function that reads options into a question. Both front ends read its signature."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from annotated_types import Interval

from bot.options import Typed
from bot.reply import Question

# Discord sometimes sends a suggestion's label in place of its value. So a label is the text, this mark, and
# its reading, and whatever follows the mark is left unread.
READS_AS = "⇒"


class Request(NamedTuple):
    question: Question
    private: bool


@dataclass(frozen=True)
class Command:
    read: Callable[..., Question]
    examples: Sequence[str]  # What follows the command's name.
    completions: Callable[[str], Mapping[str, str]] = lambda _typed: {}  # Whole texts for a partial one, by label.

    @property
    def name(self) -> str:
        return self.read.__name__.strip("_").replace("_", "-")

    @property
    def summary(self) -> str:
        return (self.read.__doc__ or "").partition("\n")[0]

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.read).parameters

    @cached_property
    def text_option(self) -> str | None:
        """The option that loose words go into, if there is one."""
        return next((name for name, option in self.parameters.items() if option.kind != option.KEYWORD_ONLY), None)

    @property
    def needs_text(self) -> bool:
        return any(option.default is option.empty for option in self.parameters.values())

    def request(self, options: Mapping[str, Any]) -> Request:
        """Read the options by their names. `private`, which every command takes, may be among them."""
        named = {name: value for name, value in options.items() if value is not None}
        private = named.pop("private", None)
        if self.text_option not in named:
            return Request(self.read(**named), bool(private))
        typed = Typed(named.pop(self.text_option).partition(READS_AS)[0])
        private = typed.flag("private", private)
        return Request(self.read(typed.rest, **named), private)


def kind_and_bounds(option: inspect.Parameter) -> tuple[Any, Interval | None]:
    """An option's type without its `| None`, and the bounds of a number."""
    kind = option.annotation
    if get_origin(kind) in (Union, UnionType):
        (kind,) = set(get_args(kind)) - {NoneType}
    if get_origin(kind) is Annotated:
        kind, bounds = get_args(kind)
        return kind, bounds
    return kind, None
