"""`/mafia-ev`: is this setup fair?"""

from dataclasses import dataclass, replace
from typing import Annotated

from bot.command import Command, steps
from bot.games.mafia import findings
from bot.games.mafia.charts import town_size_chart
from bot.games.mafia.words import BASELINE, EVEN, TargetOption
from bot.options import Option
from bot.reply import Effort, FollowUp, RefusalError, Reply
from bot.text import dotted
from gameodds import mafia
from gameodds.mafia import ParsedSetup, Rule, Setup, UnmodelledRoleError
from gameodds.mafia.rules import in_order

_QUICK_PLAYERS = 100
_SHORT_PLAYERS = 13
_SIMPLIFIED = "Roles play a simplified game: disputed claims are settled at once."


@dataclass(frozen=True)
class MafiaEv(Command):
    """Mafia: is this setup fair? Town's chance when every vote is random."""

    name = "mafia-ev"
    examples = ("7:2", "10:3 white flag", "9p, 2 goons, cop, doc")

    setup: Annotated[
        str, Option("A ratio (7:2), with any roles and rules (10:3 cop doc night start), or a pasted role list.")
    ]
    chart: Annotated[bool, Option("Add a chart of town's chance against its size.")] = False
    explain: Annotated[bool, Option("Add what each role is worth, and town's best opening.")] = False
    rebalance: Annotated[bool, Option("Add the smallest changes that bring the setup nearest the target.")] = False
    target: TargetOption = None

    def read(self) -> "SetupQuestion":
        try:
            parsed = mafia.parse_setup(self.setup)
        except UnmodelledRoleError as refusal:
            offer = self.follow_up("Show the approximation", setup=str(refusal.approximation))
            raise RefusalError(str(refusal), offer) from None
        # A target alone can only be a wish to get nearer to it.
        rebalance = self.rebalance or (self.target is not None and not self.chart and not self.explain)
        return SetupQuestion(parsed, replace(self, setup=str(parsed), rebalance=rebalance))


@dataclass(frozen=True)
class SetupQuestion:
    parsed: ParsedSetup
    options: MafiaEv

    @property
    def reading(self) -> str:
        setup = self.parsed.setup
        rules = in_order(setup.rules)
        return dotted([
            f"{setup.town:,} town v {setup.mafia:,} mafia",
            ", ".join(setup.roles.names),
            ", ".join(rules if Rule.NIGHT_START in setup.rules else ["day start", *rules]),
            "approximation" if self.parsed.is_approximate else "",
        ])  # fmt: skip

    @property
    def effort(self) -> Effort:
        setup, options = self.parsed.setup, self.options
        if setup.is_standard and setup.players <= _QUICK_PLAYERS and not (options.chart or options.rebalance):
            return Effort.INSTANT
        return Effort.SHORT if setup.players <= _SHORT_PLAYERS or not setup.roles else Effort.LONG

    def answer(self) -> Reply:
        setup, options = self.parsed.setup, self.options
        target = options.target or EVEN
        ev = mafia.ev(setup)
        found = [findings.town_wins(setup, ev)]
        if setup.is_standard:
            found.append(findings.standard_game(setup, target))
        if setup.roles:
            found.append(findings.without_roles(setup))
        if options.explain and setup.roles:
            found.append(findings.role_worths(setup))
        if ev.contested and not setup.is_standard and (options.explain or not setup.roles.has_power):
            found.append(findings.best_opening(setup))
        if options.rebalance:
            found.append(findings.adjustments(setup, target))
        headline, *lines = [line for finding in found for line in finding.lines]
        charts = []
        if options.chart:
            charts.append(
                town_size_chart(self.reading, mafia.ev_curve(setup, target=target), setup.mafia, setup.town, target)
            )
        return Reply(
            reading=self.reading,
            headline=headline,
            lines=[*lines, *self.parsed.notes],
            small_print=f"{BASELINE} {_SIMPLIFIED}" if setup.roles.has_power else BASELINE,
            figures={"town": setup.town, "mafia": setup.mafia, "setup": str(self.parsed)}
            | {key: figure for finding in found for key, figure in finding.figures.items()},
            charts=charts,
            follow_ups=[*steps(setup, {"town": "town", "mafia": "mafia"}, self._line_for), *self._views()],
            line=options.line,
        )

    def _line_for(self, setup: Setup) -> str:
        return replace(self.options, setup=str(replace(self.parsed, setup=setup))).line

    def _views(self) -> list[FollowUp]:
        """One extra at a time, which keeps each reply short and each job small."""
        options = self.options
        bare = replace(options, chart=False, explain=False, rebalance=False)
        views = [
            (not options.explain and self.parsed.setup.roles, bare.offer("Explain roles", explain=True)),
            (not options.rebalance, bare.offer("Rebalance", rebalance=True)),
            (not options.chart, bare.offer("Chart", chart=True)),
        ]
        return [follow_up for is_offered, follow_up in views if is_offered]
