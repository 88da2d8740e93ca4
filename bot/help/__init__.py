"""`/help`: on a command, a game or a Mafia role."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Annotated

from bot.command import Command
from bot.commands import all_commands
from bot.help.commands import CommandHelp, CommandList, commands_of
from bot.help.roles import ROLE_PAGES, RoleHelp, RoleList
from bot.options import Option
from bot.reply import Question
from gameodds import OddsError
from gameodds.errors import quoted
from gameodds.mafia.catalog import BY_NAME, GOON, TOWNIE

_FILLER = {"with", "about", "on", "for", "the", "a", "an", "what", "is", "does", "do", "page"}
_MAX_COMPLETIONS = 25


@dataclass(frozen=True)
class Help(Command):
    """What there is, with examples to copy."""

    name = "help"
    examples = ("tahiti", "dice", "mafia", "roles", "jailkeeper")

    command: Annotated[str, Option("A command, a game (mafia, dice), roles, or one Mafia role.")] = ""

    def read(self) -> Question:
        if not self.command:
            return CommandList("Odds for game night", tuple(all_commands().values()))
        topics = {_key(name): name for name in _topics()}
        key = _key(self.command)
        if name := topics.get(key) or topics.get(key.removesuffix("s")):
            return _topics()[name]
        near = [topics[each] for each in get_close_matches(key[:100], topics, n=1, cutoff=0.7)]
        advice = f"Did you mean `{near[0]}`?" if near else "Ask about a command, `mafia`, `dice`, `roles` or one role."
        raise OddsError(f"I have no help on {quoted(self.command)}. {advice}").suggesting(*near)

    @staticmethod
    def completions(typed: str) -> dict[str, str]:
        names = [name for name in _topics() if _key(name).startswith(_key(typed))]
        return {name: name for name in names[:_MAX_COMPLETIONS]}


COMMANDS = (Help,)


@cache
def _topics() -> dict[str, Question]:
    mafia = CommandList("Mafia and Werewolf", commands_of("mafia"), offers_roles=True)
    commands = {name: CommandHelp(command) for name, command in all_commands().items()}
    return {
        **commands,
        "dice": commands["odds"],
        "mafia": mafia,
        "werewolf": mafia,
        "roles": RoleList(1),
        **{name: RoleHelp(role) for name, role in BY_NAME.items()},
        **{role.name: RoleHelp(role) for role in (TOWNIE, GOON)},
        **{f"roles {page}": RoleList(page) for page in range(1, len(ROLE_PAGES) + 1)},
        "mafia roles": RoleList(1),
    }


def _key(topic: str) -> str:
    """The same for `/mafia-ev` and `Mafia EV`."""
    return " ".join(word for word in re.split(r"[\s/`_-]+", topic.lower()) if word and word not in _FILLER)
