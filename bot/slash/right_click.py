"""The odds of a role list or a roll in someone's message."""

import re
from contextlib import suppress

import discord

from bot.commands import command_named
from bot.reply import FollowUp, Question, RefusalError
from bot.request import Request, read_request
from gameodds import OddsError

NAME = "Get the odds"

_MAX_PARTS = 10
_MAX_OFFERS = 5
_TERM = r"\d*+d(?:\d|%|f\b)[\w!%<>=]*+"
_ROLL = re.compile(rf"(?<!\w){_TERM}(?: ?(?:[-+*]|[<>=]=?) ?(?:{_TERM}|\d++))*+", re.IGNORECASE)
_DICE_BOT_COMMAND = re.compile(r"^[/!.$?](?:r|roll)\s+", re.IGNORECASE)
_SET_APART = re.compile(r"```(?:\w*\n)?(.+?)```|`([^`]+)`|\[\[([^\[\]]+)\]\]", re.DOTALL)
_NO_TEXT = "That message has no text, and I can't read pictures. Try one with a role list or a roll."


def request_of(message: discord.Message) -> Request:
    posts: list[discord.Message | discord.MessageSnapshot] = [*message.message_snapshots, message]
    texts = [post.content for post in posts] + [embed.description for post in posts for embed in post.embeds]
    text = "\n\n".join(filter(None, texts)).strip()
    if not text:
        raise OddsError(_NO_TEXT)
    return Request(lambda: _read_message(text), private=False, characters=len(text))


def _read_message(text: str) -> Question:
    """All of it, or the one part that its writer set apart. Any other part is only offered, since it is a guess."""
    try:
        return _read(_DICE_BOT_COMMAND.sub("", text))[1]
    except OddsError as error:
        refusal = error
    set_apart = _readable(["".join(groups) for groups in _SET_APART.findall(text)])
    if len(set_apart) == 1:
        return next(iter(set_apart.values()))
    parts = set_apart or _readable([*_ROLL.findall(text), *re.split(r"\n\s*\n", text)])
    if not parts:
        offers = refusal.offers if isinstance(refusal, RefusalError) else ()
        raise RefusalError(f"I looked for a role list or a roll in that message. {refusal}", *offers)
    buttons = [FollowUp(question.reading, line) for line, question in parts.items()]
    raise RefusalError("I can read only part of that message. Press the part that you mean.", *buttons[:_MAX_OFFERS])


def _readable(parts: list[str]) -> dict[str, Question]:
    questions = {}
    for part in parts[:_MAX_PARTS]:
        with suppress(OddsError):
            line, question = _read(part.strip())
            questions[line] = question
    return questions


def _read(text: str) -> tuple[str, Question]:
    """The text's command line and its question."""
    if _ROLL.search(text):
        try:
            return _read_as("odds", text)
        except OddsError:
            with suppress(OddsError):  # A role list can speak of D1, the first day.
                return _read_as("mafia-ev", text)
            raise
    return _read_as("mafia-ev", text)


def _read_as(name: str, text: str) -> tuple[str, Question]:
    one_line = ", ".join(filter(None, text.splitlines()))
    return f"/{name} {one_line}", read_request(command_named(name), text, {}).read()
