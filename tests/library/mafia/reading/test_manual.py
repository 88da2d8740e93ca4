"""The manual's tables of texts say what the reader does."""

import re
from pathlib import Path

import pytest

from gameodds.mafia.named import NAMES
from gameodds.mafia.reading import parse_setup

MANUAL = (Path(__file__).parents[4] / "docs" / "mafia-setups.md").read_text(encoding="utf-8")
READINGS = re.findall(r"\| `([^`]+)` \| `([^`]+)` \| [^|\n]+ \|", MANUAL)


@pytest.mark.parametrize(("text", "reading"), READINGS)
def test_a_text_is_read_as_the_manual_says(text, reading):
    assert str(parse_setup(text)) == reading


def test_the_manual_has_its_tables_and_every_named_setup():
    assert len(READINGS) > 20
    assert all(f"`{name}`" in MANUAL for name in NAMES)
