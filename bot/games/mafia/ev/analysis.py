"""What every part of a `/mafia-ev` reply starts from, and what each part gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import and_
from typing import TYPE_CHECKING

from bot.charts.chart import Chart
from bot.games.mafia.words import about
from bot.text import Chance, percent
from gameodds.mafia import Evaluator, Forecast, ParsedSetup, Setup
from gameodds.mafia.advice.real_games import RealGames, real_games
from gameodds.mafia.catalog import INNOCENT_CHILD
from gameodds.mafia.evaluate import choose_engine
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import variants_of
from gameodds.mafia.words import Words

if TYPE_CHECKING:
    from bot.games.mafia.ev.command import MafiaEv


@dataclass(frozen=True)
class Finding:
    """One thing that can be said of a setup, in words and in figures."""

    lines: Sequence[str] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    setups: Sequence[Setup] = ()  # Those that it mentions, which the asker may want to see next.
    charts: Sequence[Chart] = ()

    def __add__(self, other: "Finding") -> "Finding":
        return Finding(
            [*self.lines, *other.lines],
            {**self.figures, **other.figures},
            [*self.setups, *other.setups],
            [*self.charts, *other.charts],
        )


@dataclass(frozen=True)
class Analysis:
    options: "MafiaEv"
    parsed: ParsedSetup
    reading: str
    reads: float
    evaluator: Evaluator
    outcome: Outcome
    forecast: Forecast | None

    @property
    def is_open(self) -> bool:
        """Whether everybody knows the roles, as they don't in a setup with variants."""
        return isinstance(self.parsed.setup, Setup)

    @property
    def setup(self) -> Setup:
        """The open setup, or else the first variant, whose teams are those of all."""
        return self.variants[0]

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

    @property
    def real_games(self) -> RealGames | None:
        """Published totals for this very setup, unless the group gave a record of its own."""
        return None if self.parsed.record or self.parsed.unmodelled else real_games(self.parsed.setup)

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
