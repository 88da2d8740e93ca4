"""Every command, in the order that `/help` lists them."""

from bot.commands.command import Command
from bot.commands.help import HelpQuestion
from bot.commands.mafia_balance import mafia_balance
from bot.commands.mafia_ev import mafia_ev
from bot.commands.mafia_table import mafia_table
from bot.commands.odds import odds
from bot.commands.seafall import seafall, seafall_chart, tahiti
from bot.commands.traitors import traitors
from bot.commands.traitors_luck import season_completions, traitors_luck
from bot.text import did_you_mean
from gameodds import OddsError
from gameodds.errors import quoted


def help_(command: str | None = None) -> HelpQuestion:
    """What there is, with examples to copy.

    Args:
        command: One command, to see all its options.
    """
    return HelpQuestion(tuple(COMMANDS.values()) if command is None else (command_named(command),))


def command_named(name: str) -> Command:
    wanted = name.strip().removeprefix("/").lower()
    if wanted not in COMMANDS:
        raise OddsError(
            f"There is no command {quoted(name)}. {did_you_mean(wanted, COMMANDS) or '`/help` lists them.'}"
        )
    return COMMANDS[wanted]


def _command_completions(typed: str) -> dict[str, str]:
    return {name: name for name in COMMANDS if typed.strip("/ ").lower() in name}


COMMANDS = {
    command.name: command
    for command in (
        Command(mafia_ev, ("7:2", "10:3 white flag", "9p, 2 goons, cop, doc")),
        Command(mafia_balance, ("13 players", "13p cop doc target 40", "3 mafia", "1-1000 mafia")),
        Command(mafia_table, ("", "players:99 exact:True")),
        Command(traitors, ("", "first_catch:6", "faithful:19 traitors:3 nights:10 simulate:10000")),
        Command(
            traitors_luck,
            ("celebrity", "uk3 through:5", "22 players, 3 traitors: MF MF T R MF", "all"),
            season_completions,
        ),
        Command(tahiti, ("4 2", "6 5 fortune 1", "4")),
        Command(seafall, ("4 2", "4 2 macys", "3 5 sinks at 4")),
        Command(seafall_chart, ("", "island:normal size:15 format:pdf")),
        Command(odds, ("4d6kh3 >= 15", "8d6", "2d6; d12; 3d4", "d20adv+5 >= 15", "7d10!cs>=8 >= 3")),
        Command(help_, ("command:tahiti",), _command_completions),
    )
}
