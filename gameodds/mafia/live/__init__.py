"""Follow a game of Mafia while it is played, from public facts alone."""

from gameodds.mafia.live.game import Game
from gameodds.mafia.live.moments import Moment, timeline, turning_point, vote_luck
from gameodds.mafia.live.reading import parse_game

__all__ = ["Game", "Moment", "parse_game", "timeline", "turning_point", "vote_luck"]
