"""One more command, whose job goes wrong on request. `troubled_bot` is the real bot with it added."""

import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from bot.command import Command
from bot.options import Option
from bot.reply import Effort, FollowUp, Reply
from gameodds import OddsError

_KEPT = []


@dataclass(frozen=True)
class Trouble(Command):
    """Go wrong."""

    name = "trouble"
    examples = ("bug",)

    kind: Annotated[str, Option("How, and then any words that set this question apart.")]

    reading = "Trouble"
    effort = Effort.SHORT

    def read(self):
        if self.kind.startswith("misread"):
            raise ValueError(self.kind)
        return self

    def answer(self):
        match self.kind.split():
            case "wait", path, *_:  # Until the test removes the file in which each worker that came here signs.
                with Path(path).open("a") as signatures:
                    print(os.getpid(), file=signatures)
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


COMMANDS = (Trouble,)
