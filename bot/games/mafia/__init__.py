"""Mafia and Werewolf."""

from bot.games.mafia.balance.command import MafiaBalance
from bot.games.mafia.ev.command import MafiaEv
from bot.games.mafia.live import MafiaGame
from bot.games.mafia.table import MafiaTable

COMMANDS = (MafiaEv, MafiaGame, MafiaBalance, MafiaTable)
