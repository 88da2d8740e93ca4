"""Whole games, from the deal to the winners."""

from collections.abc import Callable

import numpy as np

from gameodds.mafia.playout.actions import choose_actions
from gameodds.mafia.playout.day import introduce_the_known, play_day
from gameodds.mafia.playout.deaths import die, is_undecided, winners
from gameodds.mafia.playout.games import CONFIRMED, EXPOSED, Games
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.results import note_results
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.playout.seats import Luck, Numbers, members
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import START


def deal(seating: Seating, count: int, luck: Luck, *, reads: float = 1, contested: bool = True) -> Games:
    """Games at the stage that their setup describes."""
    games, stage = Games(seating, count, luck, reads=reads, contested=contested), seating.setup.stage
    opens_at_night = Rule.NIGHT_START in seating.rules
    if stage.day == 1 and not stage.is_night:
        games.is_night = stage == START and (opens_at_night or Rule.N0 in seating.rules)
        games.night = -1 if games.is_night and not opens_at_night else int(opens_at_night and not games.is_night)
    else:
        games.day, games.is_night = stage.day - (not stage.is_night), stage.is_night
        games.night = stage.day - 1 + opens_at_night

    games.known[CONFIRMED] |= sum(list(members(seating.plain & seating.town))[: stage.cleared])
    for _ in range(stage.caught):
        games.known[EXPOSED] |= luck.pick(games.alive & seating.mafia.seats & ~games.known[EXPOSED])
    for role, count in stage.claimed.counts.items():
        holders = sum(list(members(seating.where(role.__eq__)))[:count])
        claimed = sum(claim.seats for claim in seating.claims if claim.seats & holders)
        games.claimed |= claimed
        games.known[CONFIRMED] |= claimed
    introduce_the_known(games)
    return games


def play_night(games: Games, players: Players) -> None:
    games.night += 1
    games.last_night, games.tonight = games.tonight, {use: games.nobody() for use in games.tonight}
    night = Night(games, choose_actions(games, players))
    note_results(night)
    die(games, players, night.dead)
    games.is_night = False


def play(games: Games, players: Players, before_phase: Callable[[Games], None] = lambda _games: None) -> Numbers:
    """Play every game to its end. Returns, for each party and each game, 1 if it won and 0 if not."""
    seating = games.seating
    games.number = np.arange(len(games))
    alive, voted_out = games.nobody(), games.nobody()
    while True:
        undecided = is_undecided(seating, games.alive)
        if not undecided.all():
            over = np.flatnonzero(~undecided)
            alive[games.number[over]], voted_out[games.number[over]] = games.alive[over], games.voted_out[over]
            games = games.select(np.flatnonzero(undecided))
        if not len(games):
            return winners(seating, alive, voted_out)
        before_phase(games)
        (play_night if games.is_night else play_day)(games, players)
