"""Ask a command line as a button would, without Discord."""

from bot.commands import command_named
from bot.request import read_request
from bot.slash.message import message_of


def read(line):
    name, _, text = line.partition(" ")
    return read_request(command_named(name), text, {}).read()


def ask(line):
    return read(line).answer()


def said(line):
    """The text of the Discord message."""
    return message_of(ask(line)).content
