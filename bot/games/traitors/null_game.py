"""`/traitors`: the null game."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from bot.charts.chart import Format
from bot.games.traitors.null_game_charts import null_game_chart
from bot.options import command_line, unless
from bot.reply import FollowUp, Reply
from bot.steps import steps
from bot.text import as_json, bold_chance, count, decimal, dotted, percent
from gameodds import Chances, OddsError
from gameodds import traitors as null_game
from gameodds.errors import require_between
from gameodds.traitors import MOST_GAMES, MOST_NIGHTS, MOST_PLAYERS, Game, Outcomes

_LARGEST_SEED = 999_999_999

HeadCount = Annotated[int, Interval(ge=1, le=MOST_PLAYERS - 1)]
Night = Annotated[int, Interval(ge=1, le=MOST_NIGHTS)]
Games = Annotated[int, Interval(ge=1, le=MOST_GAMES)]
Seed = Annotated[int, Interval(ge=0, le=_LARGEST_SEED)]


def traitors(
    *,
    faithful: HeadCount = Game.faithful,
    traitors: HeadCount = Game.traitors,
    nights: Night = Game.nights,
    first_catch: Night | None = None,
    simulate: Games | None = None,
    seed: Seed | None = None,
    format: Format = "png",
) -> "NullGameQuestion":
    """The Traitors: how the game goes when every banishment is a guess.

    Args:
        faithful: Faithful at the start: 16 unless given.
        traitors: Traitors at the start: 3 unless given.
        nights: Nights played, each a murder and a banishment: 9 unless given.
        first_catch: The night that the first traitor was caught, to hear how unusual that is.
        simulate: Play this many random games, and show them beside the exact figures.
        seed: The same seed simulates the same games: 0 unless given.
        format: Add an SVG or a PDF to print.
    """
    game = Game(faithful, traitors, nights)
    if first_catch is not None and not 1 <= first_catch <= game.latest_first_catch:
        if not game.latest_first_catch:
            raise OddsError("The only faithful is murdered on night 1, so nobody is caught. Leave out `first_catch`.")
        raise OddsError(
            f"With {faithful} faithful and {count(nights, 'night')}, a first catch can only come on nights "
            f"1 to {game.latest_first_catch}. Change `first_catch`, `faithful` or `nights`."
        )
    if simulate is not None:
        require_between("The number of games to simulate", simulate, 1, MOST_GAMES)
        require_between("The seed", seed or 0, 0, _LARGEST_SEED)
    elif seed is not None:
        raise OddsError("`seed` only matters to a simulation. Add `simulate:10000`, or leave it out.")
    return NullGameQuestion(game, first_catch, simulate, seed or 0, format)


@dataclass(frozen=True)
class NullGameQuestion:
    game: Game
    first_catch: int | None
    games: int | None
    seed: int
    format: Format

    is_quick = False

    @property
    def reading(self) -> str:
        game = self.game
        return f"{game.faithful} faithful v {count(game.traitors, 'traitor')} · {count(game.nights, 'night')}"

    def answer(self) -> Reply:
        exact = null_game.solve(self.game)
        played = null_game.simulate(self.game, self.games, seed=self.seed) if self.games else None
        lines = [_first_catch_line(exact), _ending_line(exact)]
        figures = _figures(exact)
        if self.first_catch:
            before = exact.first_catch.at_most(self.first_catch - 1)
            by = exact.first_catch.at_most(self.first_catch)
            lines.insert(0, _how_unusual(self.first_catch, before, by))
            figures |= {"caught_before": as_json(before), "caught_by": as_json(by)}
        if played and self.games:
            lines.append(f"In {count(self.games, 'simulated game')} (seed {self.seed}), {_simulated(played)}.")
            figures["simulated"] = {"games": self.games, "seed": self.seed, **_figures(played, is_exact=False)}
        small_print = (
            "Each night a murder, then a random banishment. No win at parity: one traitor left at the end wins."
        )
        if self == traitors():
            small_print += " Options: `faithful`, `traitors`, `nights`, `first_catch`, `simulate`, `seed`, `format`."
        return Reply(
            reading=self.reading,
            headline=f"The traitors win {bold_chance(exact.traitors_win)} if every banishment is a guess.",
            lines=lines,
            small_print=small_print,
            figures=figures,
            charts=[null_game_chart(self.reading, exact, played, self.first_catch, self.format)],
            follow_ups=[*steps(self.game, {"traitors": "traitor", "nights": "night"}, self._line), self._simulation()],
        )

    def _simulation(self) -> FollowUp:
        if self.games:
            return FollowUp("Simulate again", replace(self, seed=(self.seed + 1) % _LARGEST_SEED)._line(self.game))
        return FollowUp("Simulate", replace(self, games=10_000)._line(self.game))

    def _line(self, game: Game) -> str:
        return command_line(
            "traitors",
            faithful=game.faithful,
            traitors=game.traitors,
            nights=game.nights,
            first_catch=self.first_catch if (self.first_catch or 0) <= game.latest_first_catch else None,
            simulate=self.games,
            seed=unless(self.seed, 0),
            format=unless(self.format, "png"),
        )


def _first_catch_line(exact: Outcomes) -> str:
    if not (nights := exact.first_catch):
        return "No traitor is ever caught."
    early, late = nights.quantile(0.025), nights.quantile(0.975)
    return dotted([
        f"First catch: night {decimal(nights.mean, 1)} on average, median {nights.quantile(0.5)}",
        f"95% of those on nights {early}–{late}" if early < late else "",
        f"no catch at all in {percent(exact.never_caught)} of games",
    ])  # fmt: skip


def _ending_line(exact: Outcomes) -> str:
    return (
        f"On average the game ends on night {decimal(exact.end_night.mean, 1)}, with "
        f"{decimal(exact.faithful_left.mean, 1)} faithful and {decimal(exact.traitors_left.mean, 1)} traitors left."
    )


def _how_unusual(night: int, before: Fraction, by: Fraction) -> str:
    if night == 1:
        return f"Guessing catches a traitor on **night 1** in {percent(by)} of games."
    return (
        f"A first catch on **night {night}**: guessing has one by then in {percent(by)} of games, "
        f"and sooner in {percent(before)}."
    )


def _simulated(played: Outcomes) -> str:
    wins = f"the traitors won {percent(played.traitors_win, 2)}"
    if not played.first_catch:
        return f"{wins} and none was caught"
    return f"{wins} and the first catch came on night {decimal(played.first_catch.mean, 1)} on average"


def _figures(outcomes: Outcomes, *, is_exact: bool = True) -> dict[str, object]:
    def one(chance: Fraction) -> object:
        return as_json(chance if is_exact else float(chance))

    def each(chances: Chances) -> dict[str, object]:
        return {str(outcome): one(chance) for outcome, chance in chances.items()}

    return {
        "traitors_win": one(outcomes.traitors_win),
        "first_catch": each(outcomes.first_catch) | {"never": one(outcomes.never_caught)},
        "end_night": each(outcomes.end_night),
        "faithful_left": each(outcomes.faithful_left),
        "traitors_left": each(outcomes.traitors_left),
    }
