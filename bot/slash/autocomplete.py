"""Suggestions that show how the text so far is understood."""

from collections.abc import Mapping

from discord.app_commands import Choice

from bot.commands.command import Command
from bot.text import plain, shorten
from gameodds import OddsError

_LONGEST = 100
_MOST = 25


def suggestions(command: Command, typed: str, others: Mapping[str, object]) -> list[Choice[str]]:
    """`others` holds the other options that are filled in."""
    if len(typed) > _LONGEST:  # A suggestion can't hold it all, and picking one would cut it short.
        return []
    texts = _texts_by_label(command, typed, others)
    return [Choice(name=shorten(plain(label), _LONGEST), value=text) for label, text in texts.items()][:_MOST]


def _texts_by_label(command: Command, typed: str, others: Mapping[str, object]) -> Mapping[str, str]:
    def reading(text: str) -> str:
        return command.request({**others, str(command.text_option): text}).question.reading

    try:
        if typed.strip():
            return {reading(typed): typed}
        return command.completions("") or {f"{example} → {reading(example)}": example for example in command.examples}
    except OddsError as refusal:
        return command.completions(typed) or ({f"⚠ {refusal}": typed} if typed.strip() else {})
