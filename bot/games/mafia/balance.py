"""`/mafia-balance`: how many players do these mafia need, or what should these players run?"""

from dataclasses import dataclass, replace
from typing import Annotated

from bot.charts.chart import Chart
from bot.command import Command, steps
from bot.games.mafia.charts import break_even_chart, candidates_chart, town_size_chart
from bot.games.mafia.ev import MafiaEv
from bot.games.mafia.words import BASELINE, EVEN, TargetOption, table
from bot.options import ChartOption, Option
from bot.reply import Effort, FollowUp, Reply
from bot.text import Chance, as_json, decimal, dotted, percent
from gameodds import mafia
from gameodds.mafia import BreakEven, Candidate, MafiaRange, Setup, SignUps
from gameodds.mafia.rules import in_order

_MAX_LISTED = 12
_MAX_CHECKED = 3
_QUICK_MAFIA = 100
_USUAL_TARGET = 30
_HOSTS = "Hosts usually run setups well below 50% (7:2 is 30%, 10:3 is 21%), since real towns read people."


@dataclass(frozen=True)
class MafiaBalance(Command):
    """Mafia: what to run with your sign-ups, or how many players your mafia need."""

    name = "mafia-balance"
    examples = ("13 players", "13p cop doc target 40", "3 mafia", "1-1000 mafia")

    question: Annotated[
        str, Option("13 players, with any roles or rules (13p cop, no masons). Or 3 mafia, or 1-1000 mafia.")
    ]
    target: TargetOption = None
    chart: ChartOption = False

    def read(self) -> "BreakEvenQuestion | DesignQuestion":
        asked = mafia.parse_balance(self.question)
        options = replace(self, question=str(asked))
        if isinstance(asked, MafiaRange):
            return BreakEvenQuestion(asked, self.target or EVEN, options)
        return DesignQuestion(asked, self.target or EVEN, options)


@dataclass(frozen=True)
class BreakEvenQuestion:
    counts: MafiaRange
    target: int
    options: MafiaBalance

    @property
    def reading(self) -> str:
        return f"Break-even for {self.counts} · target {self.target}%"

    @property
    def effort(self) -> Effort:
        if self.counts.most > _QUICK_MAFIA:
            return Effort.LONG
        return Effort.SHORT if self.options.chart or self.counts.fewest < self.counts.most else Effort.INSTANT

    def answer(self) -> Reply:
        evens = mafia.break_even_range(self.counts.fewest, self.counts.most, target=self.target)
        last = evens[-1]
        rows = [
            {"mafia": e.mafia, "players": e.players, "estimate": e.estimate, "below": as_json(e.below)} for e in evens
        ]
        reply = Reply(
            reading=self.reading,
            headline=f"With {last.mafia:,} mafia, town reaches {self.target}% at **{last.players:,} players**.",
            small_print=f"Day start, random votes, no roles. {BASELINE}",
            figures={"break_even": rows},
            charts=[self._chart(evens)] if self.options.chart else [],
            follow_ups=_chart_button(self.options),
        )
        return self._one(reply, last) if len(evens) == 1 else self._several(reply, evens)

    def _one(self, reply: Reply, even: BreakEven) -> Reply:
        line = (
            f"{even.players - even.mafia:,}:{even.mafia:,} gives {self._beside_target(even.town_wins)}, and two fewer "
            f"townies {self._beside_target(even.below)}. Straight-line estimate: {decimal(even.estimate)} players."
        )
        neighbours = [
            self.options.follow_up(label, question=f"{mafiosi} mafia")
            for label, mafiosi in [("− mafia", even.mafia - 1), ("+ mafia", even.mafia + 1)]
            if 1 <= mafiosi <= mafia.MOST_MAFIA
        ]
        return replace(reply, lines=[line], follow_ups=[*neighbours, *reply.follow_ups])

    def _several(self, reply: Reply, evens: tuple[BreakEven, ...]) -> Reply:
        listed = evens if len(evens) <= _MAX_LISTED else evens[:5]
        line = "Players by mafia count: " + dotted(f"{even.mafia:,} → {even.players:,}" for even in listed)
        if listed == evens:
            return replace(reply, lines=[line])
        rows = [(even.mafia, even.players, f"{even.estimate:.3f}", float(even.below)) for even in evens]
        attachment = table("mafia-break-even", self.reading, ["mafia", "players", "estimate", "below"], rows)
        return replace(reply, lines=[f"{line}. The table has them all."], attachments=[attachment])

    def _beside_target(self, chance: Chance) -> str:
        """With enough decimals to show which side of the target it is on."""
        places = 2
        while 0 < abs(float(chance * 100 - self.target)) < 10**-places:
            places += 1
        return percent(chance, places)

    def _chart(self, evens: tuple[BreakEven, ...]) -> Chart:
        if len(evens) > 1:
            return break_even_chart(self.reading, evens, self.target)
        smallest = Setup(evens[0].mafia + 1, evens[0].mafia)
        return town_size_chart(
            self.reading, mafia.ev_curve(smallest, target=self.target), smallest.mafia, None, self.target
        )


