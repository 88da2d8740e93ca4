"""Help on the commands. In Discord, a command's name alone in backticks can be clicked."""

from dataclasses import dataclass

from bot.command import Command
from bot.commands import all_commands
from bot.help.notation import NOTATION
from bot.reply import Effort, FollowUp, Reply

_PRIVATE = "In Discord, add `private` to any command, and only you see the reply."


def commands_of(game: str) -> tuple[type[Command], ...]:
    return tuple(command for command in all_commands().values() if _game_of(command) == game)


def _game_of(command: type[Command]) -> str:
    return command.__module__.removeprefix("bot.games.").partition(".")[0]


@dataclass(frozen=True)
class CommandList:
    reading: str
    commands: tuple[type[Command], ...]
    offers_roles: bool = False

    effort = Effort.INSTANT

    def answer(self) -> Reply:
        topics = ["roles"] if self.offers_roles else ["mafia", "dice", "seafall", "traitors"]
        return Reply(
            reading=self.reading,
            headline="Pick a command, then type your question:",
            lines=[_in_one_line(command) for command in self.commands if command.name != "help"],
            small_print=f"`/help {self.commands[0].name}` shows a command's options, and `/help roles` what each "
            f"Mafia role does. {_PRIVATE}",
            figures={"commands": [_figures(command) for command in self.commands]},
            follow_ups=[FollowUp(f"Help: {topic}", f"/help {topic}") for topic in topics],
        )


@dataclass(frozen=True)
class CommandHelp:
    command: type[Command]

    effort = Effort.INSTANT

    @property
    def reading(self) -> str:
        return f"Help for {self.command.name}"

    def answer(self) -> Reply:
        command = self.command
        options = [f"`{name}` {parameter.option.description}" for name, parameter in command.parameters().items()]
        if command.name == "odds":
            examples = ["**Notation**", *(f"`{roll}` {meaning}" for roll, meaning in NOTATION.items())]
        else:
            examples = ["**Examples**", *(f"`{example}`" for example in _examples(command))]
        related = [f"`/{other.name}`" for other in commands_of(_game_of(command)) if other is not command]
        return Reply(
            reading=self.reading,
            headline=f"`/{command.name}` {command.summary()}",
            lines=[*examples, "**Options**", *options],
            small_print=f"{_PRIVATE} See also {', '.join(related)}." if related else _PRIVATE,
            figures={"commands": [_figures(command)]},
            follow_ups=[FollowUp("Try it", _examples(command)[0]), FollowUp("All commands", "/help")],
        )


def _in_one_line(command: type[Command]) -> str:
    example = f" Try `{command.examples[0]}`." if command.examples[0] else ""
    return f"`/{command.name}` {command.summary()}{example}"


def _examples(command: type[Command]) -> list[str]:
    return [f"/{command.name} {example}".strip() for example in command.examples]


def _figures(command: type[Command]) -> dict[str, object]:
    return {"name": command.name, "summary": command.summary(), "examples": _examples(command)}
