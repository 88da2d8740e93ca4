"""What a moderator can do with a setup: what its roles are worth, how town should open, and what to change.

Every figure here is the contested one.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from gameodds.errors import OddsError
from gameodds.mafia import solver, variants
from gameodds.mafia.breakeven import target_chance
from gameodds.mafia.evaluate import contested_evs
from gameodds.mafia.role_list import ROLE_KINDS, Roles
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup
from gameodds.mafia.solver import Move
from gameodds.mafia.standard import Chance, first_day

_ROUNDING = 1e-12  # Figures this close, relative to their size, are the same figure.
_ADJUSTMENTS_OFFERED = 2
_TWO_PLAYER_HANDICAP = Fraction(5, 100)  # Finding or turning away two players must be clearly better than less.
_SMALLEST_GAME = 5  # No advice shrinks a game below this.

# Each change of head count: what it is called, the townies that it adds, and the mafia.
_HEAD_COUNT_CHANGES = (
    ("turn a townie into a goon", -1, 1),
    ("turn a goon into a townie", 1, -1),
    ("add a townie", 1, 0),
    ("drop a townie", -1, 0),
    ("add a goon", 0, 1),
    ("drop a goon", 0, -1),
    ("add two townies", 2, 0),  # One more often changes nothing, since town then skips a day.
    ("drop two townies", -2, 0),
)


@dataclass(frozen=True, slots=True)
class RoleWorth:
    role: str
    """As `Roles.names` gives it. The masons go together, and so do the innocent children."""
    without: Setup
    """The setup in which that role's holders are plain players."""
    town_wins_without: Chance
    worth: Chance
    """What the role adds to town's EV. A roleblocker's worth is never positive."""


@dataclass(frozen=True, slots=True)
class Opening:
    move: Move
    town_wins: Chance


@dataclass(frozen=True, slots=True)
class Openings:
    options: tuple[Opening, ...]
    """Town's moves, best first. There are none if the game is over, or if day 1 depends on the night before it."""
    mafia_claim_cop: bool = False
    """The mafia do best to claim cop before town moves, which holds the setup's EV below that of the best option."""


@dataclass(frozen=True, slots=True)
class Adjustment:
    description: str
    """What to do, such as "make a townie the cop"."""
    setup: Setup
    town_wins: Chance


def role_worths(setup: Setup) -> tuple[RoleWorth, ...]:
    """How town's EV changes when each role in turn becomes a plain member of its team."""
    roles = setup.roles
    fewer_roles = [roles.without((kind,)) for kind in ROLE_KINDS]
    plainer = [setup.with_roles(fewer) for fewer in fewer_roles if fewer != roles]
    with_all, *evs = contested_evs([setup, *plainer])
    return tuple(
        RoleWorth(name, without, ev, _difference(with_all, ev))
        for name, without, ev in zip(roles.names, plainer, evs, strict=True)
    )


def openings(setup: Setup) -> Openings:
    """What town can do on day 1, and what each move is worth with the best play afterwards."""
    if setup.is_over or Rule.N0 in setup.rules or (Rule.NIGHT_START in setup.rules and setup.roles):
        return Openings(())
    if Rule.NIGHT_START in setup.rules:  # Whoever dies, it is a plain townie.
        return openings(Setup(setup.town - 1, setup.mafia, rules=setup.rules - {Rule.NIGHT_START}))

    values: dict[Move, Chance]
    mafia_claim_cop = False
    if setup.roles.has_power:
        moves, at_dawn = solver.first_moves(setup)
        values, mafia_claim_cop = dict(moves.items()), _difference(max(moves.values()), at_dawn) > 0
    elif setup.is_standard:
        today = first_day(setup)
        values = {Move.VOTE: today.eliminate_today, Move.SKIP: today.skip_today}
    else:
        voting, skipping = variants.first_vote(setup)
        values = {Move.VOTE: voting} if skipping is None else {Move.VOTE: voting, Move.SKIP: skipping}

    options = []
    while values:  # Of moves that are worth the same, the simpler comes first.
        most = max(values.values())
        best = next(move for move in Move if move in values and not _difference(most, values[move]))
        options.append(Opening(best, values.pop(best)))
    return Openings(tuple(options), mafia_claim_cop)


def adjustments(setup: Setup, *, target: float = 50) -> tuple[Adjustment, ...]:
    """The two single changes that bring town's EV nearest `target` percent, the nearer first.

    Adding or dropping two townies ranks as if it were five points further off. A change that comes no nearer,
    forces a win or shrinks the game below five players is not offered, so there may be fewer.
    """
    goal = target_chance(target)

    def distance(ev: Chance) -> Fraction:
        return abs(Fraction(ev) - goal)

    def rank(adjustment: Adjustment) -> Fraction:
        moves_two = abs(adjustment.setup.players - setup.players) == 2
        return distance(adjustment.town_wins) + (_TWO_PLAYER_HANDICAP if moves_two else 0)

    fewest_players = min(setup.players, _SMALLEST_GAME)
    changes = {name: changed for name, changed in _small_changes(setup) if changed.players >= fewest_players}
    now, *evs = contested_evs([setup, *changes.values()])
    nearer = [
        Adjustment(description, changed, ev)
        for (description, changed), ev in zip(changes.items(), evs, strict=True)
        if 0 < ev < 1 and _difference(ev, now) and (distance(ev) < distance(now) or now in (0, 1))
    ]
    nearer.sort(key=rank)
    return tuple(nearer[:_ADJUSTMENTS_OFFERED])


def _small_changes(setup: Setup) -> Iterator[tuple[str, Setup]]:
    """Every setup one step away that the models can answer."""
    for description, townies, mafia in _HEAD_COUNT_CHANGES:
        with suppress(OddsError):
            yield description, replace(setup, town=setup.town + townies, mafia=setup.mafia + mafia)
    for description, counts in _role_changes(setup.roles):
        with suppress(OddsError):
            yield description, setup.with_roles(replace(setup.roles, **counts))


def _role_changes(roles: Roles) -> Iterator[tuple[str, dict[str, Any]]]:
    for role, plain in (("cop", "townie"), ("doctor", "townie"), ("roleblocker", "goon")):
        if getattr(roles, role):
            yield f"make the {role} a plain {plain}", {role: False}
        else:
            yield f"make a {plain} the {role}", {role: True}
    yield "make a townie an innocent child", {"innocent_children": roles.innocent_children + 1}
    yield "make an innocent child a plain townie", {"innocent_children": roles.innocent_children - 1}
    if roles.masons:
        yield "make a townie a mason", {"masons": roles.masons + 1}
    else:
        yield "make two townies masons", {"masons": 2}
    if roles.masons == 2:
        yield "make the masons plain townies", {"masons": 0}
    else:
        yield "make a mason a plain townie", {"masons": roles.masons - 1}


def _difference(one: Chance, other: Chance) -> Chance:
    """`one - other`, with no trace of rounding when they are the same figure."""
    difference = one - other
    return 0.0 if isinstance(difference, float) and abs(difference) <= _ROUNDING * one else difference