@dataclass(frozen=True)
class DesignQuestion:
    sign_ups: SignUps
    target: int
    options: MafiaBalance

    effort = Effort.LONG

    @property
    def reading(self) -> str:
        asked = self.sign_ups
        kept = [
            f"{asked.mafia} mafia" if asked.mafia else "",
            *asked.roles.names,
            *(f"no {kind}" for kind in asked.ruled_out),
            *in_order(asked.rules),
        ]
        return dotted(
            [f"Setups for {asked.players:,} players", ", ".join(filter(None, kept)), f"target {self.target}%"]
        )

    def answer(self) -> Reply:
        design = mafia.design(self.sign_ups, target=self.target)
        best, *others = design.candidates
        nearest = sorted(design.by_mafia, key=lambda each: abs(float(each.town_wins) * 100 - self.target))[:_MAX_LISTED]
        by_mafia = dotted(
            f"{each.setup.mafia} → {percent(each.town_wins)}" for each in design.by_mafia if each in nearest
        )
        attachments = []
        if len(nearest) < len(design.by_mafia):
            rows = [(each.setup.town, each.setup.mafia, float(each.town_wins)) for each in design.by_mafia]
            attachments.append(table("mafia-counts", "Every mafia count's EV", ["town", "mafia", "town_wins"], rows))
        return Reply(
            reading=self.reading,
            headline=f"Run `{best.setup}`: town wins **{percent(best.town_wins)}**.",
            lines=[
                *(f"or `{each.setup}` {percent(each.town_wins)}" for each in others),
                f"By mafia count, with no {'other ' * bool(self.sign_ups.roles)}roles: {by_mafia}",
                _HOSTS,
            ],
            small_print=f"Votes are random, and the mafia fake-claim where it helps them. {design.scope}",
            figures={
                "candidates": list(map(_figures, design.candidates)),
                "by_mafia": list(map(_figures, design.by_mafia)),
            },
            charts=[candidates_chart(self.reading, design.candidates, self.target)] if self.options.chart else [],
            attachments=attachments,
            follow_ups=self._follow_ups(design.candidates),
        )

    def _follow_ups(self, candidates: tuple[Candidate, ...]) -> list[FollowUp]:
        other = _USUAL_TARGET if self.target == EVEN else EVEN
        return [
            *steps(self.sign_ups, {"players": "player"}, lambda asked: replace(self.options, question=str(asked)).line),
            self.options.offer(f"Aim for {other}%", target=other),
            *_chart_button(self.options),
            *(FollowUp(f"Check {each.setup}", MafiaEv(str(each.setup)).line) for each in candidates[:_MAX_CHECKED]),
        ]


def _chart_button(options: MafiaBalance) -> list[FollowUp]:
    return [] if options.chart else [options.offer("Chart", chart=True)]


def _figures(candidate: Candidate) -> dict[str, object]:
    return {"setup": str(candidate.setup), "town_wins": as_json(candidate.town_wins)}
