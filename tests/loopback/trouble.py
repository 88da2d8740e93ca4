"""Commands that do as a test tells them. `troubled_bot` is the real bot with them added."""

import gc
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from bot.command import Command
from bot.options import Option
from bot.reply import Effort, FollowUp, Menu, Reply
from gameodds import OddsError, progress

_KEPT = []


@dataclass(frozen=True)
class Trouble(Command):
    """Go wrong."""

    name = "trouble"
    examples = ("bug",)

    kind: Annotated[str, Option("How, and then any words that set this question apart.")]
    long: Annotated[bool, Option("Declare it a long job.")] = False

    reading = "Trouble"

    @property
    def effort(self):
        return Effort.LONG if self.long else Effort.SHORT

    def read(self):
        if self.kind.startswith("misread"):
            raise ValueError(self.kind)
        if self.kind == "collect":  # asyncio logs an unseen failure only when its task is collected.
            gc.collect()
        return self

    def answer(self):
        match self.kind.split():
            case "wait", path, *_:  # Until the test removes the file in which each worker that came here signs.
                with Path(path).open("a") as signatures:
                    print(os.getpid(), file=signatures)
                progress.report("At the gate")
                while Path(path).exists():
                    time.sleep(0.01)
                if "refuse" in self.kind:
                    raise OddsError(self.kind)
            case "spin", *_:  # A call into C, which no signal handler or thread interrupts.
                sum(range(10**12))
            case "hog", *_:
                hoard = [b"x" * 2**20 for _ in range(400)]
                time.sleep(len(hoard))
            case "bloat", *_:
                _KEPT.append(b"x" * 120 * 2**20)
            case "bug", *_:
                raise ValueError(self.kind)
        return Reply(
            reading="Trouble",
            headline=f"Answered at {time.time_ns()}",
            lines=["A line of a long reply."] * 200 * (self.kind == "ramble"),
            follow_ups=[FollowUp("Spin", "/trouble spin")],
        )


@dataclass(frozen=True)
class Tally(Command):
    """A game whose state is the words so far."""

    name = "tally"
    examples = ("start",)
    keeps_state = True

    words: Annotated[str, Option("The words so far. A last `wait PATH` holds the answer.")]

    reading = "Tally"
    effort = Effort.SHORT

    def read(self):
        return self

    def answer(self):
        *earlier, last = self.words.split("; ")
        Trouble(last).answer()
        return Reply(
            reading=self.reading,
            headline=f"{len(earlier)} moves, the last {last}",
            follow_ups=[self._add("Red", "red"), self.follow_up("Undo", words="; ".join(earlier))],
            menus=[Menu("Numbers", [self._add(str(number), f"number {number}") for number in range(25)])],
            line=self.line,
        )

    def _add(self, label, word):
        return self.follow_up(label, words=f"{self.words}; {word}")


COMMANDS = (Trouble, Tally)
