"""A real bot process whose discord.py is pointed at the loopback server."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
SHIM = """import runpy, sys, discord, yarl
scheme, host, module = sys.argv.pop(1), sys.argv.pop(1), sys.argv.pop(1)
discord.http.Route.BASE = f"{scheme}://{host}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/ws")
runpy.run_module(module, run_name="__main__", alter_sys=True)"""


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class BotProcess:
    def __init__(self, process, folder):
        self.process, self._folder = process, folder

    @classmethod
    async def start(cls, host, module, args, env):
        # In an empty folder, and without the developer's own settings, so that no real token is ever read.
        folder = tempfile.TemporaryDirectory()
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("GAMEODDS_")}
        python, scheme = env.pop("python", None), env.pop("scheme", "http")
        env = inherited | ({} if python else {"PYTHONPATH": str(ROOT)}) | env
        with Path(folder.name, "log").open("wb") as log:  # noqa: ASYNC230
            process = await asyncio.create_subprocess_exec(
                *(python or sys.executable, "-c", SHIM, scheme, host, module, "serve", *args),
                env=env,
                cwd=folder.name,
                stdout=log,
                stderr=log,
            )
        return cls(process, folder)

    @property
    def log(self):
        return Path(self._folder.name, "log").read_text(encoding="utf-8")

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    @property
    def workers(self):
        living = [child for child in self.children if is_alive(child)]
        return [child for child in living if "--multiprocessing-fork" in child.cmdline()]

    @property
    def megabytes(self):
        """Resident memory of the bot and all its children. Pages that they share count once for each."""
        return sum(each.memory_info().rss for each in [psutil.Process(self.process.pid), *self.children]) / 2**20

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), 30)

    async def close(self):
        try:
            if self.process.returncode is None:
                self.process.terminate()
            await self.exit_status()
        finally:
            if self.process.returncode is None:
                self.process.kill()
            self._folder.cleanup()


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
