"""Self-play: rounds of games, after each of which every strategy takes a step."""

from collections.abc import Collection

import numpy as np

from gameodds.mafia.playout.decisions import Practice, Strategies
from gameodds.mafia.playout.games import CLEARED, EXPOSED, SUSPECTED, Games
from gameodds.mafia.playout.play import play
from gameodds.mafia.playout.rng import DRAWS
from gameodds.mafia.playout.seating import Party
from gameodds.mafia.playout.seats import Index, Numbers, size
from gameodds.mafia.playout.situations import Situations, mixed, with_seats
from gameodds.mafia.playout.strategy import Choices

_LEFT_UNFINISHED = 0.02
_POOLED = 0.95  # The rest of a result stays the game's own, since a position's hash leaves some things out.
_POSITION_BITS = 17


def batch(start: Games, strategies: Strategies, count: int) -> Games:
    """Games drawn from those at the start, `count` for each training in turn."""
    games = start.select(start.rng.places(len(start), count * strategies.trainings))
    games.training = np.arange(strategies.trainings, dtype=np.uint8).repeat(count)
    return games


def train_round(start: Games, strategies: Strategies, count: int, frozen: Collection[Party] = ()) -> None:
    """Play `count` games in each training, and let all but the `frozen` parties learn from them."""
    games, positions = batch(start, strategies, count), {}
    # The random choice falls anywhere in a game, but more often early on, where more depends on it.
    waiting = ((games.rng.draws(len(games)) / DRAWS) ** 1.25 * strategies.choices_per_game).astype(np.int16)
    strategies.practice = practice = Practice(waiting.copy())

    def note_positions(games: Games) -> None:
        (by_habit,) = (practice.waiting[games.number] < 0).nonzero()
        positions[games.phase] = games.number[by_habit], _positions(games)[by_habit]

    results = _pooled(play(games, strategies, note_positions, leaving=int(_LEFT_UNFINISHED * len(games))), positions)
    strategies.practice, strategies.choices_per_game = None, float((waiting - practice.waiting).mean())

    step = 2.5 / (strategies.rounds + 4.5)  # Later rounds are played better, so they count for more than 1 / rounds.
    strategies.rounds += 1
    for decision, made in practice.made.items():
        if decision.party not in frozen:
            choices = Choices(*map(np.concatenate, zip(*(each.choices for each in made), strict=True)))
            won = np.concatenate([results[each.phase][decision.party.number].take(each.games) for each in made])
            strategies.by_decision[decision].learn(choices, won, step)


def _pooled(results: Numbers, positions: dict[int, tuple[Index, Numbers]]) -> dict[int, Numbers]:
    """The results that each phase's choices are judged by.

    Games that reach the same position share most of their results, which takes out much of the luck that came later.
    """
    by_phase = {}
    for phase in sorted(positions, reverse=True):
        by_phase[phase + 1] = results  # A phase is counted as soon as it begins.
        games, position = positions[phase]
        groups = np.zeros(1 << _POSITION_BITS, np.int32)
        groups[position] = np.arange(len(games))
        group = groups[position].astype(np.intp)
        counts, results = np.bincount(group).take(group), results.copy()
        for line in results:
            own = line[games]
            line[games] = own + _POOLED * (np.bincount(group, own).take(group) / counts - own)
    return by_phase


def _positions(games: Games) -> Index:
    """A hash of all that matters in each game, secrets included. It judges past choices, and never makes one."""
    seating, alive = games.seating, games.alive
    key = mixed(Situations.of(games).detailed, games.stalled)
    counted = [alive & seating.on_teams & games.known[kind] for kind in (CLEARED, SUSPECTED)]
    for claim in seating.claims:
        if claim.has_results:
            counted += list(games.notes[claim.number] & ~games.known & alive * (alive & claim.seats != 0))
    counted += [notes[EXPOSED] & alive for notes in games.team_notes.values()]
    for seats in counted:
        if np.count_nonzero(seats):
            key = mixed(key, size(seats))
    for team in games.team_notes:
        key = with_seats(key, games.identified[team] & alive & ~games.claimed & ~seating.plain)
    for use, shots in games.shots.items():
        key = mixed(key, (shots.clip(max=3) * (alive & use.player.seat != 0)).view(np.uint8))
    for target in games.tonight.values():
        key = mixed(key, target & games.claimed & alive != 0)
    return (key >> 32 - _POSITION_BITS).astype(np.intp)
