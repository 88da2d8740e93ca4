"""Reads the role of one player, as the events of a game name it."""

import re

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.combining import role_of
from gameodds.mafia.reading.gathering import read_statement
from gameodds.mafia.reading.markup import plain_text
from gameodds.mafia.reading.parsed import ParsedSetup
from gameodds.mafia.reading.positions import matching
from gameodds.mafia.reading.refusals import describe_unknown, unknown_in
from gameodds.mafia.reading.sides import make_rival
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import variants_of
from gameodds.mafia.words import MAFIA_WORDS

_TERMINALS_OF_ROLES = {"COUNT", "WORD", "TAG", "JACK", "_OPEN", "_CLOSE", "BREAK"}


def parse_role(text: str, among: ParsedSetup | None = None) -> Role | Side:
    """Read "goon", "mafia roleblocker" or "seer". A plain player of town or mafia is his side.

    With `among`, a short name finds that setup's own role: "cop" finds its odd-night cop.
    """
    text = plain_text(text)
    if unknown := unknown_in(text):
        raise OddsError(describe_unknown(unknown))
    refusal = OddsError(f"{quoted(text)} isn't one role. Try `goon`, `townie` or `mafia roleblocker`.")
    try:
        # As an entry of a list, in which `1x` makes one role of any words.
        statement = read_statement(f"1x {re.sub('^ ?(?:(?:1x|1|an?|the) )+', '', text)}, 1x goon")
    except OddsError:
        raise refusal from None
    entry = statement.entries[0]
    is_only_words = {token.type for token in statement.tokens} <= _TERMINALS_OF_ROLES
    if len(statement.entries) != 2 or not is_only_words or entry.status or entry.side is None:
        raise refusal
    words = among.words if among else MAFIA_WORDS
    if words.rival:
        make_rival(entry)
    entry.role = role_of(entry, is_werewolf=words.is_werewolf)
    dealt = [role for variant, _ in variants_of(among.setup) for role in variant.roles] if among else []
    return matching(entry, dealt) or entry.side
