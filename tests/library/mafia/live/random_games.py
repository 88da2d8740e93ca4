"""Games made by pressing at random."""

import random

from gameodds.mafia.live import parse_game
from gameodds.mafia.live.choices import next_games, one_more_dead
from gameodds.mafia.live.events import Kind

USUAL = {Kind.VOTED_OUT: 6, Kind.KILLED: 6, Kind.LEFT: 0.3, Kind.COUNTERCLAIMED: 0.3}


def random_game(setup, seed):
    game, draw = parse_game(setup), random.Random(seed)
    while game.winner is None:
        choices = next_games(game) + one_more_dead(game)
        [game] = draw.choices(choices, [USUAL.get(choice.events[-1].kind, 1) for choice in choices])
    return game
