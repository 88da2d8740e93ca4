"""Every command, in the order that `/help` lists them."""

from bot.command import Command
from bot.games import dice, mafia, seafall, traitors
from bot.help import HelpQuestion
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
        *mafia.COMMANDS,
        *traitors.COMMANDS,
        *seafall.COMMANDS,
        *dice.COMMANDS,
        Command(help_, ("command:tahiti",), _command_completions),
    )
}
