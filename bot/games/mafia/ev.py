"""`/mafia-ev`: is this setup fair?"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from bot.command import Command, steps
from bot.games.mafia import assumptions, extras, findings
from bot.games.mafia.analysis import Analysis, Budget, Extra, Finding
from bot.games.mafia.ev_chart import ev_chart
from bot.games.mafia.live import MafiaGame
from bot.games.mafia.today import today
from bot.games.mafia.words import EVEN, ReadsOption, TargetOption
from bot.options import Option
from bot.reply import Effort, FollowUp, Menu, RefusalError, Reply
from bot.text import dotted
from gameodds import OddsError, mafia
from gameodds.mafia import Evaluator, ParsedSetup, Rule, Setup, UnmodelledRoleError, Verdict
from gameodds.mafia.advice.forecast import DEFAULT_READS, require_forecast
from gameodds.mafia.evaluate import Method, variants_of
from gameodds.mafia.named import NAMES
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import in_order
from gameodds.mafia.setups import START
from gameodds.mafia.simulator import require_small_enough

_INSTANT_PLAYERS = 40
_SHORT_PLAYERS = 13
_SHORT_VARIANTS = 4
_MAX_MENU = 25


@dataclass(frozen=True)
class MafiaEv(Command):
    """Mafia or Werewolf: is this setup fair? Each side's chance, and a verdict."""

    name = "mafia-ev"
    examples = (
        "7:2",
        "9p, 2 goons, cop, doc",
        "3 wolves, seer, witch, hunter, 3 villagers",
        "Matrix6",
        "5:2, 1 cleared",
    )

    setup: Annotated[str, Option("A ratio with any roles (10:3 cop vig), a pasted role list, or a name (Matrix6).")]
    chart: Annotated[bool, Option("Add a chart of town's chance against its size.")] = False
    explain: Annotated[bool, Option("Add what each role is worth, and town's best opening.")] = False
    rebalance: Annotated[bool, Option("Add the smallest changes that make it fair, or near the target.")] = False
    target: TargetOption = None
    reads: ReadsOption = None
    method: Annotated[Method, Option("Simulate even a setup that has an exact answer.")] = "auto"
    seed: Annotated[int, Option("Another seed gives another simulation.", between=(0, 2**32 - 1))] = 0

    @staticmethod
    def completions(typed: str) -> Mapping[str, str]:
        start = typed.strip().casefold()
        return {name: name for name in NAMES if start and name.casefold().startswith(start)}

    def read(self) -> "SetupQuestion":
        try:
            parsed = mafia.parse_setup(self.setup)
        except UnmodelledRoleError as refusal:
            offer = self.follow_up("Show the approximation", setup=str(refusal.approximation))
            raise RefusalError(str(refusal), offer) from None
        if self.reads is not None or parsed.record:
            require_forecast(parsed.setup.players, DEFAULT_READS if self.reads is None else self.reads)
        if self.method == "simulated":
            require_small_enough(parsed.setup.players)
        # A target alone can only be a wish to get nearer to it.
        rebalance = self.rebalance or (self.target is not None and not self.chart and not self.explain)
        return SetupQuestion(parsed, replace(self, setup=str(parsed), rebalance=rebalance))


