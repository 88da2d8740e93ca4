"""A reply as a Discord message."""

import io
from dataclasses import dataclass, replace

import discord

from bot.reply import Attachment, FollowUp, Reply
from bot.slash import buttons
from bot.text import shorten, without_bold

_LONGEST_CONTENT = 2000
_LONGEST_ALT_TEXT = 1024
_TOO_LONG = "-# The rest is too long for a message, so the whole reply is attached."
_NO_FILES = "-# Discord wouldn't take my files. I may need Attach Files here."


@dataclass(frozen=True)
class Message:
    content: str
    attachments: tuple[Attachment, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    spoiler: bool = False

    def files(self) -> list[discord.File]:
        """Bare attachments, since an image inside an embed can't be hidden as a spoiler."""
        return [
            discord.File(
                io.BytesIO(attachment.data),
                attachment.filename,
                spoiler=self.spoiler,
                description=shorten(attachment.alt_text, _LONGEST_ALT_TEXT),
            )
            for attachment in self.attachments
        ]

    def without_files(self) -> "Message":
        return replace(self, content=_ending_with(_NO_FILES, self.content.split("\n")), attachments=())


def notice(text: str, *follow_ups: FollowUp) -> Message:
    return Message(shorten(text, _LONGEST_CONTENT), follow_ups=follow_ups)


def message_of(reply: Reply) -> Message:
    body = [line for line in (reply.headline, *reply.lines) if line]
    hints = [follow_up.hint for follow_up in reply.follow_ups if not buttons.fits(follow_up)]
    small_print = " ".join(filter(None, [reply.small_print, *hints]))
    lines = [f"**{reply.reading}**", *(f"||{line}||" if reply.spoiler else line for line in body)]
    content = "\n".join([*lines, f"-# {small_print}"] if small_print else lines)
    attachments = tuple(reply.attachments)
    if len(content) > _LONGEST_CONTENT:
        whole = without_bold("\n".join([reply.reading, *body, small_print]))
        attachments += (Attachment("reply.txt", whole.encode(), "The whole reply"),)
        content = _ending_with(_TOO_LONG, lines)
    return Message(content, attachments, tuple(reply.follow_ups), reply.spoiler)


def _ending_with(note: str, lines: list[str]) -> str:
    """As many whole lines as fit before the note, so that no spoiler or code span is left open."""
    while len(content := "\n".join([*lines, note])) > _LONGEST_CONTENT:
        lines = lines[:-1]
    return content
