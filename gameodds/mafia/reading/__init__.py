"""Reads Mafia as people write it: text, to tokens, to entries, to a setup. It knows nothing of the solvers."""

from gameodds.mafia.reading.balance import parse_balance
from gameodds.mafia.reading.parsed import ParsedSetup, Record, UnmodelledRoleError, parse_role, parse_setup

__all__ = ["ParsedSetup", "Record", "UnmodelledRoleError", "parse_balance", "parse_role", "parse_setup"]
