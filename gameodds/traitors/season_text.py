"""Reads a season as people type it: a stored season's name, or a start and its events."""

import re
from collections.abc import Iterator

from gameodds.errors import OddsError, quoted
from gameodds.traitors.season import Event, Season
from gameodds.traitors.stored import seasons_named, stored_seasons

_EXAMPLE = "`22 players, 3 traitors: MF MF T R MF`"
_COUNT = re.compile(
    r"\W*(?:with |and )?(\d{1,9}) ?(players?|people|contestants?|p|traitors?|t|faithfuls?|f)(?![a-z])", re.ASCII
)
_SIDES = {"p": "players", "c": "players", "t": "traitors", "f": "faithful"}

# "faithful" or "traitor" alone is a banishment, so it joins only a verb that is plainly said of it.
_PHRASES = {
    r"no (?:murder|banishment)|(?:ep|episode|day|night|table) ?\d+": None,
    r"faithful (?:murdered|killed)|murder(?:ed)?|kill(?:ed)?": Event.MURDER,
    r"(?:faithful|traitor) recruited|recruit(?:ed|ment)?": Event.RECRUIT,
    r"traitor (?:join(?:s|ed)|arrive[sd])": Event.TRAITOR_JOINED,
    r"traitor (?:leaves|left|walk(?:s|ed)(?: out)?)": Event.TRAITOR_LEFT,
    r"faithful (?:join(?:s|ed)|arrive[sd])|join": Event.FAITHFUL_JOINED,
    r"faithful (?:leaves|left|walk(?:s|ed)(?: out)?)|leave": Event.FAITHFUL_LEFT,
    r"banish(?:ed)? faithful|faithful(?: banished)?": Event.BANISH_FAITHFUL,
    r"banish(?:ed)? traitor|traitor(?: banished)?": Event.BANISH_TRAITOR,
}
_TOKEN = re.compile("|".join(rf"({phrase})\b" for phrase in _PHRASES) + r"|[^\s,;:.|/>→-]+")
_ONE_EVENT_OR_TWO = re.compile(r"(?:murder|kill)(?:ed)? faithful|recruit(?:ed)? (?:faithful|traitor)")
_LETTERS = {event.value.lower(): event for event in Event}


def parse_season(text: str) -> Season:
    """A stored season by its name (`UK 3`), or one typed out (`22 players, 3 traitors: MF MF T`)."""
    words = re.sub(r"[^\S\n]+|_", " ", text.lower()).strip()
    counts: dict[str, int] = {}
    while count := _COUNT.match(words):
        side = _SIDES[count[2][0]]
        if counts.setdefault(side, int(count[1])) != int(count[1]):
            raise OddsError(f"The start gives two different counts of {side}. Type it as {_EXAMPLE}.")
        words = words[count.end() :]
    if not counts:
        return _stored(text)
    players, traitors = _start(counts.get("players"), counts.get("faithful"), counts.get("traitors"))
    return Season(players, traitors, tuple(_events(words)))


def _stored(name: str) -> Season:
    match seasons_named(name):
        case [season]:
            return season
        case []:
            ids = ", ".join(f"`{season.id}`" for season in stored_seasons())
            raise OddsError(
                f"I have no season {quoted(name)}. Choose from {ids} (add `through:5` to stop after five tables), "
                f"or type your own: {_EXAMPLE}."
            )
        case several:
            raise OddsError(f"Which season? Choose from {', '.join(f'`{season.id}`' for season in several)}.")


def _start(players: int | None, faithful: int | None, traitors: int | None) -> tuple[int, int]:
    if faithful is not None and traitors is not None:
        if players not in (None, faithful + traitors):
            raise OddsError(f"{faithful} faithful and {traitors} traitors make {faithful + traitors}, not {players}.")
        return faithful + traitors, traitors
    if players is not None and traitors is not None:
        return players, traitors
    if players is not None and faithful is not None:
        return players, players - faithful
    raise OddsError(f"Say how many players started, and how many of them were traitors: {_EXAMPLE}.")


def _events(words: str) -> Iterator[Event]:
    # In a plain run of words, each is an event. Among commas or other verbs, "murder faithful" may be one.
    if (unclear := _ONE_EVENT_OR_TWO.search(words)) and re.search(r"\w ?[,;\n]|banish", words):
        raise OddsError(f"{quoted(unclear[0])} could be one event or two. Type letters, as in {_EXAMPLE}.")
    position = 1
    for token in _TOKEN.finditer(words):
        if token.lastindex:
            event = list(_PHRASES.values())[token.lastindex - 1]
            events = [event] if event else []
        elif strays := [letter for letter in token[0] if letter not in _LETTERS]:
            # One stray among event letters is a slip of the finger. More, and it is some other word.
            stray = strays[0] if len(strays) == 1 else token[0]
            raise OddsError(
                f"Event {position + token[0].index(stray)}, {quoted(stray.upper())}, is not one I know. "
                "Use `M` murder, `F` faithful banished, `T` traitor banished, `R` recruit, "
                "`J` faithful joins, `X` traitor joins, `L` faithful leaves, `W` traitor walks out. "
                "A night without a murder needs no letter."
            )
        else:
            events = [_LETTERS[letter] for letter in token[0]]
        position += len(events)
        yield from events
