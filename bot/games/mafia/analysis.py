"""What every part of a `/mafia-ev` reply starts from, and what each part gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce
from operator import and_

from bot.games.mafia.words import about
from bot.text import Chance, percent
from gameodds.mafia import Evaluator, Forecast, ParsedSetup, Setup, forecast
from gameodds.mafia.advice.forecast import MAX_PLAYERS_FORECAST
from gameodds.mafia.catalog import INNOCENT_CHILD
from gameodds.mafia.evaluate import choose_engine, variants_of
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Side
from gameodds.mafia.words import Words

# Seconds of play-outs, by a count of their work.
_REPLY_SECONDS = 14
_LEAST_SECONDS = 5
_MAIN_SECONDS_WITH_EXTRAS = 3


@dataclass(frozen=True)
class Finding:
    """One thing that can be said of a setup, in words and in figures."""

    lines: Sequence[str] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    setups: Sequence[Setup] = ()  # Those that it mentions, which the asker may want to see next.


@dataclass(frozen=True)
class Analysis:
    parsed: ParsedSetup
    reads: float
    evaluator: Evaluator
    outcome: Outcome
    forecast: Forecast | None

    @property
    def words(self) -> Words:
        return self.parsed.words

    @property
    def variants(self) -> list[Setup]:
        return [variant for variant, _ in variants_of(self.parsed.setup)]

    @property
    def roles(self) -> Roles:
        """One of each role that may be dealt."""
        return Roles.of(dict.fromkeys(role for variant in self.variants for role in variant.roles))

    @property
    def certain_roles(self) -> Roles:
        """Those that every variant has."""
        return Roles.of(reduce(and_, (variant.roles.counts for variant in self.variants)).elements())

    @property
    def has_power(self) -> bool:
        """Whether any role has something to hide or decide."""
        roles = [role for variant in self.variants for role in choose_engine(variant)[1].roles]
        playing = [role for role in roles if role.side in (Side.TOWN, Side.MAFIA, Side.ALLY)]
        return any(role != INNOCENT_CHILD for role in playing)

    def text_of(self, setup: Setup) -> str:
        """Another setup in the asker's words. A record and a name belong to the one that was asked about."""
        return str(replace(self.parsed, setup=setup, record=None, name=None))

    def variant_name(self, variant: Setup) -> str:
        """The roles that set it apart."""
        certain = self.certain_roles
        return ", ".join(self.words.roles(variant.roles - certain)) or ("no other role" if certain else "no roles")

    def shown(self, chance: Chance) -> str:
        """A figure beside the main one, with no more digits than its method has."""
        return about(chance) if self.outcome.margin else percent(chance)


class Extra(Enum):
    """A part of the reply that may need play-outs of its own."""

    RECORD = auto()
    COMPARISONS = auto()  # With honest mafia, and without roles.
    WORTHS = auto()
    REBALANCE = auto()
    CHART = auto()
    UNSPOKEN = auto()  # What only the JSON has.


class Budget:
    """Works out the analysis, and shares the time that is left between the `extras`, by their weights."""

    def __init__(self, parsed: ParsedSetup, reads: float, evaluator: Evaluator, extras: Mapping[Extra, int]) -> None:
        setup = parsed.setup
        is_slow_to_solve = evaluator.is_exact(setup) and not evaluator.is_exact(setup, reads)
        if is_slow_to_solve or (any(extras.values()) and isinstance(setup, Setup)):
            evaluator = evaluator.within(_MAIN_SECONDS_WITH_EXTRAS)
        outcome = evaluator.outcome(setup)
        real = forecast(setup, reads=reads, evaluator=evaluator) if setup.players <= MAX_PLAYERS_FORECAST else None
        self.analysis = Analysis(parsed, reads, evaluator, outcome, real)
        self._waiting = dict(extras)
        # Nobody should wait long for the extras of a setup that was itself quick.
        wanted = _LEAST_SECONDS + evaluator.simulator.spent * (1 if is_slow_to_solve else 3)
        self._deadline = min(_REPLY_SECONDS, wanted)

    def share(self, extra: Extra) -> Analysis:
        """The analysis, with this extra's share of the time. What it doesn't use goes to the next."""
        evaluator, total = self.analysis.evaluator, sum(self._waiting.values())
        seconds = (self._deadline - evaluator.simulator.spent) * self._waiting.pop(extra) / max(total, 1)
        return replace(self.analysis, evaluator=evaluator.within(seconds))
