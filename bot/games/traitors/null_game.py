"""`/traitors`: the null game."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from bot.command import Command, steps
from bot.games.traitors.null_game_charts import null_game_chart
from bot.options import FormatOption, Option
from bot.reply import Effort, FollowUp, Reply
from bot.text import as_json, bold_chance, count, decimal, dotted, percent
from gameodds import Chances, OddsError
from gameodds import traitors as null_game
from gameodds.traitors import MOST_GAMES, MOST_NIGHTS, MOST_PLAYERS, Game, Outcomes

_LARGEST_SEED = 999_999_999

_HEAD_COUNT = (1, MOST_PLAYERS - 1)
_NIGHT = (1, MOST_NIGHTS)


@dataclass(frozen=True)
class Traitors(Command):
    """The Traitors: how the game goes when every banishment is a guess."""

    name = "traitors"
    examples = ("", "first_catch:6", "faithful:19 traitors:3 nights:10 simulate:10000")

    faithful: Annotated[int, Option("Faithful at the start: 16 unless given.", between=_HEAD_COUNT)] = Game.faithful
    traitors: Annotated[int, Option("Traitors at the start: 3 unless given.", between=_HEAD_COUNT)] = Game.traitors
    nights: Annotated[int, Option("Nights played, each a murder and a banishment: 9 unless given.", between=_NIGHT)] = (
        Game.nights
    )
    first_catch: Annotated[
        int | None, Option("The night that the first traitor was caught, to hear how unusual that is.", between=_NIGHT)
    ] = None
    simulate: Annotated[
        int | None,
        Option("Play this many random games, and show them beside the exact figures.", between=(1, MOST_GAMES)),
    ] = None
    seed: Annotated[
        int | None, Option("The same seed simulates the same games: 0 unless given.", between=(0, _LARGEST_SEED))
    ] = None
    format: FormatOption = "png"

    def read(self) -> "NullGameQuestion":
        game = Game(self.faithful, self.traitors, self.nights)
        if self.first_catch and not game.latest_first_catch:
            raise OddsError("The only faithful is murdered on night 1, so nobody is caught. Leave out `first_catch`.")
        if self.first_catch and self.first_catch > game.latest_first_catch:
            raise OddsError(
                f"With {self.faithful} faithful and {count(self.nights, 'night')}, a first catch can only come on "
                f"nights 1 to {game.latest_first_catch}. Change `first_catch`, `faithful` or `nights`."
            )
        if self.seed is not None and not self.simulate:
            raise OddsError("`seed` only matters to a simulation. Add `simulate:10000`, or leave it out.")
        return NullGameQuestion(game, self)


@dataclass(frozen=True)
class NullGameQuestion:
    game: Game
    options: Traitors

    effort = Effort.SHORT

    @property
    def reading(self) -> str:
        game = self.game
        return f"{game.faithful} faithful v {count(game.traitors, 'traitor')} · {count(game.nights, 'night')}"

    def answer(self) -> Reply:
        first_catch, games, seed = self.options.first_catch, self.options.simulate, self.options.seed or 0
        exact = null_game.solve(self.game)
        played = null_game.simulate(self.game, games, seed=seed) if games else None
        lines = [_first_catch_line(exact), _ending_line(exact)]
        figures = _figures(exact)
        if first_catch:
            before = exact.first_catch.at_most(first_catch - 1)
            by = exact.first_catch.at_most(first_catch)
            lines.insert(0, _how_unusual(first_catch, before, by))
            figures |= {"caught_before": as_json(before), "caught_by": as_json(by)}
        if played and games:
            lines.append(f"In {count(games, 'simulated game')} (seed {seed}), {_simulated(played)}.")
            figures["simulated"] = {"games": games, "seed": seed, **_figures(played, is_exact=False)}
        small_print = (
            "Each night a murder, then a random banishment. No win at parity: one traitor left at the end wins."
        )
        if self.options == Traitors():
            small_print += " Options: `faithful`, `traitors`, `nights`, `first_catch`, `simulate`, `seed`, `format`."
        return Reply(
            reading=self.reading,
            headline=f"The traitors win {bold_chance(exact.traitors_win)} if every banishment is a guess.",
            lines=lines,
            small_print=small_print,
            figures=figures,
            charts=[null_game_chart(self.reading, exact, played, first_catch, self.options.format)],
            follow_ups=[*steps(self.game, {"traitors": "traitor", "nights": "night"}, self._line), self._simulation()],
        )

    def _simulation(self) -> FollowUp:
        if self.options.simulate:
            return self.options.follow_up("Simulate again", seed=((self.options.seed or 0) + 1) % _LARGEST_SEED)
        return self.options.follow_up("Simulate", simulate=10_000)

    def _line(self, game: Game) -> str:
        first_catch = self.options.first_catch
        if first_catch and first_catch > game.latest_first_catch:
            first_catch = None
        return replace(self.options, traitors=game.traitors, nights=game.nights, first_catch=first_catch).line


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
