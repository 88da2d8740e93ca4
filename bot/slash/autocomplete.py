"""Suggestions that show how the text so far is understood."""

from collections.abc import Mapping

from discord.app_commands import Choice

from bot.command import READS_AS, Command
from bot.text import plain, shorten
from gameodds import OddsError

_LONGEST = 100
_MOST = 25


def suggestions(command: Command, typed: str, others: Mapping[str, object]) -> list[Choice[str]]:
    """`others` holds the other options that are filled in."""
    if len(typed) > _LONGEST:  # A suggestion can't hold it all, and picking one would cut it short.
        return []
    return [Choice(name=label, value=text) for label, text in _texts_by_label(command, typed, others).items()][:_MOST]


def _texts_by_label(command: Command, typed: str, others: Mapping[str, object]) -> Mapping[str, str]:
    def read(text: str) -> str:
        return _label(text, command.request({**others, str(command.text_option): text}).question.reading)

    try:
        if typed.strip():
            return {read(typed): typed}
        return command.completions("") or {read(example): example for example in command.examples}
    except OddsError as refusal:
        return command.completions(typed) or ({_label(typed, f"⚠ {refusal}"): typed} if typed.strip() else {})


def _label(text: str, meaning: str) -> str:
    start = f"{text.partition(READS_AS)[0].strip()} {READS_AS} "
    return shorten(start + plain(meaning), _LONGEST) if len(start) < _LONGEST else text
