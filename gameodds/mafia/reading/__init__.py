"""Reads Mafia as people write it. It knows nothing of the solvers.

1. `markup`, `phrases` and `layouts` make plain text of it.
2. `tokens` looks it up in the `vocabulary`, `prose` drops the filler, and `counts` settles what each number counts.
3. `grammar` parses the tokens into runs of words.
4. `gathering` makes a `statement` of `facts` and `entries`, by `splitting`, `joints`, `headings` and `non_players`.
5. `sides` gives each entry its team, `combining` its role, and `spellings` keeps the asker's words.
6. `resolving` makes the setup, with `tally`, `headcount`, `positions` and `choices`.
"""

from gameodds.mafia.reading.balance import parse_balance
from gameodds.mafia.reading.facts import Record
from gameodds.mafia.reading.one_role import parse_role
from gameodds.mafia.reading.parsed import ParsedSetup, UnmodelledRoleError, parse_setup

__all__ = ["ParsedSetup", "Record", "UnmodelledRoleError", "parse_balance", "parse_role", "parse_setup"]
