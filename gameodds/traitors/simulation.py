"""The null game played out with random numbers, all games at once."""

from fractions import Fraction

from gameodds.errors import require_between
from gameodds.traitors.null_game import Game, HeadCount, Outcomes, Tally

MAX_GAMES = 1_000_000


def simulate(game: Game, games: int, *, seed: int = 0) -> Outcomes:
    """Play `games` games. The same seed plays the same games."""
    import numpy as np  # Importing it takes longer than any exact answer does.

    require_between("The number of games", games, 1, MAX_GAMES)
    require_between("The seed", seed, 0, 2**53)
    random = np.random.default_rng(seed)
    tally = Tally()
    # Every game still going has the same head count, so its traitors are all that tells it apart.
    players = game.faithful + game.traitors
    traitors = np.full(games, game.traitors, dtype=np.uint8)

    def end_games(night: int, left: HeadCount) -> None:
        nonlocal traitors
        ending = traitors == left.traitors
        if count := int(np.count_nonzero(ending)):
            tally.end(night, left, Fraction(count, games))
            traitors = traitors[~ending]

    for night in range(1, game.nights + 1):
        end_games(night, HeadCount(0, players))
        players -= 1
        end_games(night, HeadCount(0, players))
        if not traitors.size:
            break
        caught = random.integers(players, size=traitors.size, dtype=np.uint8) < traitors
        tally.first_catch[night] = Fraction(int(np.count_nonzero(caught & (traitors == game.traitors))), games)
        traitors -= caught
        players -= 1
        end_games(night, HeadCount(players, 0))
    for survivors in range(1, game.traitors + 1):
        end_games(game.nights, HeadCount(players - survivors, survivors))
    return tally.outcomes()
