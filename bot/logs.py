"""The host's log, which holds neither the token nor anything that a user typed."""

import logging
import traceback
from typing import Any


class RemoteBugError(Exception):
    """A bug in a worker process. Its message is the worker's own account, from `frames_of`."""


def frames_of(error: BaseException) -> str:
    """Where an exception came from, without its message, which can repeat what a user typed."""
    if isinstance(error, RemoteBugError):
        return str(error)
    return "".join(["Traceback:\n", *traceback.format_tb(error.__traceback__), type(error).__name__])


class _RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return frames_of(ei[1])

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    # It warns of a missing intent, which the bot does without on purpose.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    # It logs a stack and the user's id for each keystroke whose suggestions came too late.
    logging.getLogger("discord.app_commands.tree").setLevel(logging.CRITICAL)
