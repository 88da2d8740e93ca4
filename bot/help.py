"""`/help`."""

import re
from dataclasses import dataclass

from bot.command import Command
from bot.options import command_line
from bot.reply import FollowUp, Reply

_SMALL_PRINT = "Every command also takes `private`, so that only you see the reply."


@dataclass(frozen=True)
class HelpQuestion:
    commands: tuple[Command, ...]

    is_quick = True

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
                f"`{_examples(command)[0]}` {command.summary}" for command in self.commands if command.name != "help"
            ],
            small_print=f"`/help command:tahiti` shows a command's options. {_SMALL_PRINT}",
            figures={"commands": [_figures(command) for command in self.commands]},
        )

    def _one(self, command: Command) -> Reply:
        options = re.findall(r"^\s+(\w+): (.+)$", command.read.__doc__ or "", re.MULTILINE)
        return Reply(
            reading=self.reading,
            headline=command.summary,
            lines=[
                *(f"`{name}` {description}" for name, description in options),
                "**Examples**",
                *(f"`{example}`" for example in _examples(command)),
            ],
            small_print=_SMALL_PRINT,
            figures={"commands": [_figures(command)]},
            follow_ups=[FollowUp("Try it", _examples(command)[0]), FollowUp("All commands", "/help")],
        )


def _examples(command: Command) -> list[str]:
    return [command_line(command.name, example) for example in command.examples]


def _figures(command: Command) -> dict[str, object]:
    return {"name": command.name, "summary": command.summary, "examples": _examples(command)}
