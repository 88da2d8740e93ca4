"""SeaFall."""

from bot.games.seafall.endeavour import SeaFall, SeaFallChart, Tahiti

COMMANDS = (Tahiti, SeaFall, SeaFallChart)
