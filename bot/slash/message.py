"""A reply as a Discord message."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import discord

from bot.reply import Attachment, FollowUp, Reply
from bot.slash.buttons import Controls, controls_of
from bot.text import shorten, without_bold

MAX_CONTENT = 2000
_MAX_ALT_TEXT = 1024
_WORKING = "-# ⏳ "
_TOO_LONG = "-# The rest is too long for a message, so the whole reply is attached."
_NO_FILES = "-# Discord wouldn't take my files. I may need Attach Files here."
_SVG = "Discord shows an SVG as code: download it to see the chart."


@dataclass(frozen=True)
class Message:
    lines: Sequence[str]
    controls: Controls
    attachments: Sequence[Attachment] = ()
    spoiler: bool = False

    @property
    def content(self) -> str:
        return "\n".join([*self.lines, f"-# `{self.controls.line}`"] if self.controls.line else self.lines)

    def files(self) -> list[discord.File]:
        """Bare attachments, since an image inside an embed can't be hidden as a spoiler."""
        return [
            discord.File(
                io.BytesIO(attachment.data),
                attachment.filename,
                spoiler=self.spoiler,
                description=shorten(attachment.alt_text, _MAX_ALT_TEXT),
            )
            for attachment in self.attachments
        ]

    def without_files(self) -> "Message":
        return self.cut_to_fit(_NO_FILES, attachments=())

    def cut_to_fit(self, note: str, attachments: Sequence[Attachment]) -> "Message":
        """As many whole lines as fit before the note, so that no spoiler or code span is left open."""
        kept = list(self.lines)
        while len((shorter := Message([*kept, note], self.controls, attachments, self.spoiler)).content) > MAX_CONTENT:
            kept.pop()
        return shorter


def message_of(reply: Reply, command_ids: Mapping[str, int] = {}) -> Message:
    controls = controls_of(reply.follow_ups, reply.menus, reply.line)
    body = [line for line in (reply.headline, *reply.lines) if line]
    notes = [reply.small_print, *(each.hint for each in reply.follow_ups if each.line not in controls.ids)]
    if any(attachment.filename.endswith(".svg") for attachment in reply.attachments):
        notes.append(_SVG)
    small_print = " ".join(filter(None, notes))
    lines = [f"**{reply.reading}**", *(f"||{line}||" if reply.spoiler else line for line in body)]
    if small_print:
        lines.append(f"-# {small_print}")
    message = Message([_markdown(line, command_ids) for line in lines], controls, reply.attachments, reply.spoiler)
    if len(message.content) <= MAX_CONTENT:
        return message
    whole = without_bold("\n".join([reply.reading, *body, small_print]))
    return message.cut_to_fit(
        _TOO_LONG, [*reply.attachments, Attachment("reply.txt", whole.encode(), "The whole reply")]
    )


def notice(text: str, offers: Sequence[FollowUp] = (), command_ids: Mapping[str, int] = {}) -> Message:
    controls = controls_of(offers, (), max((offer.line for offer in offers), key=len, default=""))
    room = MAX_CONTENT - len(Message([""], controls).content)
    return Message([shorten(_markdown(text, command_ids), room)], controls)


def working_line(reading: str, status: str) -> str:
    text = f"Working on **{shorten(reading, 300)}**… {shorten(status, 200)}"
    return _WORKING + _markdown(" ".join(text.split()), {})


def without_working_line(content: str) -> str:
    return content.partition("\n")[2] if content.startswith(_WORKING) else content


def line_in(content: str) -> str:
    """The command line that a message ends with, if any."""
    found = re.fullmatch("-# `(/[^`]*)`", content.rpartition("\n")[2])
    return found[1] if found else ""


def _markdown(text: str, command_ids: Mapping[str, int]) -> str:
    """Make a command's name clickable, and keep the `:100:` in `999:100: …` from becoming an emoji."""

    def replacement(found: re.Match[str]) -> str:
        if found[0] == ":":
            return r"\:"
        name = found[0].removeprefix("`/").removesuffix("`")
        return f"</{name}:{command_ids[name]}>" if name in command_ids else found[0]

    return re.sub(r"`[^`]*`|:(?=(?:100|1234|[a-z+-]\w*):)", replacement, text)
