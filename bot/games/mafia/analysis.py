"""What every part of a `/mafia-ev` reply starts from, and what each part gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import and_
from typing import Self

from bot.games.mafia.words import about
from bot.text import Chance, percent
from gameodds.mafia import Evaluator, Forecast, ParsedSetup, Setup, forecast
from gameodds.mafia.advice.forecast import MAX_PLAYERS_FORECAST
from gameodds.mafia.evaluate import choose_engine, variants_of
from gameodds.mafia.outcomes import Outcome
from gameodds.mafia.role_list import Roles
from gameodds.mafia.words import Words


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

    @classmethod
    def of(cls, parsed: ParsedSetup, reads: float, evaluator: Evaluator) -> Self:
        setup = parsed.setup
        outcome = evaluator.outcome(setup)
        has_forecast = setup.players <= MAX_PLAYERS_FORECAST
        real = forecast(setup, reads=reads, evaluator=evaluator) if has_forecast else None
        return cls(parsed, reads, evaluator, outcome, real)

    def within(self, seconds: float) -> Self:
        return replace(self, evaluator=self.evaluator.within(seconds))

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
        return any(choose_engine(variant)[1].roles.has_power for variant in self.variants)

    def variant_name(self, variant: Setup) -> str:
        """The roles that set it apart."""
        certain = self.certain_roles
        return ", ".join(self.words.roles(variant.roles - certain)) or ("no other role" if certain else "no roles")

    def shown(self, chance: Chance) -> str:
        """A figure beside the main one, with no more digits than its method has."""
        return about(chance) if self.outcome.margin else percent(chance)
