"""Suggestions that show how the text so far is understood."""

from collections.abc import Mapping

from discord.app_commands import Choice

from bot.command import Command
from bot.request import MAX_LABEL, meaning_of, read_request, suggestion_label
from gameodds import OddsError

_MAX_CHOICES = 25


def suggestions(command: type[Command], typed: str, others: Mapping[str, object]) -> list[Choice[str]]:
    """`others` holds the other options that are filled in."""
    if len(typed) > MAX_LABEL:  # A suggestion can't hold it all, and picking one would cut it short.
        return []
    choices = [Choice(name=label, value=text) for label, text in _texts_by_label(command, typed, others).items()]
    return choices[:_MAX_CHOICES]


def _texts_by_label(command: type[Command], typed: str, others: Mapping[str, object]) -> Mapping[str, str]:
    if not typed.strip():
        examples = {
            suggestion_label(text, meaning_of(command, text, others)): text for text in command.examples if text
        }
        return command.completions("") or examples
    try:
        return {suggestion_label(typed, read_request(command, typed, others).read().reading): typed}
    except OddsError as refusal:
        return command.completions(typed) or {suggestion_label(typed, f"⚠ {refusal}"): typed}
