"""Ask a command line as a button would, without Discord."""

from bot.slash.buttons import request_of
from bot.slash.message import message_of


def read(line):
    return request_of("1" + line).question


def ask(line):
    return read(line).answer()


def said(line):
    """The text of the Discord message."""
    return message_of(ask(line)).content
