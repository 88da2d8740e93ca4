"""A reply in the terminal: as text or as JSON, with its attachments written to a folder."""

import json
from itertools import count
from pathlib import Path

from bot.reply import Attachment, Reply
from bot.text import plain, without_bold
from gameodds import OddsError


def show(reply: Reply, *, as_json: bool, folder: Path) -> None:
    paths = [str(_save(attachment, folder)) for attachment in reply.attachments]
    if as_json:
        print(json.dumps({"reading": plain(reply.reading), **reply.figures, "files": paths}))
        return
    hints = " ".join(filter(None, (follow_up.hint for follow_up in reply.follow_ups)))
    for line in filter(None, [reply.reading, reply.headline, *reply.lines, reply.small_print, hints]):
        print(without_bold(line))
    for path in paths:
        print(path)


def _save(attachment: Attachment, folder: Path) -> Path:
    """Write under the first name that holds nothing else, so that no earlier file is lost."""
    path = first = folder / attachment.filename
    numbers = count(2)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while path.exists() and not (path.is_file() and path.read_bytes() == attachment.data):
            path = first.with_stem(f"{first.stem}-{next(numbers)}")
        path.write_bytes(attachment.data)
    except OSError as error:
        raise OddsError(f"I can't write {path} ({error.strerror}). Choose another folder with `--out`.") from error
    return path
