"""How often town has won in real games. The forecast is fitted to these totals."""

import csv
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from gameodds.mafia.setups import SemiOpenSetup, Setup, variants_of


@dataclass(frozen=True, slots=True)
class RealGames:
    setup: str
    """As `str` writes a `Setup`."""
    games: int
    town_wins: int
    community: str
    source: str


@cache
def all_real_games() -> tuple[RealGames, ...]:
    rows = csv.DictReader(files(__package__).joinpath("real_games.csv").read_text("utf-8").splitlines())
    return tuple(
        RealGames(row["setup"], int(row["games"]), int(row["town_wins"]), row["community"], row["source"])
        for row in rows
    )


def real_games(setup: Setup | SemiOpenSetup) -> RealGames | None:
    """The totals for a setup. A semi-open one has them if one community played all of its variants."""
    names = {str(variant) for variant, _ in variants_of(setup)}
    rows = [row for row in all_real_games() if row.setup in names]
    if len(rows) < len(names) or len({row.community for row in rows}) > 1:
        return None
    games, town_wins = sum(row.games for row in rows), sum(row.town_wins for row in rows)
    return replace(rows[0], setup=str(setup), games=games, town_wins=town_wins)
