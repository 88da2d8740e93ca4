"""The connection to Discord."""

import asyncio
import gc
import logging
from collections.abc import Callable

import discord
from discord import app_commands

from bot.commands import all_commands
from bot.config import Settings
from bot.request import Request
from bot.slash import buttons
from bot.slash.exchange import Exchange
from bot.slash.tree import slash_command
from bot.workers.pool import Pool
from gameodds import OddsError, dice

_log = logging.getLogger(__name__)

# Together under the 10 seconds that Docker waits before it kills.
_SECONDS_TO_FINISH = 4
_SECONDS_TO_REPLY = 3


class Bot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self._pool = Pool(settings)
        self._exchanges: dict[asyncio.Task[None], Exchange] = {}
        self._tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self._tree.error(self._on_unreadable_command)
        for command in all_commands().values():
            self._tree.add_command(slash_command(command, self._respond))

    @property
    def is_healthy(self) -> bool:
        """Whether every shard of this process is connected."""
        connected = sum(not shard.is_closed() for shard in self.shards.values())
        return connected == len(self.shard_ids or range(self.shard_count or 1))

    async def setup_hook(self) -> None:
        dice.parse("d6")  # Builds the grammar now, and not while someone waits.
        gc.freeze()  # A full collection then skips all that was imported, and doesn't stall the event loop.
        # Commands belong to the app, not to a shard, so one process registers them for all.
        if 0 in (self.shard_ids or [0]):
            _log.info("Registered %d commands", len(await self._tree.sync()))
        permissions = discord.Permissions(attach_files=True, embed_links=True)
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=permissions)
        print(f"Invite the bot to a server: {invite}", flush=True)

    async def on_shard_connect(self, shard_id: int) -> None:
        _log.info("Shard %d is connected", shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            custom_id = str(interaction.custom_id)
            command = buttons.command_of(custom_id)
            name = f"button:{command.name if command else 'unknown'}"
            await self._respond(interaction, name, lambda: buttons.request_of(custom_id))

    async def finish(self) -> None:
        """Finish the work in hand, or tell those who wait for it."""
        await self._pool.stop(_SECONDS_TO_FINISH)
        if self._exchanges:
            await asyncio.wait(self._exchanges, timeout=_SECONDS_TO_REPLY)

    async def _respond(self, interaction: discord.Interaction, name: str, read: Callable[[], Request]) -> None:
        exchange = Exchange(interaction, name)
        for earlier in self._exchanges.values():
            earlier.give_way_to(exchange)
        task = asyncio.create_task(exchange.run(read, self._pool))
        self._exchanges[task] = exchange
        task.add_done_callback(self._exchanges.pop)
        await task

    async def _on_unreadable_command(self, interaction: discord.Interaction, _: app_commands.AppCommandError) -> None:
        def refuse() -> Request:
            raise OddsError("That command has changed since your Discord loaded it. Restart Discord and ask again.")

        if interaction.type is discord.InteractionType.application_command:
            await self._respond(interaction, "unknown", refuse)
