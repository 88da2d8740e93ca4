"""Exact odds for game night. Each game is a module: `mafia`, `traitors`, `seafall` and `dice`."""

from gameodds.chances import Chances
from gameodds.errors import OddsError

__all__ = ["Chances", "OddsError"]
