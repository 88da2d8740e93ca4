"""Town's chance in any setup, from whichever engine covers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gameodds.errors import OddsError
from gameodds.mafia.exact import standard, variants
from gameodds.mafia.exact.role_solver import MAX_PLAYERS_SOLVED, SOLVED_RULES, RoleSolver
from gameodds.mafia.exact.simplify import simplified
from gameodds.mafia.exact.standard import Chance
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup, Team


class Engine(Enum):
    STANDARD = auto()
    VARIANTS = auto()
    ROLES = auto()
    PLAYOUT = auto()


def choose_engine(setup: Setup, reads: float = 1) -> tuple[Engine, Setup]:
    """The quickest engine that can take a setup, and the setup as that engine needs it written."""
    simple = simplified(setup)
    if simple is None or Rule.VENGEFUL in simple.rules:
        return Engine.PLAYOUT, setup
    if simple.is_standard and reads == 1:
        return Engine.STANDARD, simple
    if not simple.roles.has_power and not simple.stage.caught:
        return Engine.VARIANTS, simple
    if simple.players <= MAX_PLAYERS_SOLVED and simple.rules <= SOLVED_RULES:
        return Engine.ROLES, simple
    return Engine.PLAYOUT, setup


@dataclass(frozen=True, slots=True)
class EV:
    """Town's chance of winning if every vote is random. The two figures differ only where there are roles to claim."""

    contested: Chance
    """The mafia may lie about roles."""
    trusted: Chance
    """They never do."""

    @property
    def forced_winner(self) -> Team | None:
        """The team that can't lose with the best play, which makes the setup broken."""
        return "town" if self.contested == 1 else "mafia" if self.contested == 0 else None


def ev(setup: Setup) -> EV:
    """Both figures for a setup: fractions, except with power roles or past 1,000 players."""
    evaluator = Evaluator()
    [contested], [trusted] = evaluator.town_wins([setup]), evaluator.town_wins([setup], contested=False)
    return EV(contested, max(trusted, contested))  # Equal figures can be rounded a last digit apart.


class Evaluator:
    """Works out figures, and remembers enough that related ones come quickly."""

    def __init__(self) -> None:
        self.role_solver = RoleSolver()

    def town_wins(self, setups: Sequence[Setup], *, reads: float = 1, contested: bool = True) -> list[Chance]:
        chosen = [choose_engine(setup, reads) for setup in setups]
        swept = [setup for engine, setup in chosen if engine is Engine.VARIANTS]
        chances = dict(zip(swept, variants.town_wins(swept, reads), strict=True))
        for engine, setup in chosen:
            if engine is Engine.STANDARD:
                chances[setup] = standard.town_wins(setup.town, setup.mafia)
            elif engine is Engine.ROLES:
                chances[setup] = self.role_solver.town_wins(setup, reads=reads, contested=contested)
            elif engine is Engine.PLAYOUT:
                raise OddsError(f"No exact solver takes `{setup}`.")
        return [chances[setup] for _, setup in chosen]
