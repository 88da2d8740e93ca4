"""Turns each command's function into a slash command."""

import functools
import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.command import Command, Request, kind_and_bounds
from bot.slash.autocomplete import suggestions

_log = logging.getLogger(__name__)

Respond = Callable[[discord.Interaction, str, Callable[[], Request]], Awaitable[None]]

_INTERACTION = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
_PRIVATE = inspect.Parameter("private", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=bool)


def slash_command(command: Command, respond: Respond) -> app_commands.Command[Any, ..., None]:
    # `wraps` passes on the docstring, and a `__qualname__` that discord.py won't take for a method's.
    @functools.wraps(command.read)
    async def callback(interaction: discord.Interaction, **options: object) -> None:
        await respond(interaction, command.name, lambda: command.request(options))

    async def autocomplete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        # Discord passes on a half-typed number as text.
        others = {name: value for name, value in interaction.namespace if _is_complete(command, name, value)}
        try:
            return suggestions(command, typed, others)
        except Exception:
            _log.exception("A bug in the autocomplete of %s", command.name)
            return []

    parameters = [_INTERACTION, *map(_slash_option, command.parameters.values()), _PRIVATE]
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name,
        description=command.summary,
        callback=app_commands.describe(private="Only you see the reply.")(callback),
    )
    if command.text_option:
        slash.autocomplete(command.text_option)(autocomplete)
    return slash


def _slash_option(option: inspect.Parameter) -> inspect.Parameter:
    kind, bounds = kind_and_bounds(option)
    annotation = app_commands.Range[kind, bounds.ge, bounds.le] if bounds else kind
    return option.replace(kind=option.KEYWORD_ONLY, annotation=annotation)


def _is_complete(command: Command, name: str, value: object) -> bool:
    return name in command.parameters and (isinstance(value, int) or not kind_and_bounds(command.parameters[name])[1])
