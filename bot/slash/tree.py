"""Turns each command into a slash command."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Literal

import discord
from discord import app_commands

from bot.command import Command
from bot.options import PRIVATE, Parameter
from bot.request import Request, read_request
from bot.slash.autocomplete import suggestions

_log = logging.getLogger(__name__)

Respond = Callable[[discord.Interaction, str, Callable[[], Request]], Awaitable[None]]

_INTERACTION = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)


def slash_command(command: type[Command], respond: Respond) -> app_commands.Command[Any, ..., None]:
    parameters, text_option = [*command.parameters().values(), PRIVATE], command.text_option()

    async def callback(interaction: discord.Interaction, **named: Any) -> None:
        text = named.get(text_option or "") or ""
        await respond(interaction, command.name, lambda: read_request(command, text, named))

    async def autocomplete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        # Discord passes on a half-typed number as text.
        not_text = {each.name for each in parameters if each.kind is not str}
        others = {
            name: value for name, value in interaction.namespace if not (name in not_text and isinstance(value, str))
        }
        try:
            return suggestions(command, typed, others)
        except Exception:
            _log.exception("A bug in the autocomplete of %s", command.name)
            return []

    callback.__signature__ = inspect.Signature([_INTERACTION, *map(_slash_option, parameters)])  # type: ignore[attr-defined]
    describe = app_commands.describe(**{each.name: each.option.description for each in parameters})
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name, description=command.summary(), callback=describe(callback)
    )
    if text_option:
        slash.autocomplete(text_option)(autocomplete)
    return slash


def _slash_option(parameter: Parameter) -> inspect.Parameter:
    kind: Any = parameter.kind
    if parameter.choices:
        kind = Literal[parameter.choices]
    elif parameter.option.between:
        kind = app_commands.Range[kind, *map(kind, parameter.option.between)]
    default = inspect.Parameter.empty if parameter.is_required else None
    return inspect.Parameter(parameter.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)
