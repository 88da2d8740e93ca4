"""A button's `custom_id` is a format version and a command line: `1/seafall 4 2 island:tahiti`.

So the bot stores nothing, and a button works after a restart and in any process. Buttons stay in old messages
for ever: every line that a released version wrote must go on being read.
"""

from collections.abc import Sequence

from discord import ui

from bot.command import Command
from bot.commands import all_commands
from bot.reply import FollowUp
from bot.request import Request, read_request
from bot.text import shorten
from gameodds import OddsError

_VERSION = "1"
_LONGEST_ID = 100
_LONGEST_LABEL = 80
_FULL_ROW = 5
_PHONE_ROW = 4
_OUTDATED = "That button is out of date, or isn't one of mine. Type the command again."


def fits(follow_up: FollowUp) -> bool:
    return len(_VERSION + follow_up.line) <= _LONGEST_ID


def view_of(follow_ups: Sequence[FollowUp]) -> ui.View:
    labels = {_VERSION + follow_up.line: follow_up.label for follow_up in follow_ups if fits(follow_up)}
    per_row = _FULL_ROW if len(labels) <= _FULL_ROW else _PHONE_ROW
    view = ui.View(timeout=None)
    for place, (custom_id, label) in enumerate(labels.items()):
        view.add_item(ui.Button(label=shorten(label, _LONGEST_LABEL), custom_id=custom_id, row=place // per_row))
    view.stop()  # Presses come in through `on_interaction`. Left running, discord.py would keep every view.
    return view


def command_of(custom_id: str) -> type[Command] | None:
    version, _, line = custom_id.partition("/")
    return all_commands().get(line.partition(" ")[0]) if version == _VERSION else None


def request_of(custom_id: str) -> Request:
    command, text = command_of(custom_id), custom_id.partition(" ")[2]
    if not command:
        raise OddsError(_OUTDATED)
    return read_request(command, text, {})
