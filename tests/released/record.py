"""Writes the record that `test_released.py` holds later versions to.

Copy this folder into a checkout of the release, run `python -m tests.released.record` there, and copy it back.
The questions are those already in the record: to add one, add a line with only its `ask` or `args`.
"""

import asyncio
import contextlib
import io
import json
import tempfile
from pathlib import Path

from bot.cli import main
from tests.bot.asking import ask
from tests.loopback import FakeDiscord
from tests.released.observing import figures, public_names, slash_options

HERE = Path(__file__).parent


def load(name):
    return [json.loads(line) for line in (HERE / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def save(name, rows):
    lines = [json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows]
    (HERE / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def answered(line):
    found = ask(line).figures
    return figures(dict(found() if callable(found) else found))


def in_terminal(arguments):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            main([*arguments, "--json"])
        return figures(json.loads(out.getvalue()))


async def registered_commands():
    async with FakeDiscord() as discord:
        await discord.launch()
        return slash_options(discord.commands)


def record():
    questions = load("answers")
    save("answers", [row | {"figures": answered(row["ask"][0])} for row in questions])
    save("terminal", [{"args": row["args"], "figures": in_terminal(row["args"])} for row in load("terminal")])
    replies = [ask(row["ask"][0]) for row in questions if row.get("buttons")]
    lines = sorted({button.line for reply in replies for button in reply.follow_ups})
    save("buttons", [{"custom_id": "1" + line, "figures": answered(line)} for line in lines])
    save("names", [{"name": name} | shape for name, shape in public_names().items()])
    commands = asyncio.run(registered_commands())
    save("options", [{"command": name, "options": options} for name, options in commands.items()])


if __name__ == "__main__":
    record()
