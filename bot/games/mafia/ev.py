"""`/mafia-ev`: is this setup fair?"""

from dataclasses import dataclass, replace

from bot.games.mafia import findings
from bot.games.mafia.charts import town_size_chart
from bot.games.mafia.words import BASELINE, EVEN, Target, read_target
from bot.options import Typed, command_line, unless
from bot.reply import FollowUp, RefusalWithOfferError, Reply
from bot.steps import steps
from bot.text import dotted
from gameodds import mafia
from gameodds.mafia import ParsedSetup, Rule, Setup, UnmodelledRoleError
from gameodds.mafia.rules import in_order

_QUICK_PLAYERS = 100
_SIMPLIFIED = "Roles play a simplified game: disputed claims are settled at once."


def mafia_ev(
    setup: str,
    /,
    *,
    chart: bool | None = None,
    explain: bool | None = None,
    rebalance: bool | None = None,
    target: Target | None = None,
) -> "SetupQuestion":
    """Mafia: is this setup fair? Town's chance when every vote is random.

    Args:
        setup: A ratio (7:2), with any roles and rules (10:3 cop doc night start), or a pasted role list.
        chart: Add a chart of town's chance against its size.
        explain: Add what each role is worth, and town's best opening.
        rebalance: Add the smallest changes that bring the setup nearest the target.
        target: The percentage that town should win: 50 unless given.
    """
    typed = Typed(setup)
    target = read_target(typed, target)
    chart, explain = typed.flag("chart", chart), typed.flag("explain", explain)
    # A target alone can only be a wish to get nearer to it.
    rebalance = typed.flag("rebalance", rebalance) or (target is not None and not chart and not explain)
    try:
        return SetupQuestion(mafia.parse_setup(typed.rest), chart, explain, rebalance, target or EVEN)
    except UnmodelledRoleError as refusal:
        approximate = SetupQuestion(refusal.approximation, chart, explain, rebalance, target or EVEN)
        raise RefusalWithOfferError(str(refusal), FollowUp("Show the approximation", approximate.line)) from None


@dataclass(frozen=True)
class SetupQuestion:
    parsed: ParsedSetup
    chart: bool
    explain: bool
    rebalance: bool
    target: int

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
    def is_quick(self) -> bool:
        setup = self.parsed.setup
        return setup.is_standard and setup.players <= _QUICK_PLAYERS and not (self.chart or self.rebalance)

    @property
    def line(self) -> str:
        return command_line(
            "mafia-ev",
            self.parsed,
            chart=self.chart,
            explain=self.explain,
            rebalance=self.rebalance,
            target=unless(self.target, EVEN),
        )

    def answer(self) -> Reply:
        setup = self.parsed.setup
        ev = mafia.ev(setup)
        found = [findings.town_wins(setup, ev)]
        if setup.is_standard:
            found.append(findings.standard_game(setup, self.target))
        if setup.roles:
            found.append(findings.without_roles(setup))
        if self.explain and setup.roles:
            found.append(findings.role_worths(setup))
        if ev.contested and not setup.is_standard and (self.explain or not setup.roles.has_power):
            found.append(findings.best_opening(setup))
        if self.rebalance:
            found.append(findings.adjustments(setup, self.target))
        headline, *lines = [line for finding in found for line in finding.lines]
        charts = []
        if self.chart:
            charts.append(
                town_size_chart(
                    self.reading, mafia.ev_curve(setup, target=self.target), setup.mafia, setup.town, self.target
                )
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
        )

    def _line_for(self, setup: Setup) -> str:
        return replace(self, parsed=replace(self.parsed, setup=setup)).line

    def _views(self) -> list[FollowUp]:
        """One extra at a time, which keeps each reply short and each job small."""
        bare = replace(self, chart=False, explain=False, rebalance=False)
        views = [
            (
                not self.explain and self.parsed.setup.roles,
                FollowUp("Explain roles", replace(bare, explain=True).line, "explain:True"),
            ),
            (not self.rebalance, FollowUp("Rebalance", replace(bare, rebalance=True).line, "rebalance:True")),
            (not self.chart, FollowUp("Chart", replace(bare, chart=True).line, "chart:True")),
        ]
        return [follow_up for is_offered, follow_up in views if is_offered]
