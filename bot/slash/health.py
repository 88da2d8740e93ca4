"""An optional HTTP endpoint for whatever supervises the bot."""

from collections.abc import Callable

from aiohttp import web

from bot.config import StartError


async def start_health_endpoint(host: str, port: int, is_healthy: Callable[[], bool]) -> web.AppRunner:
    async def health(_: web.Request) -> web.Response:
        return web.Response(text="ok\n") if is_healthy() else web.Response(status=503, text="not connected\n")

    app = web.Application()
    app.router.add_get("/health", health)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError:
        raise StartError(f"I can't listen on {host}:{port}: choose another `health_port` or `health_host`.") from None
    return runner
