"""The Traitors."""

from bot.games.traitors.luck import TraitorsLuck
from bot.games.traitors.null_game import Traitors

COMMANDS = (Traitors, TraitorsLuck)
