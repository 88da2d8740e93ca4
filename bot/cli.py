"""The `gameodds` program: every command in the terminal, and `serve` for Discord."""

import functools
import inspect
import io
import re
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, CycloptsError, Parameter, Token

from bot import terminal
from bot.answer import answer_in_full
from bot.command import Command, kind_and_bounds
from bot.commands import COMMANDS, command_named
from bot.text import without_bold
from gameodds import OddsError
from gameodds.errors import quoted

_REFUSED = 2


def main(argv: Sequence[str] | None = None) -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' default for a pipe has no "−".
    app = App(
        name="gameodds",
        help="Exact odds for game night. Run `gameodds help` for examples.",
        version=lambda: version("gameodds"),
        default_parameter=Parameter(negative=(), show_default=False),
        result_action="return_value",
    )
    for command in COMMANDS.values():
        app.command(_in_terminal(command), name=command.name)
    app.command(serve)
    try:
        app(_arguments(sys.argv[1:] if argv is None else argv), print_error=False, exit_on_error=False)
    except (OddsError, CycloptsError) as refusal:
        print(without_bold(str(refusal)), file=sys.stderr)
        sys.exit(_REFUSED)


def serve(*, config: Path | None = None) -> None:
    """Run the Discord bot. DISCORD_TOKEN alone is enough.

    Args:
        config: The settings file. Unless given, config.toml if there is one here.
    """
    from bot.config import load_settings  # Only now, so that the other commands start without pydantic and discord.
    from bot.slash.serve import run

    run(load_settings(config))


def _arguments(argv: Sequence[str]) -> list[str]:
    """Accept a line as it is typed in Discord too: `/traitors first_catch:6`."""
    anywhere = ["--json"] if "--json" in argv else []
    name, *words = [word for word in argv if word != "--json"] or ["help"]
    if not words:  # A whole line in quotes.
        name, *words = name.split() or [name]
    if name == "serve" or name.startswith("-"):
        return list(argv)
    command = command_named(name)
    if not words and command.needs_text:
        raise OddsError(f"Say what to work out: `gameodds {command.name} {command.examples[0]}`.")
    if not command.text_option and words and re.fullmatch(r"\w+", words[0]):
        raise OddsError(f"`{command.name}` takes only named options: `gameodds {command.name} {command.examples[-1]}`.")
    named = [
        f"--{word.replace(':', '=', 1)}"
        if re.fullmatch(r"\w+:\w+", word) and word.split(":")[0] in command.parameters
        else word
        for word in words
    ]
    return [command.name, *anywhere, *named]


def _output_options(
    *,
    json: Annotated[bool, Parameter(help="Print one JSON object in place of text.")] = False,
    out: Annotated[Path, Parameter(help="The folder for charts and tables: this one unless given.")] = Path(),
    private: Annotated[bool, Parameter(help="In Discord, only you see the reply. Here that is always so.")] = False,
) -> None:
    """The options that the terminal adds to every command."""


def _in_terminal(command: Command) -> Callable[..., None]:
    options = [_terminal_option(option) for option in command.parameters.values()]
    signature = inspect.Signature([*options, *inspect.signature(_output_options).parameters.values()])

    @functools.wraps(command.read)
    def run(*text: str, json: bool = False, out: Path = Path(), **named: Any) -> None:
        request = command.request(signature.bind(*text, **named).arguments)
        terminal.show(answer_in_full(request.question), as_json=json, folder=out)

    run.__signature__ = signature  # type: ignore[attr-defined]
    run.__annotations__ = {name: option.annotation for name, option in signature.parameters.items()}
    return run


def _terminal_option(option: inspect.Parameter) -> inspect.Parameter:
    """Without its bounds: the command's own refusal names them in the game's words."""
    kind, _ = kind_and_bounds(option)
    reading = {
        str: Parameter(n_tokens=-1, converter=_words, allow_leading_hyphen=True),
        int: Parameter(converter=_whole_number),
    }.get(kind, Parameter())
    return option.replace(annotation=Annotated[kind | None if option.default is None else kind, reading])


def _words(_kind: type, tokens: Sequence[Token]) -> str:
    # One hyphen may start a negative number or a bullet. Two start an option that the command doesn't have.
    for token in tokens:
        if re.match("--[a-z]{2}", token.value):
            raise OddsError(f"There is no option {quoted(token.value)}. `--help` lists them.")
    return " ".join(token.value for token in tokens)


def _whole_number(_kind: type, tokens: Sequence[Token]) -> int:
    # Left to itself, cyclopts rounds 1.5 to 2.
    if not re.fullmatch(r"-?\d{1,18}|\d{1,3}(,\d{3}){1,5}", tokens[0].value):
        raise OddsError("It takes a whole number.")
    return int(tokens[0].value.replace(",", ""))
