"""SeaFall."""

from bot.games.seafall.endeavour import SeaFall, Tahiti
from bot.games.seafall.heatmap import SeaFallChart

COMMANDS = (Tahiti, SeaFall, SeaFallChart)
