"""One command or button press, from reading it to the answer on the screen."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace

import aiohttp
import discord

from bot.commands.command import Request
from bot.logs import frames_of
from bot.reply import RefusalWithOfferError, Reply
from bot.slash.buttons import view_of
from bot.slash.message import Message, message_of, notice
from bot.workers.failures import UnansweredError
from bot.workers.pool import Pool
from gameodds import OddsError

_log = logging.getLogger(__name__)

_PATIENCE = 1.0  # Of Discord's 3 seconds. The rest is for the network and a retry.
_ALREADY_ACKNOWLEDGED = 40060
_UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


class Exchange:
    def __init__(self, interaction: discord.Interaction, name: str) -> None:
        self._interaction, self._name = interaction, name
        self._started = time.monotonic()
        self._is_deferred = False
        # The asker's press turns the message into its answer. Anyone else is answered privately.
        asked = interaction.message and interaction.message.interaction_metadata
        self._edits = bool(asked and asked.user.id == interaction.user.id)
        self._private = interaction.message is not None

    async def run(self, read: Callable[[], Request], pool: Pool) -> None:
        """Answer, whatever goes wrong, and log one line."""
        try:
            outcome = await self._answer_or_explain(read, pool)
        except _UNDELIVERED as error:
            outcome = f"undelivered ({_cause(error)})"
        _log.info("%s %s %.0f ms", self._name, outcome, (time.monotonic() - self._started) * 1000)

    async def _answer_or_explain(self, read: Callable[[], Request], pool: Pool) -> str:
        try:
            question, private = read()
            self._private |= private
            work = pool.submit(question, self._interaction.user.id)
            await self._deliver(message_of(work if isinstance(work, Reply) else await self._wait_for(work)))
        except RefusalWithOfferError as refusal:
            outcome, message = "refused", notice(str(refusal), refusal.offer)
        except OddsError as refusal:
            outcome, message = "refused", notice(str(refusal))
        except UnansweredError as failure:
            outcome, message = failure.outcome, notice(str(failure))
        except _UNDELIVERED:
            raise
        except Exception as bug:
            _log.error("A bug in %s\n%s", self._name, frames_of(bug))
            outcome, message = "bug", notice("Something went wrong on my side, not yours. It is in my host's log.")
        else:
            return "answered"
        await self._explain(message)
        return outcome

    async def _wait_for(self, job: asyncio.Task[Reply]) -> Reply:
        # Time lost before we saw it counts too, within reason: the host's clock may be off.
        age = (discord.utils.utcnow() - self._interaction.created_at).total_seconds()
        done, _ = await asyncio.wait([job], timeout=_PATIENCE - min(max(age, 0), _PATIENCE))
        if not done:
            await self._defer()
        return await asyncio.shield(job)

    async def _defer(self) -> None:
        try:
            await self._interaction.response.defer(ephemeral=self._private, thinking=not self._edits)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:  # It is, if Discord answered 500 but took the first try.
                raise
        self._is_deferred = True

    async def _deliver(self, message: Message) -> None:
        try:
            await self._send(message)
        except discord.HTTPException as error:
            if not message.attachments or error.status not in (400, 403, 413) or error.code == _ALREADY_ACKNOWLEDGED:
                raise
            content = f"{message.content[:1900]}\n-# Discord wouldn't take my files. I may need Attach Files here."
            await self._send(replace(message, content=content, attachments=()))

    async def _send(self, message: Message) -> None:
        interaction, content, files, view = (
            self._interaction,
            message.content,
            message.files(),
            view_of(message.follow_ups),
        )
        if self._is_deferred:
            await interaction.edit_original_response(content=content, attachments=files, view=view)
        elif self._edits:
            await interaction.response.edit_message(content=content, attachments=files, view=view)
        else:
            await interaction.response.send_message(content, files=files, view=view, ephemeral=self._private)

    async def _explain(self, message: Message) -> None:
        """Privately where that is still possible, and never in place of an earlier answer."""
        if self._is_deferred and self._edits:
            await self._interaction.followup.send(message.content, ephemeral=True)
        else:
            self._edits, self._private = False, True
            await self._send(message)


def _cause(error: Exception) -> str:
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
