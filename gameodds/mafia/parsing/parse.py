"""Read a setup, or a question about balance, from the way that people write it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from gameodds.errors import OddsError, listed, quoted
from gameodds.mafia.parsing.headcount import tallies, team_sizes
from gameodds.mafia.parsing.mentions import Mentions, find_mentions
from gameodds.mafia.parsing.punctuation import punctuate
from gameodds.mafia.parsing.refusal import UnreadableError
from gameodds.mafia.parsing.roster import read_roster
from gameodds.mafia.parsing.tokens import Number, Token, tokenize
from gameodds.mafia.parsing.vocabulary import Kind, Mark, Noun
from gameodds.mafia.questions import MafiaRange, SignUps
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Setup

_LONGEST_LABELLED_TEXT = 70
_MOST_ROLES_NAMED = 6
_LOVERS_RULE = "`lovers` is the variant with no nights, in which town wins on its first mafia elimination."
_RULED_OUT_AS = {"innocent child": "innocent children", "mason": "masons"}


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
            if len(labelled) <= _LONGEST_LABELLED_TEXT:
                reread = parse_setup(labelled)
                if (reread.setup, set(reread.unmodelled)) == (self.setup, set(self.unmodelled)):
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
        message = f"The model has no {_first_few(self.roles, 'or')}. To count {them}, try `{self.approximation}`."
        has_lovers = any(role.endswith("lover") for role in self.roles)
        return message + (" The nightless variant is written `4:2 lovers`." if has_lovers else "")


def parse_setup(text: str) -> ParsedSetup:
    """Read a ratio, a total or a role list, with any roles and rules: `7:2`, `9p, 2 goons, cop, doc`.

    Raises `UnmodelledRoleError` for a role outside the model, unless the text says `approx`,
    and `OddsError` for anything else that can't be read or answered.
    """
    mentions = find_mentions(punctuate(tokenize(text)))
    _require_two_sides(mentions)
    roster = read_roster(mentions.entries)
    sizes, notes = team_sizes(mentions)
    setup = Setup(sizes.town, sizes.mafia, roster.roles, mentions.rules)
    notes += [
        f"A {role} only misleads a cop, so with no cop that is exactly a plain player."
        for role in roster.as_good_as_plain
    ]
    if Rule.LOVERS in setup.rules:
        notes.append(_LOVERS_RULE)
    is_approximate = mentions.accepts_approximation or bool(roster.unmodelled)
    if is_approximate:
        roles = _first_few(roster.unmodelled, "and") or "roles outside the model"
        plain = "a plain player" if len(roster.unmodelled) == 1 else "plain players"
        notes.insert(0, f"An approximation, with the {roles} counted as {plain}.")
    parsed = ParsedSetup(setup, tuple(notes), is_approximate, roster.unmodelled)
    if roster.unmodelled and not mentions.accepts_approximation:
        raise UnmodelledRoleError(parsed)
    return parsed


def _require_two_sides(mentions: Mentions) -> None:
    outsiders = [entry for entry in mentions.entries if entry.noun.kind is Kind.THIRD_SIDE and entry.count != 0]
    if not outsiders:
        return
    advice = "Ask again without it."
    with suppress(OddsError):
        others = [entry for entry in mentions.entries if entry.noun.kind is not Kind.THIRD_SIDE]
        players = mentions.players and mentions.players - sum(entry.count or 1 for entry in outsiders)
        sizes, _ = team_sizes(replace(mentions, entries=others, players=players))
        advice = f"Without it, the teams are `{Setup(sizes.town, sizes.mafia)}`."
    name = quoted(outsiders[0].noun.name)
    raise OddsError(f"{name} makes a third side, and EV is for town against one mafia. {advice}")


def parse_balance(text: str) -> MafiaRange | SignUps:
    """Read `3 mafia` or `1-1000 mafia` as a `MafiaRange`, and `13 players` or `13p 3 mafia cop` as `SignUps`."""
    try:
        return _question(punctuate(tokenize(text)))
    except UnreadableError as error:
        raise OddsError(f"{error.cause} Try `13 players`, `13p cop, no masons` or `3 mafia`.") from None


def _question(tokens: list[Token]) -> MafiaRange | SignUps:
    match [token for token in tokens if token not in (Mark.BREAK, Mark.OUT_OF)]:
        case [Number(count), Noun(kind=Kind.TEAM | Kind.PLAIN, team="mafia")]:
            return MafiaRange(count, count)
        case [Number(fewest), Mark.DASH, Number(most), Noun(kind=Kind.TEAM | Kind.PLAIN, team="mafia")]:
            return MafiaRange(fewest, most)
        case [Number(count)]:
            raise OddsError(f"Say what `{count}` counts: `{count} players` or `{count} mafia`.")
    return _sign_ups(tokens)


def _sign_ups(tokens: list[Token]) -> SignUps:
    mentions = find_mentions(tokens)
    roster = read_roster(mentions.entries)
    if others := roster.unmodelled + roster.as_good_as_plain:
        raise OddsError(f"The search has no {others[0]}. It can keep the roles of `13p cop doc IC masons roleblocker`.")
    town, mafia = tallies(mentions)
    if town.plain is not None:
        raise OddsError(
            "The search decides how many townies are plain. "
            "Give the players and the roles to keep, as in `9 players, cop` or `9p 2 mafia cop, no other roles`."
        )
    players, in_mafia = mentions.players, None
    if mentions.ratio or town.stated is not None or (players is not None and mafia.stated is not None):
        sizes, _ = team_sizes(mentions)
        players, in_mafia = sizes.town + sizes.mafia, sizes.mafia
    if players is None:
        raise OddsError(
            "Say how many players there are, as in `13 players` or `13p cop doc`. "
            "A mafia count alone, as in `3 mafia`, finds the break-even without roles or variants."
        )
    says_vanilla = any(entry.noun.name.startswith("vanilla") and not entry.number for entry in mentions.entries)
    no_other_roles = Mark.NO_OTHER_ROLES in tokens or Mark.NO_ROLES in tokens or says_vanilla
    absent = [entry.noun.name for entry in mentions.entries if entry.noun.kind is Kind.MODELLED and entry.count == 0]
    ruled_out = tuple(_RULED_OUT_AS.get(name, name) for name in absent)
    return SignUps(players, in_mafia, roster.roles, mentions.rules, no_other_roles, ruled_out)


def _first_few(names: tuple[str, ...], conjunction: str) -> str:
    if len(names) > _MOST_ROLES_NAMED:
        names = (*names[: _MOST_ROLES_NAMED - 1], f"{len(names) - _MOST_ROLES_NAMED + 1} other roles")
    return listed(names, conjunction)
