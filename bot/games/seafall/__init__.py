"""SeaFall."""

from bot.command import Command
from bot.games.seafall.endeavour import seafall, seafall_chart, tahiti

COMMANDS = (
    Command(tahiti, ("4 2", "6 5 fortune 1", "4")),
    Command(seafall, ("4 2", "4 2 macys", "3 5 sinks at 4")),
    Command(seafall_chart, ("", "island:normal size:15 format:pdf")),
)
