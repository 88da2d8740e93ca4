"""The odds after each event, and what a finished game comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from gameodds import progress
from gameodds.luck import Luck, Vote, luck_by_vote
from gameodds.mafia.advice.forecast import DEFAULT_READS, require_reads
from gameodds.mafia.evaluate import variants_of
from gameodds.mafia.exact.role_solver import RoleSolver
from gameodds.mafia.live import solved
from gameodds.mafia.live.events import Kind
from gameodds.mafia.live.game import Game, History
from gameodds.mafia.outcomes import Chance, Outcome
from gameodds.mafia.roles import Side


@dataclass(frozen=True, slots=True)
class Moment:
    """A game just after one event, or at its start."""

    event: str
    time: str
    """When it happened: "day 2". At the start, it is empty."""
    ev: Outcome
    """If votes are random."""
    forecast: Outcome | None
    """With real players, whose votes have reads. In a very long simulated game, earlier moments have none."""


def timeline(game: Game, *, reads: float = DEFAULT_READS, last: int | None = None) -> tuple[Moment, ...]:
    """The start, and the moment after each event. With `last`, only that many are worked out, from the end."""
    require_reads(reads)
    games = game.so_far()[-last if last else 0 :]
    played = _played_out(games, reads)
    evs = _outcomes(games, 1, played)
    lacking = {history for history, _ in played if (history, reads) not in played}
    with_forecast = [then for then in games if lacking.isdisjoint(then.histories)]
    forecasts = dict(zip(with_forecast, _outcomes(with_forecast, reads, played), strict=True))
    return tuple(Moment(*_what_and_when(then), ev, forecasts.get(then)) for then, ev in zip(games, evs, strict=True))


def turning_point(game: Game, moments: Sequence[Moment]) -> int | None:
    """The place of the event that raised the winner's chance most, in a game's whole timeline.

    The last event only ends the game, so it is taken only if no other one helped.
    """
    winner = game.winner
    if not isinstance(winner, Side):
        return None
    gains = [after.ev.wins[winner] - before.ev.wins[winner] for before, after in pairwise(moments)]
    helpful = [place for place, gain in enumerate(gains, 1) if gain > 2 * moments[place].ev.margin + 1e-9]
    earlier = [place for place in helpful if place < len(gains)]
    return max(earlier or helpful, key=lambda place: gains[place - 1], default=None)


def vote_luck(game: Game) -> Luck | None:
    """Town's votes against random ones among the same players, or None before any vote."""
    votes = [
        Vote(len(before.living), sum(role.side.is_team for role in before.living), event.role.side.is_team)
        for before, event, _ in game.histories[0].steps
        if event.kind is Kind.VOTED_OUT
    ]
    return luck_by_vote(votes)[-1] if votes else None


def needs_playing_out(history: History) -> bool:
    return not history.state.winner and not solved.is_solvable(history)


def _what_and_when(game: Game) -> tuple[str, str]:
    return (game.events[-1].text(game.words), game.time_of_last_event) if game.events else ("start", "")


def _played_out(games: Sequence[Game], reads: float) -> dict[tuple[History, float], Outcome]:
    """The outcomes that no exact solver can give. If time is short, only the last ones get a forecast."""
    histories = [history for game in games for history in game.histories if needs_playing_out(history)]
    if not histories:
        return {}
    from gameodds.mafia.live import played  # It brings numpy, which exact answers don't wait for.

    variants, outcomes = tuple(setup for setup, _ in variants_of(games[0].parsed.setup)), {}
    forecasts, retrains = played.affordable_extras(histories, variants)
    latest = [history for game in games[-2:] for history in game.histories]
    for done, history in enumerate(histories):
        progress.report(f"Position {done + 1} of {len(histories)}")
        wanted = (1, reads) if forecasts or history in latest else (1,)
        found = played.played_outcomes(history, wanted, variants, retrains=retrains or history in latest)
        for each, outcome in zip(wanted, found, strict=True):
            outcomes[history, each] = outcome
    return outcomes


def _outcomes(games: Sequence[Game], reads: float, played: Mapping[tuple[History, float], Outcome]) -> list[Outcome]:
    solver = RoleSolver()  # Later positions are among those that it solves for an earlier one.

    def of_variant(history: History) -> Outcome:
        if winner := history.state.winner:
            return Outcome(_results(history, {winner: Fraction(1)}), Fraction(winner == "draw"))
        if (history, reads) in played:
            return played[history, reads]
        town_wins = solved.town_wins(history, reads, solver)
        return Outcome(_results(history, {Side.TOWN: town_wins, Side.MAFIA: 1 - town_wins}))

    def of_game(game: Game) -> Outcome:
        outcomes, total = list(map(of_variant, game.histories)), sum(history.weight for history in game.histories)
        if len(outcomes) == 1:
            return outcomes[0]
        return Outcome.mean(outcomes, [history.weight / total for history in game.histories])

    return list(map(of_game, games))


def _results(history: History, chances: dict[str, Chance]) -> dict[Side, Chance]:
    """Those chances, and the results of every other side, which are settled."""
    jesters = [event.role.side is Side.JESTER for _, event, _ in history.steps if event.kind is Kind.VOTED_OUT]
    settled = {Side.JESTER: any(jesters), Side.SURVIVOR: history.state.count(Side.SURVIVOR) > 0}
    return {side: chances.get(side, Fraction(settled.get(side, False))) for side in history.start.setup.sides}
