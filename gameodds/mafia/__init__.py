"""Town's chance of winning a game of Mafia when every vote is random."""

from gameodds.mafia.breakeven import BreakEven, break_even, break_even_range
from gameodds.mafia.parsing.parse import ParsedSetup, UnmodelledRoleError, parse_balance, parse_setup
from gameodds.mafia.questions import MafiaRange, SignUps
from gameodds.mafia.setups import Roles, Rule, Setup
from gameodds.mafia.standard import FirstDay, first_day
from gameodds.mafia.tables import TableCell, ev_table

__all__ = [
    "BreakEven",
    "FirstDay",
    "MafiaRange",
    "ParsedSetup",
    "Roles",
    "Rule",
    "Setup",
    "SignUps",
    "TableCell",
    "UnmodelledRoleError",
    "break_even",
    "break_even_range",
    "ev_table",
    "first_day",
    "parse_balance",
    "parse_setup",
]
