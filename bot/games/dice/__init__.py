"""Dice."""

from bot.games.dice.odds import Odds

COMMANDS = (Odds,)
