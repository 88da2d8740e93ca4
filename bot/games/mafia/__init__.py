"""Mafia and Werewolf."""

from bot.command import Command
from bot.games.mafia.balance import mafia_balance
from bot.games.mafia.ev import mafia_ev
from bot.games.mafia.table import mafia_table

COMMANDS = (
    Command(mafia_ev, ("7:2", "10:3 white flag", "9p, 2 goons, cop, doc")),
    Command(mafia_balance, ("13 players", "13p cop doc target 40", "3 mafia", "1-1000 mafia")),
    Command(mafia_table, ("", "players:99 exact:True")),
)
