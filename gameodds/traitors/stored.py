"""The seasons that ship with the package, and finding one by name."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from gameodds.errors import OddsError, quoted
from gameodds.grammar import FILLER, naming, tidied
from gameodds.traitors.season import Event, Season

_FILLER = re.compile(f"{FILLER}|traitors|series|season|s|luck|lucky")
_SYNONYMS = {"usa": "us", "american": "us", "british": "uk", "celebs": "celebrity", "celebrities": "celebrity"}
_WORD = r"\d+|[^\W\d]+(?:'s)?|[^\w\s.,:;!?#()/'–—-]"


@cache
def stored_seasons() -> tuple[Season, ...]:
    """Broadcast seasons, model-compiled from the sources that `seasons.toml` credits."""
    stored = tomllib.loads(files("gameodds.traitors").joinpath("seasons.toml").read_text(encoding="utf-8"))
    return tuple(
        Season(
            season["players"],
            season["traitors"],
            tuple(map(Event, season["events"].replace(" ", ""))),
            id=season_id,
            name=season["name"],
        )
        for season_id, season in stored.items()
    )


def seasons_named(name: str) -> tuple[Season, ...]:
    """The stored seasons that a whole or partial name could mean: `UK 3`, `celeb`, `uk`."""
    typed = _words(name)
    whole = tuple(season for season in stored_seasons() if sorted(_words(season.id)) == sorted(typed))
    return whole or tuple(season for season in stored_seasons() if not _left_over(typed, season))


def season_named(name: str) -> Season:
    """The one stored season that a name means."""
    seasons = seasons_named(name)
    if len(seasons) == 1:
        return seasons[0]
    ids = [season.id for season in seasons or stored_seasons()]
    choices = f"Choose from {', '.join(map(quoted, ids))}"
    if seasons:
        raise OddsError(f"Which season? {choices}.").suggesting(*ids)
    words = _words(name)
    unknown = min((_left_over(words, season) for season in stored_seasons()), key=len)
    raise OddsError(
        f"I have no season {quoted(name)}. {naming(unknown)} {choices} (add `through:5` to stop after five tables), "
        "or type your own: `22 players, 3 traitors: MF MF T R MF`."
    )


def _words(name: str) -> list[str]:
    words = [word.lstrip("0") or word for word in re.findall(_WORD, tidied(name))]
    return [_SYNONYMS.get(word, word) for word in words if not _FILLER.fullmatch(word)]


def _left_over(typed: list[str], season: Season) -> list[str]:
    """The typed words that are no part of a season's name. Each word of the name is matched once."""
    left = list(typed)
    for word in _words(season.id):
        starts = [start for start in left if (word == start if start.isdecimal() else word.startswith(start))]
        if starts:
            left.remove(max(starts, key=len))
    return left
