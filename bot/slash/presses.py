"""What a press of a button or a menu asks, and which message its answer goes to."""

from typing import Any

import discord
from cachetools import TTLCache

from bot.command import Command
from bot.request import Request, read_request
from bot.slash import custom_ids
from bot.slash.buttons import command_in, keeps_state
from bot.slash.message import line_in
from bot.slash.responder import Responder
from gameodds import OddsError

_NOT_YOURS = "Only the person who started this game can change it, so that press was not applied."
_STILL_WORKING = "I'm still working out your last press, so this one was not applied. Press it again in a moment."


class Presses:
    """A game's state is in its message. All that is kept here is what tells a fresh press from a stale one."""

    def __init__(self) -> None:
        self._moving: dict[int, Responder] = {}  # By the id of the game's message.
        # A press carries the message as it was, and can arrive just after the edit that outdates it.
        self._just_shown: TTLCache[int, str] = TTLCache(maxsize=10_000, ttl=10)

    def accept(self, responder: Responder) -> Request:
        message, command, text = _pressed(responder.interaction)
        shown = line_in(message.content)
        asked = message.interaction_metadata
        is_asker = asked is not None and asked.user.id == responder.interaction.user.id
        if not command.keeps_state:  # The asker's press turns the message into its answer.
            responder.edited = message if is_asker and not keeps_state(shown) else None
            responder.private = True
        elif keeps_state(shown):
            self._check_move(message.id, shown, is_asker=is_asker)
            self._moving[message.id] = responder
            responder.edited = message
        else:  # A new game, which belongs to whoever pressed.
            responder.private = message.flags.ephemeral
        return read_request(command, text, {})

    def finish(self, responder: Responder) -> None:
        message = responder.interaction.message
        if message and self._moving.get(message.id) is responder:
            del self._moving[message.id]
            if responder.delivered:
                self._just_shown[message.id] = responder.delivered.controls.line

    def _check_move(self, message_id: int, shown: str, *, is_asker: bool) -> None:
        if not is_asker:
            raise OddsError(_NOT_YOURS)
        if message_id in self._moving:
            raise OddsError(_STILL_WORKING)
        if self._just_shown.get(message_id, shown) != shown:
            raise OddsError(custom_ids.STALE)


def log_name(interaction: discord.Interaction) -> str:
    try:
        _, command, _ = _pressed(interaction)
    except OddsError:
        return "button:unknown"
    return f"button:{command.name}"


def _pressed(interaction: discord.Interaction) -> tuple[discord.Message, type[Command], str]:
    """The message that was pressed, and the command and text that the press asks."""
    data: Any = interaction.data
    custom_id, *_ = data.get("values") or [data["custom_id"]]  # A menu's entries hold theirs as values.
    if message := interaction.message:
        line = custom_ids.line_of(custom_id, line_in(message.content))
        if command := command_in(line):
            return message, command, line.partition(" ")[2]
    raise OddsError(custom_ids.OUTDATED)
