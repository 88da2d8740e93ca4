"""One more command, whose job goes wrong on request. `troubled_bot` is the real bot with it added."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from bot.reply import FollowUp, Reply
from gameodds import OddsError

_KEPT = []


def trouble(kind: str, /):
    """Go wrong.

    Args:
        kind: How, and then any words that set this question apart.
    """
    if kind.startswith("misread"):
        raise ValueError(kind)
    return Trouble(kind)


@dataclass(frozen=True)
class Trouble:
    reading: str
    is_quick = False

    def answer(self):
        match self.reading.split():
            case "wait", path, *_:  # Until the test removes the file in which each worker that came here signs.
                with Path(path).open("a") as signatures:
                    print(os.getpid(), file=signatures)
                while Path(path).exists():
                    time.sleep(0.01)
                if "refuse" in self.reading:
                    raise OddsError(self.reading)
            case "spin", *_:  # A call into C, which no signal handler or thread interrupts.
                sum(range(10**12))
            case "hog", *_:
                hoard = [b"x" * 2**20 for _ in range(400)]
                time.sleep(len(hoard))
            case "bloat", *_:
                _KEPT.append(b"x" * 120 * 2**20)
            case "bug", *_:
                raise ValueError(self.reading)
        return Reply(
            reading="Trouble",
            headline=f"Answered at {time.time_ns()}",
            lines=["A line of a long reply."] * 200 * (self.reading == "ramble"),
            follow_ups=[FollowUp("Spin", "/trouble spin")],
        )
