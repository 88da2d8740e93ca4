"""Town's EV in any setup, from whichever model covers it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameodds.mafia import solver, standard, variants
from gameodds.mafia.setups import Setup, Team
from gameodds.mafia.standard import Chance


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
    [contested] = contested_evs([setup])
    if not setup.roles.has_power:
        return EV(contested, contested)
    [trusted] = solver.town_wins([setup], contested=False)
    return EV(contested, max(trusted, contested))  # Equal figures can be rounded a last digit apart.


def contested_evs(setups: Sequence[Setup]) -> list[Chance]:
    """The contested figure of each setup. Related setups share most of their work when asked together."""
    with_powers = [setup for setup in setups if setup.roles.has_power]
    with_variants = [setup for setup in setups if not setup.roles.has_power and not setup.is_standard]
    evs: dict[Setup, Chance] = {
        **{setup: standard.town_wins(setup.town, setup.mafia) for setup in setups if setup.is_standard},
        **dict(zip(with_variants, variants.town_wins(with_variants), strict=True)),
        **dict(zip(with_powers, solver.town_wins(with_powers, contested=True), strict=True)),
    }
    return [evs[setup] for setup in setups]
