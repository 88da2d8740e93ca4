"""Reads Mafia as people write it. It knows nothing of the solvers.

markup → tokens → grammar → statement (splitting, headings) → sides → resolving (headcount, positions, choices)
"""

from gameodds.mafia.reading.balance import parse_balance
from gameodds.mafia.reading.one_role import parse_role
from gameodds.mafia.reading.parsed import ParsedSetup, Record, UnmodelledRoleError, parse_setup

__all__ = ["ParsedSetup", "Record", "UnmodelledRoleError", "parse_balance", "parse_role", "parse_setup"]
