"""Runs the bot until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack

import aiohttp
import discord

from bot.config import Settings, StartError
from bot.logs import start_logging
from bot.slash.client import Bot
from bot.slash.health import start_health_endpoint

_log = logging.getLogger(__name__)

_WRONG_TOKEN = (
    "Discord refused the token: reset it on the Bot page of your app at https://discord.com/developers/applications, "
    "and set the new one as DISCORD_TOKEN, or as `token` in config.toml."
)
_ADVICE_BY_CLOSE_CODE = {
    4004: _WRONG_TOKEN,
    4010: "Discord refused the shards: check `shard_count` and `shard_ids`.",
    4011: "The bot is in too many servers for its shards: raise `shard_count`, or leave it out.",
}


def run_bot(settings: Settings) -> None:
    start_logging(settings.token.get_secret_value())
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise StartError(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as closed:
        unknown = f"Discord closed the connection for good (code {closed.code}): update gameodds and start it again."
        raise StartError(_ADVICE_BY_CLOSE_CODE.get(closed.code, unknown)) from None
    except discord.HTTPException as error:
        raise StartError(
            f"Discord answered {error.status} (code {error.code}) as the bot started: "
            "check that your app's Installation page allows both user and guild installs, and try again."
        ) from None
    except aiohttp.ClientConnectorCertificateError:
        raise StartError(
            "I can't verify Discord's certificate: on macOS, run `Install Certificates.command` in your Python's "
            "folder, and elsewhere update the system's CA certificates or set SSL_CERT_FILE."
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, TimeoutError):
        raise StartError("I can't reach Discord: check this machine's network, and start the bot again.") from None


async def _serve(settings: Settings) -> None:
    told_to_stop = _stop_signal()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(Bot(settings))
        connection = asyncio.create_task(bot.start(settings.token.get_secret_value()))
        stack.callback(connection.cancel)
        stack.push_async_callback(bot.finish)
        if settings.health_port:
            endpoint = await start_health_endpoint(settings.health_host, settings.health_port, lambda: bot.is_healthy)
            stack.push_async_callback(endpoint.cleanup)
        await asyncio.wait([connection, asyncio.create_task(told_to_stop.wait())], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
        _log.info("Stopping")


def _stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
