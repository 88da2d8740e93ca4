"""Shares the workers fairly, and works each question out only once."""

import asyncio
from collections import Counter
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.config import Settings
from bot.reply import Question, Reply
from bot.workers import failures
from bot.workers.worker import Worker

_MOST_PER_USER = 8
_LONGEST_WAIT = 120  # With the longest job, this is inside the 15 minutes that Discord allows for a reply.
_BYTES_PER_REPLY = 16_000  # An allowance for its text, its buttons and its question.


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._workers = [Worker(settings.job_seconds, settings.job_megabytes) for _ in range(settings.workers)]
        self._idle = list(self._workers)
        self._free_workers = asyncio.Semaphore(settings.workers)
        self._share = max(1, settings.workers - 1)  # However much one user asks, a worker is left for the rest.
        self._shares: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._most_jobs = settings.workers + settings.queue_size
        self._jobs: dict[Question, asyncio.Task[Reply]] = {}
        self._jobs_by_user: Counter[int] = Counter()
        self._cache: LRUCache[Question, Reply] = LRUCache(settings.cache_megabytes * 2**20, _size)
        self._is_stopping = False

    def submit(self, question: Question, user: int) -> Reply | asyncio.Task[Reply]:
        """The reply if it is at hand, or else the job that is working on it. Others may wait on that job too."""
        if question.is_quick:
            return question.answer()
        if reply := self._cache.get(question):
            return reply
        if question not in self._jobs:
            if self._is_stopping:
                raise failures.restarting()
            if len(self._jobs) >= self._most_jobs or self._jobs_by_user[user] >= _MOST_PER_USER:
                raise failures.busy()
            self._jobs_by_user[user] += 1
            self._jobs[question] = asyncio.create_task(self._job(question, user))
        return self._jobs[question]

    async def stop(self, grace: float) -> None:
        """Take no new job, give those in hand this many seconds, and end the rest."""
        self._is_stopping = True
        if self._jobs:
            await asyncio.wait(self._jobs.values(), timeout=grace)
        for job in self._jobs.values():
            job.cancel()
        for worker in self._workers:
            worker.stop()

    async def _job(self, question: Question, user: int) -> Reply:
        try:
            reply = await self._in_turn(question, self._shares.setdefault(user, asyncio.Semaphore(self._share)))
        except asyncio.CancelledError:
            raise failures.restarting() from None
        finally:
            del self._jobs[question]
            self._jobs_by_user -= Counter([user])
        if _size(reply) <= self._cache.maxsize:
            self._cache[question] = reply
        return reply

    async def _in_turn(self, question: Question, share: asyncio.Semaphore) -> Reply:
        try:
            async with asyncio.timeout(_LONGEST_WAIT) as waiting, share, self._free_workers:
                waiting.reschedule(None)
                worker = self._idle.pop()
                try:
                    return await worker.answer(question)
                finally:
                    self._idle.append(worker)
        except TimeoutError:
            raise failures.busy() from None


def _size(reply: Reply) -> int:
    return _BYTES_PER_REPLY + sum(len(attachment.data) for attachment in reply.attachments)
