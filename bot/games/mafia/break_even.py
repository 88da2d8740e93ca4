"""`/mafia-balance` for a number of mafia: how many players do they need?"""

from dataclasses import dataclass, replace

from bot.charts.chart import Chart
from bot.command import Command
from bot.games.mafia.charts import break_even_chart, break_even_curve
from bot.games.mafia.words import BASELINE, table
from bot.reply import Effort, Reply
from bot.text import Chance, as_json, dotted, percent
from gameodds import mafia
from gameodds.mafia import BreakEven, MafiaRange, Setup

_MAX_LISTED = 12
_QUICK_MAFIA = 100


@dataclass(frozen=True)
class BreakEvenQuestion:
    counts: MafiaRange
    target: int
    options: Command
    chart: bool

    @property
    def reading(self) -> str:
        return f"Break-even for {self.counts} · target {self.target}%"

    @property
    def effort(self) -> Effort:
        if self.counts.most > _QUICK_MAFIA:
            return Effort.LONG
        return Effort.SHORT if self.chart or self.counts.fewest < self.counts.most else Effort.INSTANT

    def answer(self) -> Reply:
        evens = mafia.break_even_range(self.counts.fewest, self.counts.most, target=self.target)
        last = evens[-1]
        rows = [
            {"mafia": e.mafia, "players": e.players, "estimate": e.estimate, "below": as_json(e.below)} for e in evens
        ]
        reply = Reply(
            reading=self.reading,
            headline=f"With {last.mafia:,} mafia, town reaches {self.target}% at **{last.players:,} players**.",
            small_print=BASELINE,
            figures={"break_even": rows},
            charts=[self._chart(evens)] if self.chart else [],
            follow_ups=[] if self.chart else [self.options.offer("Chart", chart=True)],
        )
        return self._one(reply, last) if len(evens) == 1 else self._several(reply, evens)

    def _one(self, reply: Reply, even: BreakEven) -> Reply:
        line = (
            f"{even.players - even.mafia:,}:{even.mafia:,} gives {self._beside_target(even.town_wins)}, and two fewer "
            f"townies {self._beside_target(even.below)}."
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
        curve = mafia.ev_curve(smallest, target=self.target)
        return break_even_curve(self.reading, smallest.mafia, curve, self.target)
