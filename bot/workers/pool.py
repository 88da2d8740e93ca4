"""Shares the workers fairly, and works each question out only once."""

import asyncio
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.config import Settings
from bot.reply import Effort, Question, Reply
from bot.workers import failures
from bot.workers.worker import Worker

_MAX_PER_USER = 8
_LONGEST_WAIT = 120  # With the longest job, this is inside the 15 minutes that Discord allows for a reply.
_BYTES_PER_REPLY = 16_000  # An allowance for its text, its buttons and its question.


@dataclass
class _Job:
    askers: list[int]
    task: asyncio.Task[Reply] = field(init=False)
    worker: asyncio.Future[Worker] = field(default_factory=asyncio.Future)  # Set when its turn comes.
    charged_to: int | None = None  # The asker on whose share of the workers it runs.


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._workers = [Worker(settings.job_seconds, settings.job_megabytes) for _ in range(settings.workers)]
        self._idle = list(self._workers)
        self._share = max(1, settings.workers - 1)  # However much one user asks, a worker is left for the rest.
        self._max_jobs = settings.workers + settings.queue_size
        self._jobs: dict[Question, _Job] = {}  # Oldest first.
        self._cache: LRUCache[Question, Reply] = LRUCache(settings.cache_megabytes * 2**20, _size)
        self._is_stopping = False

    def submit(self, question: Question, user: int) -> Reply | asyncio.Task[Reply]:
        """The reply if it is at hand, or else the task that is working on it. Others may wait on that task too."""
        if question.effort is Effort.INSTANT:
            return question.answer()
        if reply := self._cache.get(question):
            return reply
        job = self._jobs.get(question) or self._queue(question, user)
        if user not in job.askers:
            job.askers.append(user)
        self._give_turns()
        return job.task

    async def stop(self, grace: float) -> None:
        """Take no new job, give those in hand this many seconds, and end the rest."""
        self._is_stopping = True
        if tasks := [job.task for job in self._jobs.values()]:
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for worker in self._workers:
            worker.stop()

    def _queue(self, question: Question, user: int) -> _Job:
        if self._is_stopping:
            raise failures.restarting()
        theirs = sum(job.askers[0] == user for job in self._jobs.values())
        if len(self._jobs) >= self._max_jobs or theirs >= _MAX_PER_USER:
            raise failures.busy()
        job = self._jobs[question] = _Job([user])
        job.task = asyncio.create_task(self._run(question, job))
        # Its askers may all have gone. asyncio would then log its failure, and with it what they typed.
        job.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return job

    def _give_turns(self) -> None:
        """Idle workers go to the oldest waiting jobs that have an asker with a share to spare."""
        running = [job.charged_to for job in self._jobs.values() if job.charged_to is not None]
        for job in self._jobs.values():
            if not self._idle:
                return
            user = next((user for user in job.askers if running.count(user) < self._share), None)
            if user is not None and not job.worker.done():
                job.charged_to = user
                running.append(user)
                job.worker.set_result(self._idle.pop())

    async def _run(self, question: Question, job: _Job) -> Reply:
        try:
            await asyncio.wait([job.worker], timeout=_LONGEST_WAIT)
            if not job.worker.done():
                raise failures.busy()
            reply = await job.worker.result().answer(question)
        except asyncio.CancelledError:
            raise failures.restarting() from None
        finally:
            del self._jobs[question]
            if job.worker.done():
                self._idle.append(job.worker.result())
                self._give_turns()
        if _size(reply) <= self._cache.maxsize:
            self._cache[question] = reply
        return reply


def _size(reply: Reply) -> int:
    return _BYTES_PER_REPLY + sum(len(attachment.data) for attachment in reply.attachments)
