from typing import NamedTuple

import pytest
from hypothesis import settings

from bot.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def gameodds(capsys, monkeypatch, tmp_path):
    """Runs the terminal program in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        assert "serve" not in arguments, "The bot only ever starts against the loopback Discord."
        try:
            main(arguments)
        except SystemExit as stop:
            return Run(stop.code, *capsys.readouterr())
        return Run(0, *capsys.readouterr())

    return run
