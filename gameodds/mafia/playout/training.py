"""Self-play: rounds of games, after each of which every strategy takes a step."""

from collections import defaultdict

import numpy as np

from gameodds.mafia.playout.games import CLEARED, EXPOSED, SUSPECTED, Games
from gameodds.mafia.playout.play import play
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seats import Index, Numbers, size
from gameodds.mafia.playout.situations import mixed, situations
from gameodds.mafia.playout.strategy import Choices

_EPS = 1.0
_EPSMIN = 0.03
_STEP = 2.5
_OFF = 4.5
_SHARE = 0.8
_PBITS = 16


def batch(start: Games, players: Players, count: int) -> Games:
    """Games drawn from those at the start, `count` for each training."""
    games = start.select(start.luck.places(len(start), count * players.trainings))
    games.training = np.arange(players.trainings, dtype=np.uint8).repeat(count)
    return games


def train(start: Games, players: Players, count: int, rounds: range, learners=None) -> None:
    for done in rounds:
        step = _STEP / (done + _OFF)
        for decision, strategy in players.strategies.items():
            strategy.explore(max(_EPSMIN, _EPS / (done + 3)) if learners is None or decision.party in learners else 0)
        players.made, positions = defaultdict(list), {}

        def record(games: Games) -> None:
            positions[games.day + games.night] = games.number, _positions(games)

        results = _shared(play(batch(start, players, count), players, record), positions)
        for decision, made in players.made.items():
            if learners is None or decision.party in learners:
                choices = Choices(*map(np.concatenate, zip(*(each.choices for each in made), strict=True)))
                won = np.concatenate([results[each.phase][decision.party].take(each.games) for each in made])
                players.strategies[decision].learn(choices, won, step)
    players.made = None


def score(start: Games, players: Players, count: int) -> Numbers:
    """Each party's share of wins, in each training."""
    for strategy in players.strategies.values():
        strategy.explore(0)
    wins = play(batch(start, players, count), players)
    return wins.reshape(len(wins), players.trainings, count).mean(2)


def _positions(games: Games) -> Numbers:
    key = mixed(situations(games).detailed, games.stalled)
    teams = games.alive & games.seating.on_teams
    key = mixed(mixed(key, size(teams & games.known[CLEARED])), size(teams & games.known[SUSPECTED]))
    for claim in games.seating.claims:
        if claim.still_matters:
            news = games.notes[claim.number] & ~games.known & games.alive * (games.alive & claim.seats != 0)
            for kind, seats in enumerate(news):
                if seats.any():
                    key = mixed(key, size(seats))
    for use, shots in games.shots.items():
        key = mixed(key, (np.minimum(shots, 3) * (games.alive & use.player.seat != 0)).view(np.uint8))
    for identified in games.identified.values():
        key = mixed(key, (identified & games.alive & ~games.claimed & ~games.seating.plain).astype(np.uint32))
    for notes in games.team_notes.values():
        key = mixed(key, size((notes[EXPOSED]) & games.alive))
    for target in games.tonight.values():
        key = mixed(key, target & games.claimed & games.alive != 0)
    return (key >> 32 - _PBITS).astype(np.intp)


def _shared(results: Numbers, positions: dict[int, tuple[Index, Numbers]]) -> dict[int, Numbers]:
    by_phase = {}
    for phase in sorted(positions, reverse=True):
        by_phase[phase + 1] = results
        games, position = positions[phase]
        counts = np.bincount(position).take(position)
        results = results.copy()
        for line in results:
            own = line[games]
            line[games] = own + _SHARE * (np.bincount(position, own).take(position) / counts - own)
    return by_phase
