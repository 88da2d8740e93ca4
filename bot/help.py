"""`/help`."""

from dataclasses import dataclass
from typing import Annotated

from bot.command import Command
from bot.commands import all_commands, command_named
from bot.options import Option
from bot.reply import Effort, FollowUp, Reply

_SMALL_PRINT = "Every command also takes `private`, so that only you see the reply."


@dataclass(frozen=True)
class Help(Command):
    """What there is, with examples to copy."""

    name = "help"
    examples = ("tahiti",)

    command: Annotated[str, Option("One command, to see all its options.")] = ""

    def read(self) -> "HelpQuestion":
        return HelpQuestion((command_named(self.command),) if self.command else tuple(all_commands().values()))

    @staticmethod
    def completions(typed: str) -> dict[str, str]:
        return {name: name for name in all_commands() if typed.strip("/ ").lower() in name}


COMMANDS = (Help,)


@dataclass(frozen=True)
class HelpQuestion:
    commands: tuple[type[Command], ...]

    effort = Effort.INSTANT

    @property
    def reading(self) -> str:
        return f"Help for `/{self.commands[0].name}`" if len(self.commands) == 1 else "Odds for game night"

    def answer(self) -> Reply:
        return self._one(*self.commands) if len(self.commands) == 1 else self._overview()

    def _overview(self) -> Reply:
        return Reply(
            reading=self.reading,
            headline="Type a command, then your question:",
            lines=[
                f"`{_examples(command)[0]}` {command.summary()}" for command in self.commands if command.name != "help"
            ],
            small_print=f"`/help tahiti` shows a command's options. {_SMALL_PRINT}",
            figures={"commands": [_figures(command) for command in self.commands]},
        )

    def _one(self, command: type[Command]) -> Reply:
        return Reply(
            reading=self.reading,
            headline=command.summary(),
            lines=[
                *(f"`{name}` {parameter.option.description}" for name, parameter in command.parameters().items()),
                "**Examples**",
                *(f"`{example}`" for example in _examples(command)),
            ],
            small_print=_SMALL_PRINT,
            figures={"commands": [_figures(command)]},
            follow_ups=[FollowUp("Try it", _examples(command)[0]), FollowUp("All commands", "/help")],
        )


def _examples(command: type[Command]) -> list[str]:
    return [f"/{command.name} {example}".strip() for example in command.examples]


def _figures(command: type[Command]) -> dict[str, object]:
    return {"name": command.name, "summary": command.summary(), "examples": _examples(command)}
