"""Dice."""

from bot.command import Command
from bot.games.dice.odds import odds

COMMANDS = (Command(odds, ("4d6kh3 >= 15", "8d6", "2d6; d12; 3d4", "d20adv+5 >= 15", "7d10!cs>=8 >= 3")),)
