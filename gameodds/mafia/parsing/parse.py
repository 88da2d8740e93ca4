"""Read a setup, or a question about balance, from the way that people write it."""

from contextlib import suppress
from dataclasses import dataclass

from gameodds.errors import OddsError, quoted
from gameodds.mafia.parsing.headcount import tallies, team_sizes
from gameodds.mafia.parsing.mentions import find_mentions
from gameodds.mafia.parsing.roster import is_role, read_roster
from gameodds.mafia.parsing.tokens import Number, tokenize
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Noun
from gameodds.mafia.questions import MafiaRange, SignUps
from gameodds.mafia.setups import Setup

_LONGEST_LABELLED_TEXT = 70
_MOST_ROLES_NAMED = 6


@dataclass(frozen=True, slots=True)
class ParsedSetup:
    """A setup, and how its text was read. `str()` of it is short text for the same setup, still labelled `approx`."""

    setup: Setup
    notes: tuple[str, ...] = ()
    """Sentences for the writer, on anything that wasn't taken at face value."""
    is_approximate: bool = False
    unmodelled: tuple[str, ...] = ()
    """The roles that the approximation counts as plain players, where the text names them."""

    def __str__(self) -> str:
        if not self.is_approximate:
            return str(self.setup)
        labelled = ", ".join([str(self.setup), *self.unmodelled]) + " approx"
        with suppress(OddsError):  # The roles may not fit a setup that has been swapped for a smaller one.
            if len(labelled) <= _LONGEST_LABELLED_TEXT and parse_setup(labelled).setup == self.setup:
                return labelled
        return f"{self.setup} approx"


class UnmodelledRoleError(OddsError):
    """A setup has roles that the model lacks. `approximation` counts them as plain members of their teams."""

    def __init__(self, approximation: ParsedSetup) -> None:
        super().__init__(approximation)  # As the only argument, so that the error can be pickled.
        self.approximation = approximation
        self.roles = approximation.unmodelled

    def __str__(self) -> str:
        them = "that role as a plain player" if len(self.roles) == 1 else "those roles as plain players"
        return f"The model has no {_listed(self.roles, 'or')}. To count {them}, try `{self.approximation}`."


def parse_setup(text: str) -> ParsedSetup:
    """Read a ratio, a total or a role list, with any roles and rules: `7:2`, `9p, 2 goons, cop, doc`.

    Raises `UnmodelledRoleError` for a role outside the model, unless the text says `approx`,
    and `OddsError` for anything else that can't be read or answered.
    """
    mentions = find_mentions(tokenize(text))
    roster = read_roster(mentions.entries)
    sizes, notes = team_sizes(mentions)
    setup = Setup(sizes.town, sizes.mafia, roster.roles, mentions.rules)
    notes += [
        f"A {role} only misleads a cop, so with no cop that is exactly a plain player."
        for role in roster.as_good_as_plain
    ]
    is_approximate = mentions.accepts_approximation or bool(roster.unmodelled)
    if is_approximate:
        roles = _listed(roster.unmodelled, "and") or "roles outside the model"
        plain = "a plain player" if len(roster.unmodelled) == 1 else "plain players"
        notes.insert(0, f"An approximation, with the {roles} counted as {plain}.")
    parsed = ParsedSetup(setup, tuple(notes), is_approximate, roster.unmodelled)
    if roster.unmodelled and not mentions.accepts_approximation:
        raise UnmodelledRoleError(parsed)
    return parsed


def parse_balance(text: str) -> MafiaRange | SignUps:
    """Read `3 mafia` or `1-1000 mafia` as a `MafiaRange`, and `13 players` or `13p 3 mafia cop` as `SignUps`."""
    tokens = tokenize(text)
    match [token for token in tokens if token is not Mark.BREAK]:
        case [Number(count), Noun(kind=Kind.TEAM | Kind.PLAIN, team="mafia")]:
            return MafiaRange(count, count)
        case [Number(fewest), Mark.DASH, Number(most), Noun(kind=Kind.TEAM | Kind.PLAIN, team="mafia")]:
            return MafiaRange(fewest, most)
        case [Number(count)]:
            raise OddsError(f"Say what {quoted(text)} counts: `{count} players` or `{count} mafia`.")

    mentions = find_mentions(tokens)
    roster = read_roster(mentions.entries)
    if others := roster.unmodelled + roster.as_good_as_plain:
        raise OddsError(f"The search has no {others[0]}. It can keep the roles of `13p cop doc IC masons roleblocker`.")
    if absent := [entry.noun.name for entry in mentions.entries if is_role(entry) and entry.count == 0]:
        raise OddsError(
            f"The search can keep a role, but can't rule out the {absent[0]}. Try `13p cop, no other roles`."
        )
    town, mafia = tallies(mentions)
    says_vanilla = any(entry.noun.name.startswith("vanilla") and not entry.number for entry in mentions.entries)
    no_other_roles = Mark.NO_OTHER_ROLES in tokens or says_vanilla
    if mentions.ratio or town.stated is not None or (mentions.players is not None and mafia.stated is not None):
        sizes, _ = team_sizes(mentions)
        return SignUps(sizes.town + sizes.mafia, sizes.mafia, roster.roles, mentions.rules, no_other_roles)
    if mentions.players is None:
        raise OddsError(
            "Say how many players there are, as in `13 players` or `13p cop doc`. "
            "A mafia count alone, as in `3 mafia`, finds the break-even without roles or variants."
        )
    return SignUps(mentions.players, None, roster.roles, mentions.rules, no_other_roles)


def _listed(names: tuple[str, ...], conjunction: str) -> str:
    if len(names) > _MOST_ROLES_NAMED:
        names = (*names[: _MOST_ROLES_NAMED - 1], f"{len(names) - _MOST_ROLES_NAMED + 1} other roles")
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
