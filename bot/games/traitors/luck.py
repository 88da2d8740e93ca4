"""`/traitors-luck`: a real season against guessing."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from bot.command import Command
from bot.games.traitors.luck_charts import catches_chart, ranking_chart
from bot.options import Option
from bot.reply import Effort, FollowUp, Reply
from bot.text import as_json, count, decimal, dotted, percent, shorten
from gameodds.traitors import (
    Luck,
    Season,
    luck,
    luck_by_table,
    parse_season,
    pooled_luck,
    seasons_named,
    stored_seasons,
)
from gameodds.traitors.season import MAX_EVENTS

_LONGEST_EVENTS = 60
_ALL = {"all", "all seasons"}
_STRIKING = Fraction(1, 40)  # In either tail, so guessing is this striking 1 time in 20.
_SUGGESTIVE = Fraction(1, 10)
_ASSUMPTION = "Guessing is a random vote at the same tables, with the same murders and recruits."
_CREDIT = " Events are model-compiled from public sources."


@dataclass(frozen=True)
class TraitorsLuck(Command):
    """The Traitors: are this season's faithful doing better than guessing?"""

    name = "traitors-luck"
    examples = ("celebrity", "uk3 through:5", "22 players, 3 traitors: MF MF T R MF", "all")

    season: Annotated[str, Option("A season (celebrity, UK 3), all, or your own: 22 players, 3 traitors: MF MF T R MF")]
    through: Annotated[
        int | None,
        Option(
            "Stop after this many banishments, so that nothing later is spoiled.",
            between=(1, MAX_EVENTS),
            unit="tables?",
        ),
    ] = None

    def read(self) -> "SeasonQuestion | RankingQuestion":
        if self.season.lower() in _ALL:
            return RankingQuestion(self.through)
        whole = parse_season(self.season)
        return SeasonQuestion(whole, whole.through(self.through) if self.through else whole, self.through)

    @staticmethod
    def completions(typed: str) -> dict[str, str]:
        """Names alone, which give nothing away."""
        seasons = {season.name: season.id for season in seasons_named(typed)}
        return seasons | ({"All seasons": "all"} if "all".startswith(typed.strip().lower()) else {})


@dataclass(frozen=True)
class SeasonQuestion:
    whole: Season
    watched: Season  # All that the reply may tell of.
    through: int | None

    effort = Effort.SHORT

    @property
    def reading(self) -> str:
        season = self.watched
        if season.name:
            return dotted([season.name, f"through table {self.through}" if self.through else "whole season"])
        start = f"{season.players} players, {count(season.traitors, 'traitor')}"
        events = shorten(str(season).partition(": ")[2], _LONGEST_EVENTS)
        return dotted([start, events, f"through table {self.through}" if self.through else ""])

    def answer(self) -> Reply:
        history = luck_by_table(self.watched)
        latest = history[-1]
        is_stored = bool(self.watched.id)
        return Reply(
            reading=self.reading,
            headline=_headline(latest, f"at {count(len(history), 'table')}"),
            lines=[_tails(latest), _wait(history), _verdict(latest, count(len(history), "table"))],
            small_print=_ASSUMPTION + _CREDIT * is_stored,
            figures=_figures(latest) | {"tables": len(history)},
            charts=[catches_chart(self.reading, history)],
            follow_ups=self._follow_ups(),
            spoiler=is_stored,
        )

    def _follow_ups(self) -> list[FollowUp]:
        def ask(label: str, through: int | None) -> FollowUp:
            return FollowUp(label, TraitorsLuck(str(self.whole), through).line)

        if self.through is None:
            return [ask("Table by table", 1), FollowUp("All seasons", TraitorsLuck("all").line)]
        # A stored season has "+ table" at its last table too: its absence would tell that it ends here.
        earlier = [ask("− table", self.through - 1)] if self.through > 1 else []
        is_known_end = not self.whole.id and self.watched == self.whole
        return earlier if is_known_end else [*earlier, ask("+ table", self.through + 1)]


@dataclass(frozen=True)
class RankingQuestion:
    through: int | None

    effort = Effort.SHORT

    @property
    def reading(self) -> str:
        return dotted([f"All {len(stored_seasons())} seasons", f"through table {self.through}" if self.through else ""])

    def answer(self) -> Reply:
        seasons = [
            season.through(min(self.through, len(season.tables))) if self.through else season
            for season in stored_seasons()
        ]
        ranking = sorted(
            ((season, luck(season)) for season in seasons), key=lambda row: (row[1].at_least, -row[1].at_most)
        )
        pool = pooled_luck(seasons)
        rows = [
            f"{place}. {season.name}: {one.caught} against {decimal(one.expected)} ({percent(one.at_least)})"
            for place, (season, one) in enumerate(ranking, 1)
        ]
        return Reply(
            reading=self.reading,
            headline=_headline(pool, "in all"),
            lines=[
                _tails(pool),
                _verdict(pool, "a few seasons"),
                "Caught against guessing, and how often guessing does as well:",
                *rows,
            ],
            small_print=_ASSUMPTION + _CREDIT,
            figures=_figures(pool) | {"seasons": [{"season": season.id, **_figures(one)} for season, one in ranking]},
            charts=[ranking_chart(self.reading, {season.name: one for season, one in ranking})],
            spoiler=True,
        )


def _headline(result: Luck, where: str) -> str:
    return f"**{count(result.caught, 'traitor')} caught** {where}. Guessing would catch {decimal(result.expected)}."


def _tails(result: Luck) -> str:
    better, worse = _how_often(result.at_least), _how_often(result.at_most)
    return f"Guessing does as well or better {better}, and as badly or worse {worse}."


def _how_often(chance: Fraction) -> str:
    return "every time" if chance == 1 else f"{percent(chance)} of the time"


def _wait(history: tuple[Luck, ...]) -> str:
    first = next((table for table, after in enumerate(history, 1) if after.caught), None)
    if first is None:
        return f"No catch yet. Guessing waits this long {_how_often(history[-1].guessing.exactly(0))}."
    by_then = history[first - 1].guessing.at_least(1)
    if first == 1:
        return f"The first catch came at table 1. Guessing is as quick {_how_often(by_then)}."
    sooner = history[first - 2].guessing.at_least(1)
    return (
        f"The first catch came at table {first}. Guessing is quicker {_how_often(sooner)}, "
        f"and at least as quick {_how_often(by_then)}."
    )


def _verdict(result: Luck, evidence: str) -> str:
    direction = "better" if result.at_least < result.at_most else "worse"
    tail = min(result.at_least, result.at_most)
    if tail <= _STRIKING:
        return f"Verdict: {direction} than guessing usually does, though {evidence} can't rule out luck."
    if tail <= _SUGGESTIVE:
        return f"Verdict: perhaps a little {direction} than guessing, but luck could explain it."
    return f"Verdict: no different from guessing, as far as {evidence} can tell."


def _figures(result: Luck) -> dict[str, object]:
    return {
        "caught": result.caught,
        "expected": as_json(result.expected),
        "at_least": as_json(result.at_least),
        "at_most": as_json(result.at_most),
    }
