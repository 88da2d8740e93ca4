"""A button's `custom_id` holds the command line that it asks, after a format version.

So the bot stores nothing, and a button works after a restart and in any process. Buttons stay in old messages
for ever: every line that a released version wrote must go on being read.

Version 1 is the whole line: `1/seafall 4 2 island:tahiti`.

Version 2 is for a line that doesn't fit. The message ends with its own command line, and the button copies ranges
of that, between backticks. A checksum ties it to that line: "2/89abcdef/`0-130` chart:True".
"""

import re
import zlib
from bisect import bisect_left

from gameodds import OddsError

_MAX_LENGTH = 100
_SHORTEST_COPY = 12  # Any less takes more room as a range than as text.

OUTDATED = "That button is out of date, or isn't one of mine. Type the command again."
STALE = "The message changed as you pressed, so that press was not applied. Check it, and press again."


def whole(line: str) -> str | None:
    return _if_it_fits("1" + line)


def as_edit(line: str, original: str) -> str | None:
    if "`" in line:
        return None
    custom_id = f"2/{_checksum(original)}/"
    while line and len(custom_id) <= _MAX_LENGTH:
        if line[:_SHORTEST_COPY] in original and len(line) >= _SHORTEST_COPY:
            length = _longest_start_in(original, line)
            start = original.index(line[:length])
            custom_id += f"`{start}-{start + length}`"
        else:
            length = 1
            custom_id += line[0]
        line = line[length:]
    return _if_it_fits(custom_id)


def is_edit(custom_id: str) -> bool:
    return custom_id.startswith("2/")


def line_of(custom_id: str, original: str) -> str:
    """`original` is the command line that the pressed message ends with, if any."""
    if custom_id.startswith("1/"):
        return custom_id.removeprefix("1")
    if not is_edit(custom_id) or not original:
        raise OddsError(OUTDATED)
    checksum, _, edit = custom_id.removeprefix("2/").partition("/")
    if checksum != _checksum(original):
        raise OddsError(STALE)
    return re.sub("`([0-9]+)-([0-9]+)`", lambda copy: original[int(copy[1]) : int(copy[2])], edit)


def _longest_start_in(original: str, line: str) -> int:
    return bisect_left(range(len(line)), True, key=lambda last: line[: last + 1] not in original)


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()):08x}"


def _if_it_fits(custom_id: str) -> str | None:
    return custom_id if len(custom_id) <= _MAX_LENGTH else None
