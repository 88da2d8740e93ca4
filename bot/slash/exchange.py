"""One command or button press, from reading it to the answer on the screen."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.reply import RefusalError, Reply
from bot.request import Request
from bot.slash.buttons import view_of
from bot.slash.message import Message, message_of, notice
from bot.workers.failures import UnansweredError
from bot.workers.pool import Pool
from gameodds import OddsError

_log = logging.getLogger(__name__)

_PATIENCE = 1.0  # Of Discord's 3 seconds. The rest is for the network and a retry.
_ALREADY_ACKNOWLEDGED = 40060
_REJECTED = (400, 403, 413)  # Discord is there and so is the interaction, but it won't take this message.
_OUR_FAULT = "Something went wrong on my side, not yours. It is in my host's log."


class _UndeliveredError(Exception):
    """The interaction has expired, its message is gone, or Discord is out of reach."""


class Exchange:
    def __init__(self, interaction: discord.Interaction, name: str) -> None:
        self._interaction, self._name = interaction, name
        self._started = time.monotonic()
        self._is_deferred = self._is_superseded = False
        # The asker's press turns the message into its answer. Anyone else is answered privately.
        pressed = interaction.message
        asked = pressed and pressed.interaction_metadata
        self._edited = pressed if asked and asked.user.id == interaction.user.id else None
        self._private = pressed is not None

    def give_way_to(self, later: "Exchange") -> None:
        """A slow answer must not overwrite that of a later press on the same message."""
        self._is_superseded |= self._edited is not None and self._edited == later._edited

    async def run(self, read: Callable[[], Request], pool: Pool) -> None:
        """Answer, whatever goes wrong, and log one line."""
        try:
            outcome = await self._answer_or_explain(read, pool)
        except (_UndeliveredError, discord.HTTPException) as error:
            outcome = f"undelivered ({_cause(error.__cause__ or error)})"
        _log.info("%s %s %.0f ms", self._name, outcome, (time.monotonic() - self._started) * 1000)

    async def _answer_or_explain(self, read: Callable[[], Request], pool: Pool) -> str:
        try:
            question, private = read()
            self._private |= private
            work = pool.submit(question, self._interaction.user.id)
            await self._deliver(message_of(work if isinstance(work, Reply) else await self._wait_for(work)))
        except RefusalError as refusal:
            outcome, message = "refused", notice(str(refusal), *refusal.offers)
        except OddsError as refusal:
            outcome, message = "refused", notice(str(refusal))
        except UnansweredError as failure:
            outcome, message = failure.outcome, notice(str(failure))
        except _UndeliveredError:
            raise
        except Exception:
            _log.exception("A bug in %s", self._name)
            outcome, message = "bug", notice(_OUR_FAULT)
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
        if not self._is_deferred:
            await _call(lambda: self._interaction.response.defer(ephemeral=self._private, thinking=not self._edited))
        self._is_deferred = True

    async def _deliver(self, message: Message) -> None:
        if self._is_superseded:
            await self._defer()
            return
        try:
            await _call(lambda: self._send(message))
        except discord.HTTPException:
            if not message.attachments:
                raise
            await _call(lambda: self._send(message.without_files()))

    async def _explain(self, message: Message) -> None:
        """Privately where that is still possible, and never in place of an earlier answer."""
        if self._is_deferred and self._edited:
            await _call(lambda: self._interaction.followup.send(message.content, ephemeral=True))
        else:
            self._edited, self._private = None, True
            await _call(lambda: self._send(message))

    async def _send(self, message: Message) -> None:
        interaction = self._interaction
        files, view = message.files(), view_of(message.follow_ups)
        if self._is_deferred:
            await interaction.edit_original_response(content=message.content, attachments=files, view=view)
        elif self._edited:
            await interaction.response.edit_message(content=message.content, attachments=files, view=view)
        else:
            await interaction.response.send_message(message.content, files=files, view=view, ephemeral=self._private)


async def _call(request: Callable[[], Awaitable[object]]) -> None:
    """Ask something of Discord. An `HTTPException` that gets out means that it rejected what we sent."""
    try:
        try:
            await request()
        except aiohttp.ClientConnectionError:  # discord.py retries a 429 or a 500, but not a stale connection.
            await request()
    except discord.HTTPException as error:
        if error.code == _ALREADY_ACKNOWLEDGED:  # An earlier try got through, though it seemed to fail.
            return
        if error.status in _REJECTED:
            raise
        raise _UndeliveredError from error
    except (aiohttp.ClientError, OSError) as error:
        raise _UndeliveredError from error


def _cause(error: BaseException) -> str:
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
