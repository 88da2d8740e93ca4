"""The `gameodds` program: every command in the terminal, and `serve` for Discord."""

import io
import os
import sys
from collections.abc import Sequence

_FAILED = 1
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' default for a pipe has no "−".
    try:
        from bot.terminal.app import run  # Only now, so that Ctrl-C during the imports is caught too.

        run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python would try to write what is left as it exits, and fail aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # Whoever closed the pipe has read all that they wanted.
            print(f"I can't finish the answer: {error}.", file=sys.stderr)
        sys.exit(_FAILED)
