"""The seasons that ship with the package, and finding one by name."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from gameodds.traitors.season import Event, Season

_FILLER = {"the", "traitors", "series", "season", "s"}
_SYNONYMS = {"usa": "us", "american": "us", "british": "uk", "celebs": "celebrity", "celebrities": "celebrity"}
_SYNONYMS |= {word: str(number) for number, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}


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
    typed = sorted(set(_words(name)))
    whole = tuple(season for season in stored_seasons() if sorted(_words(season.id)) == typed)
    return whole or tuple(
        season
        for season in stored_seasons()
        if all(any(_begins(word, start) for word in _words(season.id)) for start in typed)
    )


def _words(name: str) -> list[str]:
    words = re.findall(r"[1-9][0-9]*|[^\W0-9_]+", name.lower())
    return [_SYNONYMS.get(word, word) for word in words if word not in _FILLER]


def _begins(word: str, start: str) -> bool:
    return word == start if start.isdigit() else word.startswith(start)