@dataclass(frozen=True)
class SetupQuestion:
    parsed: ParsedSetup
    options: MafiaEv

    @property
    def reading(self) -> str:
        parsed, words, dealt = self.parsed, self.parsed.words, variants_of(self.parsed.setup)
        setup = dealt[0][0]
        rules: list[str] = [*in_order(setup.rules)]
        if setup.stage == START and Rule.NIGHT_START not in setup.rules:
            rules.insert(0, "day start")
        claims = [f"{name} claimed" for name in words.roles(setup.stage.claimed)]
        return dotted([
            parsed.name or "",
            f"{setup.players} players" if len(setup.sides) > 2 else "",
            words.teams(parsed.setup),
            ", ".join(words.roles(setup.roles - setup.stage.claimed)) if len(dealt) == 1 else f"{len(dealt)} variants",
            ", ".join(rules),
            ", ".join(filter(None, [*claims, str(replace(setup.stage, claimed=START.claimed))])),
            "approximation" if parsed.is_approximate else "",
        ])  # fmt: skip

    @property
    def effort(self) -> Effort:
        options, dealt = self.options, variants_of(self.parsed.setup)
        setup = dealt[0][0]
        may_play_out = options.rebalance or not Evaluator(options.method).is_exact(self.parsed.setup)
        if may_play_out or len(dealt) > _SHORT_VARIANTS:
            return Effort.LONG
        if len(dealt) == 1 and setup.is_standard:
            is_instant = setup.players <= _INSTANT_PLAYERS and not (options.chart or self.parsed.record)
            return Effort.INSTANT if is_instant else Effort.SHORT
        is_plain = not options.chart and not any(variant.roles for variant, _ in dealt)
        return Effort.SHORT if is_plain or setup.players <= _SHORT_PLAYERS else Effort.LONG

    def answer(self) -> Reply:
        options, is_open = self.options, isinstance(self.parsed.setup, Setup)
        evaluator = Evaluator(options.method, options.seed)
        budget = Budget(self.parsed, options.reads or DEFAULT_READS, evaluator, self._extras)
        analysis = budget.analysis
        found = list(self._findings(budget))
        headline, *lines = [line for finding in found for line in finding.lines]
        charts = [ev_chart(self.reading, budget.share(Extra.CHART), options.target)] if options.chart else []

        @cache
        def figures() -> dict[str, object]:
            everything = [*found, *self._unspoken_findings(budget)]
            return {key: figure for finding in everything for key, figure in finding.figures.items()}

        mentioned = [self._ask_about(analysis, setup) for finding in found for setup in finding.setups]
        return Reply(
            reading=self.reading,
            headline=headline,
            lines=[*lines, *self.parsed.notes],
            small_print=assumptions.small_print(analysis),
            figures=figures,
            charts=charts,
            follow_ups=[*(mentioned if is_open else []), *self._follow_ups(analysis)],
            menus=[] if is_open else [Menu("Look at one variant", mentioned[:_MAX_MENU])],
            line=options.line,
        )

    @property
    def _extras(self) -> dict[Extra, int]:
        """Roughly how many play-outs each would like."""
        options = self.options
        return {
            Extra.RECORD: 4 * bool(self.parsed.record),
            Extra.COMPARISONS: 1 * options.explain,
            Extra.WORTHS: 8 * options.explain,
            Extra.REBALANCE: 8 * options.rebalance,
            Extra.CHART: 5 * options.chart,
            Extra.UNSPOKEN: 3 * (options.rebalance and options.target is None),
        }

    def _findings(self, budget: Budget) -> Iterator[Finding]:
        setup, options, analysis = self.parsed.setup, self.options, budget.analysis
        yield findings.players(analysis)
        yield findings.ev(analysis)
        yield findings.forecast(analysis)
        yield findings.variants(analysis)
        yield today(analysis, in_full=options.explain)
        yield findings.played(budget.share(Extra.RECORD))
        if options.explain and analysis.roles:
            comparing = budget.share(Extra.COMPARISONS)
            yield extras.honest_mafia(comparing)
            yield extras.without_roles(comparing)
            if isinstance(setup, Setup):
                yield extras.role_worths(budget.share(Extra.WORTHS), setup)
        if options.rebalance and options.target is None and analysis.forecast:
            yield extras.fixes(budget.share(Extra.REBALANCE))
        elif options.rebalance:
            yield extras.adjustments(budget.share(Extra.REBALANCE), options.target or EVEN)

    def _unspoken_findings(self, budget: Budget) -> Iterator[Finding]:
        """Those that only the JSON has."""
        options, analysis = self.options, budget.share(Extra.UNSPOKEN)
        if analysis.roles and not options.explain:
            yield extras.without_roles(analysis)
            if not analysis.outcome.margin:
                yield extras.honest_mafia(analysis)
        if options.rebalance and options.target is None:
            yield extras.adjustments(analysis, EVEN)

    def _follow_ups(self, analysis: Analysis) -> Iterator[FollowUp]:
        """One extra at a time, which keeps each reply short and each job small."""
        options, setup, first = self.options, self.parsed.setup, analysis.variants[0]
        bare = replace(options, chart=False, explain=False, rebalance=False)
        verdict = analysis.forecast and analysis.forecast.verdict
        if isinstance(setup, Setup) and setup.stage == START and not options.rebalance and verdict is not Verdict.FAIR:
            yield bare.offer("Make it fair" if verdict and not options.target else "Rebalance", rebalance=True)
        if assumptions.may_have_meant_night_start(analysis):
            yield from self._with_rule(analysis, "Night start", Rule.NIGHT_START)
        if isinstance(setup, Setup):
            labels = {"town": analysis.words.side(Side.TOWN), "mafia": analysis.words.side(Side.MAFIA)}
            if analysis.words.is_werewolf:
                labels = {"town": analysis.words.name(Side.TOWN), "mafia": analysis.words.name(Side.MAFIA)}
            yield from steps(setup, labels, lambda changed: replace(options, setup=analysis.text_of(changed)).line)
        if assumptions.protectors(analysis):
            yield from self._with_rule(
                analysis, "Allow repeats" if Rule.NO_REPEAT in first.rules else "No repeats", Rule.NO_REPEAT
            )
        if analysis.roles and not options.explain:
            yield bare.offer("Explain roles", explain=True)
        if not options.chart:
            yield bare.offer("Chart", chart=True)
        if not first.is_over and analysis.forecast:
            game = MafiaGame(str(replace(self.parsed, record=None)), reads=options.reads)
            yield FollowUp("Track this game", game.line)

    def _with_rule(self, analysis: Analysis, label: str, rule: Rule) -> Iterator[FollowUp]:
        """The same question with a rule switched, if it can be."""
        setup = self.parsed.setup
        is_added = rule not in variants_of(setup)[0][0].rules
        if isinstance(setup, Setup):
            with suppress(OddsError):
                line = replace(self.options, setup=analysis.text_of(replace(setup, rules=setup.rules ^ {rule}))).line
                yield FollowUp(label, line, rule if is_added else "")
        elif is_added:
            yield FollowUp(label, replace(self.options, setup=f"{self.parsed}, {rule}").line, rule)

    def _ask_about(self, analysis: Analysis, setup: Setup) -> FollowUp:
        asked = replace(self.options, chart=False, explain=False, rebalance=False, target=None)
        return asked.follow_up(f"Check {self.parsed.words.short(setup)}", setup=analysis.text_of(setup))
