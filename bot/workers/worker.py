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
        self.status = ""  # How far it has got with its question.
        self._listener = ThreadPoolExecutor(1)  # Not every system can wait on a pipe in the event loop.
        self._start()

    @property
    def is_ready(self) -> bool:
        try:
            return self._has_started or self._pipe.poll()
        except OSError:
            return False

    async def answer(self, question: Question) -> Reply:
        try:
            result: Reply | Exception = await self._ask(question)
        except MemoryError:
            result = failures.out_of_memory(self._megabytes)
        except TimeoutError:
            result = failures.out_of_time(self._seconds)
        except (EOFError, OSError):
            result = failures.crashed()
        self.status = ""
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
        self._process, self._pipe, self._has_started = process, pipe, False

    def _restart(self) -> None:
        self.stop()
        self._start()

    async def _ask(self, question: Question) -> Reply | Exception:
        try:
            await self._hand_over(question)
        except (EOFError, ConnectionError):  # It died before it had the question, so the question is not to blame.
            self._restart()
            await self._hand_over(question)
        deadline = time.monotonic() + self._seconds
        while isinstance(message := await self._receive(deadline), str):
            self.status = message
        result: Reply | Exception = message
        if isinstance(result, MemoryError):
            raise result
        return result

    async def _hand_over(self, question: Question) -> None:
        deadline = time.monotonic() + _SECONDS_TO_START
        if not self._has_started:
            await self._receive(deadline)
            self._has_started = True
        self._pipe.send(question)
        await self._receive(deadline)

    async def _receive(self, deadline: float) -> Any:
        """Memory is watched from outside: that works on every system, and counts only what is really in use."""
        message = asyncio.get_running_loop().run_in_executor(self._listener, self._pipe.recv)
        try:
            while True:
                await asyncio.wait([message], timeout=_WATCH_SECONDS)
                if message.done() and not isinstance(message.result(), str):
                    return message.result()
                if self._megabytes_held() > self._megabytes:
                    raise MemoryError
                if time.monotonic() > deadline:
                    raise TimeoutError
                if message.done():  # A status. However often they come, the limits hold.
                    return message.result()
        finally:
            message.cancel()

    def _megabytes_held(self) -> float:
        try:
            return psutil.Process(self._process.pid).memory_info().rss / 2**20
        except (psutil.Error, OSError):
            return 0
