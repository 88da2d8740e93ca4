"""Rule variants and innocent children, solved exactly by working up from the smallest endgames.

A value here is town's EV times the factorial of the pool, the players who can be voted for.
Every random vote shrinks the pool by one, so values stay whole and no fraction is ever reduced.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import factorial
from typing import NamedTuple, Self

from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup


class Outlook(NamedTuple):
    """What one group of survivors is worth to town at each point of the day."""

    day: int
    eliminating: int  # The day, if town doesn't skip it.
    after_vote: int  # The night, or on a double day the second vote.
    night: int


_LOST = Outlook(0, 0, 0, 0)

# The outlooks for one number of survivors, by how many are mafia and how many are innocent children.
Layer = dict[tuple[int, int], Outlook]


@dataclass(frozen=True, slots=True)
class Switches:
    """All that the rule words change. Setups with the same switches are solved in one sweep."""

    players: int
    town_wins_at: int  # The number of living mafia at which town has won.
    black_flag: bool
    votes_before_kills: int  # The opening votes that no kill follows, and so can't be skipped.
    may_skip: bool
    double_day: bool

    @classmethod
    def of(cls, setup: Setup) -> Self:
        rules = setup.rules
        goals = {Rule.WHITE_FLAG: 1, Rule.BLACK_FLAG: 1, Rule.RED_FLAG: setup.mafia - 2, Rule.LOVERS: setup.mafia - 1}
        two_days = 4 if Rule.DOUBLE_DAY in rules else 2
        quiet = {Rule.NIGHTLESS: setup.players, Rule.LOVERS: setup.players, Rule.SEMI_NIGHTLESS: two_days}
        return cls(
            players=setup.players,
            town_wins_at=max((goals.get(rule, 0) for rule in rules), default=0),
            black_flag=Rule.BLACK_FLAG in rules,
            votes_before_kills=max((quiet.get(rule, 0) for rule in rules), default=0),
            may_skip=Rule.NO_SKIP not in rules,
            double_day=Rule.DOUBLE_DAY in rules,
        )


def town_wins(setups: Sequence[Setup]) -> list[Fraction]:
    """Town's EV in each setup."""
    alike: defaultdict[Switches, list[Setup]] = defaultdict(list)
    for setup in setups:
        alike[Switches.of(setup)].append(setup)
    evs = {}
    for switches, group in alike.items():
        layer = _sweep(switches, group)
        for setup in group:
            start = layer.get((setup.mafia, setup.roles.innocent_children), _LOST)
            evs[setup] = _chance(setup, start.night if Rule.NIGHT_START in setup.rules else start.day)
    return [evs[setup] for setup in setups]


def first_vote(setup: Setup) -> tuple[Fraction, Fraction | None]:
    """Town's EV if it eliminates on the opening day, and if it skips, where it may."""
    switches = Switches.of(setup)
    start = _sweep(switches, [setup]).get((setup.mafia, setup.roles.innocent_children), _LOST)
    may_skip = switches.may_skip and not switches.votes_before_kills
    return _chance(setup, start.eliminating), _chance(setup, start.night) if may_skip else None


def _chance(setup: Setup, value: int) -> Fraction:
    return Fraction(value, factorial(setup.players - setup.roles.innocent_children))


def _sweep(switches: Switches, setups: list[Setup]) -> Layer:
    """The layer in which everybody is alive. Positions that the mafia have won are left out."""
    most_mafia = max(setup.mafia for setup in setups)
    most_unknown = max(setup.plain_townies for setup in setups)
    most_children = max(setup.roles.innocent_children for setup in setups)
    layer: Layer = {}
    for alive in range(1, switches.players + 1):
        smaller, layer = layer, {}
        kills_have_begun = switches.players - alive >= switches.votes_before_kills
        for mafia in range(switches.town_wins_at, most_mafia + 1):
            town = alive - mafia
            for children in range(max(town - most_unknown, 0), min(town, most_children) + 1):
                if mafia == switches.town_wins_at:
                    certain = factorial(alive - children)
                    layer[mafia, children] = Outlook(certain, certain, certain, certain)
                elif town > (3 if switches.black_flag else mafia):
                    layer[mafia, children] = _outlook(switches, smaller, mafia, town, children, kills_have_begun)
    return layer


def _outlook(switches: Switches, smaller: Layer, mafia: int, town: int, children: int, kills: bool) -> Outlook:
    unknown = town - children
    without_mafioso = smaller.get((mafia - 1, children), _LOST)
    without_unknown = smaller.get((mafia, children), _LOST)
    if not kills:
        day = mafia * without_mafioso.day + unknown * without_unknown.day
        return Outlook(day, day, day, day)

    night = (mafia + unknown) * without_unknown.day
    if children:
        child_killed = smaller.get((mafia, children - 1), _LOST).day
        night = min(night, child_killed) if unknown else child_killed
    skipping = night if switches.may_skip else 0
    eliminating = mafia * without_mafioso.after_vote + unknown * without_unknown.after_vote
    after_vote = night
    if switches.double_day:
        after_vote = max(mafia * without_mafioso.night + unknown * without_unknown.night, skipping)
    return Outlook(max(eliminating, skipping), eliminating, after_vote, night)
