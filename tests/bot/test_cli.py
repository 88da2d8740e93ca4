import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "arguments",
    [
        ["tahiti", "4", "2", "--fortune", "1"],
        ["tahiti", "--fortune=1", "4 2", "--private"],
        ["/tahiti", "4", "2", "fortune:1"],
        ["/tahiti 4 2 fortune 1"],
        ["TAHITI", "4", "2", "fortune", "1", "private"],
    ],
)
def test_spellings_of_one_question(gameodds, arguments):
    assert gameodds(*arguments).out.startswith("Tahiti · 4 dice against defense 2 · 1 fortune\n97.4% to roll")


@pytest.mark.parametrize("words", [["d20", "-", "1"], ["d20", "-1"], ["-1+d20"], ["--", "-1+d20"]])
def test_a_hyphen_can_be_part_of_the_text(gameodds, words):
    assert json.loads(gameodds("--json", "odds", *words).out)["mean"]["exact"] == "19/2"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tahit 4 2", "Did you mean `tahiti`"),
        ("tahiti", "`gameodds tahiti 4 2`"),
        ("tahiti 4 2 --fortnue 1", "no option `--fortnue`"),
        ("tahiti 4 2 --fortune 1.5", "whole number"),
        ("tahiti 4 2 --fortune 21", "from 0 to 20"),
        ("traitors --nights 0", "from 1 to 100"),
        ("mafia-table 16", "only named options"),
        ("seafall-chart --size 9", "15"),
        ("mafia-table --players 100", "from 3 to 99"),
    ],
)
def test_a_refusal_goes_to_standard_error(gameodds, line, cause):
    status, out, err = gameodds(*line.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(("extension", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_attachments_are_written_and_their_paths_printed(gameodds, extension, start):
    *_, png, other = gameodds("seafall-chart", "--out", "new/charts", "--format", extension).out.splitlines()
    assert Path(png) == Path("new/charts/seafall-chart.png")
    assert Path(png).read_bytes().startswith(b"\x89PNG")
    assert Path(other).read_bytes().startswith(start)


def test_no_earlier_file_is_overwritten(gameodds):
    files = [json.loads(gameodds("odds", roll, "--chart", "--json").out)["files"] for roll in ("d4", "d6", "d4")]
    assert files == [["odds.png"], ["odds-2.png"], ["odds.png"]]


def test_a_folder_that_cannot_be_written_is_named(gameodds):
    Path("taken").touch()
    status, out, err = gameodds("seafall-chart", "--out", "taken")
    assert (status, out) == (2, "")
    assert "Choose another folder" in err


def test_a_text_answer_imports_neither_discord_nor_matplotlib():
    lines = ["tahiti 4 2", "mafia-ev 7:2 cop", "mafia-balance 7 players", "odds 2d6", "help"]
    script = f"import sys, bot.cli; [bot.cli.main(line.split()) for line in {lines}]; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"bot.terminal" in modules
    assert not {b"discord", b"matplotlib", b"numpy"} & set(modules)


def test_piped_output_keeps_its_minus_signs():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run([sys.executable, "-m", "bot", "odds", "d6-10"], capture_output=True, check=True, env=windows)
    assert "The mean is −6.5" in run.stdout.decode()
