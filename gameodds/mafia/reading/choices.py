"""The roles of a semi-open list that may or may not be dealt: `0-1 cop`, `cop or doc`, `2 of {cop, doc, VT}`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from math import comb, prod

from gameodds.errors import OddsError
from gameodds.mafia.reading.entries import Entry, count_roles
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.setups import MAX_VARIANTS
from gameodds.mafia.words import Words


@dataclass(frozen=True, slots=True)
class Choice:
    """`picks` of the options are dealt, each as likely as another. An option may be several roles: "cop + doctor"."""

    picks: int
    options: list[list[Entry]]

    def __post_init__(self) -> None:
        if not 0 < self.picks <= len(self.options):
            raise OddsError(f"That picks {self.picks:,} of {len(self.options)} options. Try `2 of {{cop, doc, VT}}`.")

    @classmethod
    def among(cls, picks: int, entries: list[Entry]) -> "Choice":
        options: list[list[Entry]] = []
        for entry in entries:
            if options and entry.joint in ("PLUS", "AND", ""):
                options[-1].append(entry)
            else:
                options.append([entry])
        return cls(picks, options)

    @classmethod
    def of_range(cls, entry: Entry) -> "Choice":
        require_few(len(entry.counts))
        return cls(1, [[entry.times(count)] for count in entry.counts])

    @property
    def entries(self) -> list[Entry]:
        return [entry for option in self.options for entry in option]

    @property
    def most_players(self) -> int:
        return sum(sorted(sum(entry.players for entry in option) for option in self.options)[-self.picks :])

    @property
    def fewest_roles(self) -> int:
        return sum(sorted(count_roles(option).total() for option in self.options)[: self.picks])

    def team(self, *, has_ratio: bool) -> Side | None:
        """The team whose places it fills. Only beside a ratio may it fill those of both."""
        teams = {entry.team for entry in self.entries}
        if None in teams or (len(teams) > 1 and not has_ratio) or not any(entry.is_role for entry in self.entries):
            raise OddsError(
                "That choice changes the teams, so it has no single answer. "
                "Ask about each version, or choose among roles, as in `7:2 cop or doctor`."
            )
        if any(entry.status or len(entry.counts) > 1 for entry in self.entries):
            raise OddsError("Each option of a choice is a fixed set of roles, as in `1 of {cop + doc, 2 masons}`.")
        return teams.pop() if len(teams) == 1 else None

    def text(self, words: Words) -> str:
        roles = [words.roles(Roles.of(count_roles(option).elements())) for option in self.options]
        if self.picks == 1 and [count_roles(option).total() for option in self.options] == [0, 1]:
            return f"0-1 {roles[1][0]}" if not roles[1][0].startswith("1x") else f"1 of {{townie, {roles[1][0]}}}"
        return f"{self.picks} of {{{', '.join(' + '.join(names) or 'townie' for names in roles)}}}"


def deals(choices: list[Choice]) -> Iterator[Counter[Role]]:
    """The roles that come of each way to make all the choices."""
    require_few(prod(comb(len(choice.options), choice.picks) for choice in choices))
    for picks in product(*(combinations(choice.options, choice.picks) for choice in choices)):
        yield count_roles([entry for options in picks for option in options for entry in option])


def require_few(variants: int) -> None:
    if variants > MAX_VARIANTS:
        raise OddsError(f"That has too many variants: the most is {MAX_VARIANTS}. Fix some of its roles.")
