"""One worker process, held to a time limit and a memory limit."""

import asyncio
import multiprocessing
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

import psutil

from bot.reply import Question, Reply
from bot.workers import child, failures

_WATCH_SECONDS = 0.05
_BLOATED_BYTES = 170 * 2**20  # A process seldom gives back what a large job took, so past this it is replaced.


class Worker:
    """Answers one question at a time. After any fault its process is replaced.

    Each has an executor of its own, because one dead process breaks a shared executor for all.
    """

    def __init__(self, seconds: float, megabytes: int) -> None:
        self._seconds, self._megabytes = seconds, megabytes
        self._start()

    async def answer(self, question: Question) -> Reply:
        try:
            process = await self._living_process()
            reply = await self._watch(process, asyncio.wrap_future(self._executor.submit(child.answer, question)))
            if process.memory_info().rss > _BLOATED_BYTES:
                self._restart()
            return reply
        except (BrokenExecutor, psutil.NoSuchProcess):
            failure = failures.crashed()
        except MemoryError:
            failure = failures.out_of_memory(self._megabytes)
        except TimeoutError:
            failure = failures.out_of_time(self._seconds)
        self._restart()
        raise failure

    def stop(self) -> None:
        if self._prepared.done() and not self._prepared.exception():
            for process in multiprocessing.active_children():
                if process.pid == self._prepared.result():
                    process.kill()
        self._executor.shutdown(wait=False)

    def _start(self) -> None:
        # Spawned, since a fork would copy the bot's sockets and threads, and not every system has it.
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), child.die_with_parent)
        self._prepared = self._executor.submit(child.prepare)

    def _restart(self) -> None:
        self.stop()
        self._start()

    async def _living_process(self) -> psutil.Process:
        """A process that died while idle is no fault of this question, so it is replaced without a word."""
        with suppress(BrokenExecutor, psutil.NoSuchProcess):
            process = await self._process()
            if process.status() != psutil.STATUS_ZOMBIE:
                return process
        self._restart()
        return await self._process()

    async def _process(self) -> psutil.Process:
        return psutil.Process(await asyncio.shield(asyncio.wrap_future(self._prepared)))

    async def _watch(self, process: psutil.Process, job: asyncio.Future[Reply]) -> Reply:
        """Memory is watched from outside: that works on every system, and counts only what is really in use."""
        deadline = time.monotonic() + self._seconds
        try:
            while not (await asyncio.wait([job], timeout=_WATCH_SECONDS))[0]:
                if process.memory_info().rss > self._megabytes * 2**20:
                    raise MemoryError
                if time.monotonic() > deadline:
                    raise TimeoutError
            return job.result()
        finally:
            job.add_done_callback(lambda abandoned: abandoned.exception())  # Or asyncio logs that nobody looked.
