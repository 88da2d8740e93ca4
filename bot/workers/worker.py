"""One worker process, held to a time limit and a memory limit."""

import asyncio
import multiprocessing
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psutil

from bot.reply import Question, Reply
from bot.workers import child, failures

_WATCH_SECONDS = 0.05
_SECONDS_TO_START = 60
_BLOATED_MEGABYTES = 170  # A process seldom gives back what a large job took, so past this it is replaced.


class Worker:
    """Answers one question at a time. After any fault its process is replaced."""

    def __init__(self, seconds: float, megabytes: int) -> None:
        self._seconds, self._megabytes = seconds, megabytes
        self._listener = ThreadPoolExecutor(1)  # Not every system can wait on a pipe in the event loop.
        self._start()

    async def answer(self, question: Question) -> Reply:
        try:
            result: Reply | Exception = await self._ask(question)
        except MemoryError:
            result = failures.out_of_memory(self._megabytes)
        except TimeoutError:
            result = failures.out_of_time(self._seconds)
        except (EOFError, OSError):
            result = failures.crashed()
        is_bloated = self._megabytes_held() > min(_BLOATED_MEGABYTES, self._megabytes * 0.7)
        if is_bloated or isinstance(result, failures.UnansweredError):
            with suppress(OSError):  # The next question tries again.
                self._restart()
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        # Spawned, since a fork would copy the bot's sockets and threads, and not every system has it.
        context = multiprocessing.get_context("spawn")
        pipe, theirs = context.Pipe()
        process = context.Process(target=child.work, args=(theirs,))
        # Ctrl-C reaches the whole group. A process that is born ignoring it can't be caught half started.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
            theirs.close()
        self._process, self._pipe, self._is_ready = process, pipe, False

    def _restart(self) -> None:
        self.stop()
        self._start()

    async def _ask(self, question: Question) -> Reply | Exception:
        if not self._process.is_alive():  # It died while idle, which is no fault of this question.
            self._restart()
        if not self._is_ready:
            self._is_ready = bool(await self._receive(_SECONDS_TO_START))
        self._pipe.send(question)
        result: Reply | Exception = await self._receive(self._seconds)
        if isinstance(result, MemoryError):
            raise result
        return result

    async def _receive(self, seconds: float) -> Any:
        """Memory is watched from outside: that works on every system, and counts only what is really in use."""
        deadline = time.monotonic() + seconds
        message = asyncio.get_running_loop().run_in_executor(self._listener, self._pipe.recv)
        try:
            while not (await asyncio.wait([message], timeout=_WATCH_SECONDS))[0]:
                if self._megabytes_held() > self._megabytes:
                    raise MemoryError
                if time.monotonic() > deadline:
                    raise TimeoutError
            return message.result()
        finally:
            message.cancel()

    def _megabytes_held(self) -> float:
        try:
            return psutil.Process(self._process.pid).memory_info().rss / 2**20
        except (psutil.Error, OSError):
            return 0
