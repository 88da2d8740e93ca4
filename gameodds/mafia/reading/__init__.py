"""Reads Mafia as people write it. It knows nothing of the solvers.

1. `markup`, `tokens`, `prose`, `context` and `punctuation` turn the text into terminals, by the `vocabulary`.
2. `grammar` parses them into runs of words.
3. `gathering` makes a `statement` of those: its `entries` come from `splitting`, `joints` and `headings`.
4. `sides` gives each entry its team and role.
5. `resolving` makes the setup, with `headcount`, `positions` and `choices`.
"""

from gameodds.mafia.reading.balance import parse_balance
from gameodds.mafia.reading.one_role import parse_role
from gameodds.mafia.reading.parsed import ParsedSetup, Record, UnmodelledRoleError, parse_setup

__all__ = ["ParsedSetup", "Record", "UnmodelledRoleError", "parse_balance", "parse_role", "parse_setup"]
