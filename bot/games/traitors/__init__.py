"""The Traitors."""

from bot.command import Command
from bot.games.traitors.luck import season_completions, traitors_luck
from bot.games.traitors.null_game import traitors

COMMANDS = (
    Command(traitors, ("", "first_catch:6", "faithful:19 traitors:3 nights:10 simulate:10000")),
    Command(
        traitors_luck, ("celebrity", "uk3 through:5", "22 players, 3 traitors: MF MF T R MF", "all"), season_completions
    ),
)
