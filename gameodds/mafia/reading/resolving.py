"""Makes one setup, or a semi-open one, of all that a text says."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

from gameodds.errors import OddsError, listed, quoted
from gameodds.mafia.catalog import ROLE_NAME
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import Count, UnreadableError, numbers_in
from gameodds.mafia.reading.headcount import Tally, ratio, tally, team_sizes, total
from gameodds.mafia.reading.headings import is_title
from gameodds.mafia.reading.sides import RIVAL_GOONS, promote_lone_killer, role_of, separate_teams, words_used
from gameodds.mafia.reading.statement import Choice, Statement
from gameodds.mafia.reading.vocabulary import WORDS
from gameodds.mafia.role_list import Roles
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import MAX_PLAYERS_WITH_VARIANTS, MAX_VARIANTS, SemiOpenSetup, Setup, Stage
from gameodds.mafia.words import Words

_TEAMS = {Side.TOWN: Side.TOWN, Side.MAFIA: Side.MAFIA, Side.ALLY: Side.MAFIA}  # Whose head count a side is in.


@dataclass(frozen=True, slots=True)
class Resolver:
    statement: Statement
    words: Words

    @classmethod
    def of(cls, statement: Statement, *, lone_killer_is_mafia: bool = True) -> "Resolver":
        """Settle the teams, and put aside the words that only name the game."""
        has_ratio, has_total = statement.has_ratio, "TOTAL" in statement.facts
        entries = statement.entries
        statement.entries = [e for e in entries if not is_title(e, entries, has_ratio=has_ratio, has_total=has_total)]
        has_two_teams = separate_teams(statement)
        if lone_killer_is_mafia:
            promote_lone_killer(statement)
        _limit_masons_to_one_group(statement)
        for entry in statement.entries:
            if entry.count and entry.count.share is not None:
                entry.count = _share_of_total(entry.count, statement)
        return cls(statement, words_used(statement, has_two_teams=has_two_teams))

    def roles(self, entries: list[Entry]) -> Counter[Role]:
        roles: Counter[Role] = Counter()
        for entry in entries:
            if role := role_of(entry, self.words):
                roles[role] += entry.players
        if roles.total() > MAX_PLAYERS_WITH_VARIANTS:
            raise OddsError(f"{roles.total():,} players with roles are too many. Try up to 40 players in all.")
        return +roles

    def setup(self) -> Setup | SemiOpenSetup:
        entries, stage = self._living()
        choices = self.statement.choices + _ranges_as_choices(entries)
        fixed = [entry for entry in entries if not (_is_range(entry) and entry.is_role)]
        town, mafia, rivals = self.sizes(fixed, choices)
        roles, rules = self.roles(fixed) + rivals, frozenset(self.statement.rules)
        if roles and "NO_ROLES" in self.statement.facts:
            raise OddsError(
                f"That says there are no roles, but names the {next(iter(roles))}. Drop one, or say `no other roles`."
            )
        if not choices:
            return Setup(town, mafia, Roles.of(roles.elements()), rules, stage)
        dealt = Counter(Roles.of((roles + self.roles(picked)).elements()) for picked in _deals(choices))
        # A variant without a cop has no use for `n0`, so each is made from one that has.
        fullest = Setup(town, mafia, max(dealt, key=_checks), rules, stage)
        variants = tuple((fullest.with_roles(each), Fraction(ways, dealt.total())) for each, ways in dealt.items())
        return SemiOpenSetup(variants, self._text(fullest, roles, choices)) if len(dealt) > 1 else fullest

    def sizes(self, entries: list[Entry], choices: list[Choice]) -> tuple[int, int, Counter[Role]]:
        """The sizes of town and mafia, and the plain rivals that only a ratio such as 8:2:2 names."""
        given = ratio(self.statement)
        town, mafia = self.tallies(entries, choices)
        outsiders = [entry for entry in entries if entry.side not in _TEAMS and not entry.is_heading]
        others = sum(entry.players for entry in outsiders)
        rivals = _rivals_in_ratio(given[2:], outsiders)
        is_on_top = any(entry.side not in RIVAL_GOONS and not entry.is_added for entry in outsiders)
        if len(given) == 2 and others and is_on_top and "TOTAL" not in self.statement.facts:
            self.statement.notes.append(f"Other sides come on top of the ratio: {sum(given) + others} players in all.")
        return *team_sizes(town, mafia, given[:2], others + rivals.total(), self.statement), rivals

    def tallies(self, entries: list[Entry], choices: list[Choice]) -> tuple[Tally, Tally]:
        members = {
            team: [e for e in entries if e.side and _TEAMS.get(e.side) is team] for team in (Side.TOWN, Side.MAFIA)
        }
        # The fullest variant gives the size. Plain members fill up the others.
        town, mafia = (tally(team, list(map(_at_fewest, members[team])), self.statement) for team in members)
        for each in (town, mafia):
            spare = sum(_add_choice(each, choice, self.statement.has_ratio) for choice in choices)
            for entry in filter(_is_range, members[each.team]):
                if entry.count and entry.count.most - entry.count.fewest != spare:
                    raise UnreadableError(
                        f"{quoted(entry.count.text)} is a range of team sizes, which has no single answer. "
                        "Ask about each size."
                    )
        town.includes_roles |= any(entry.status for entry in entries)
        allies = sum(entry.players for entry in members[Side.MAFIA] if entry.side is Side.ALLY and not entry.is_added)
        counts_teams = (
            self.statement.has_ratio or self.statement.has_teams_versus or "INCLUDING" in self.statement.facts
        )
        if self.words.is_werewolf and not counts_teams and mafia.declared is None:  # "2 wolves" leaves out a minion.
            mafia.roles, mafia.added = mafia.roles - allies, mafia.added + allies
        return town, mafia

    def _living(self) -> tuple[list[Entry], Stage]:
        """The entries that count living players, and what is known of them."""
        entries = [entry for entry in self.statement.entries if not entry.status]
        known = [entry for entry in self.statement.entries if entry.status]
        claimed: Counter[Role] = Counter()
        counts: Counter[str | None] = Counter()
        for entry in known:
            role = _named_among(entry, entries, self.words)
            if entry.status == "dead":
                _remove_dead(entry, role, entries, self.words)
                self.statement.notes.append("The counts are read as those of the living.")
                continue
            _require_possible(entry, role)
            if role and entry.status != "caught":
                claimed[role] += entry.players
            else:
                counts[entry.status] += entry.players
            listed_already = self.roles(entries)[role] if role else 0
            if role and listed_already < entry.players:
                entries.append(replace(entry, count=Count.read(str(entry.players - listed_already))))
        phase = self.statement.only("PHASE", "days") or "day 1"
        return entries, Stage(
            day=numbers_in(phase)[0],
            is_night=phase.startswith("n"),
            cleared=counts["cleared"],
            caught=counts["caught"],
            claimed=Roles.of(claimed.elements()),
        )

    def _text(self, fullest: Setup, fixed: Counter[Role], choices: list[Choice]) -> str:
        def option(entries: list[Entry]) -> str:
            return " + ".join(self.words.roles(Roles.of(self.roles(entries).elements()))) or self.words.townie

        def text(choice: Choice) -> str:
            if choice.picks == 1 and [sum(entry.players for entry in each) for each in choice.options] == [0, 1]:
                return f"0-1 {option(choice.options[1]).removeprefix('1x ')}"
            return f"{choice.picks} of {{{', '.join(map(option, choice.options))}}}"

        words = replace(self.words, rival=None)
        common = words.short(fullest.with_roles(Roles.of(fixed.elements()) if fixed else Roles()))
        rules = [Rule.N0] if Rule.N0 in fullest.rules and Rule.N0 not in common else []
        return ", ".join([common, *map(text, choices), *rules])


def _checks(roles: Roles) -> int:
    return sum(ability.name == "CHECK_SIDE" for role in roles for ability in role.abilities)


def _limit_masons_to_one_group(statement: Statement) -> None:
    """Masons of a second group wouldn't know the first, which the model can't play."""
    groups = [entry for entry in statement.entries if str(entry) in ("mason", "town mason") and not entry.status]
    groups = [entry for entry in groups if entry.players > 1]
    if groups and groups[0].words[-1].players > 1 and groups[0].players > 2:  # "2x mason pair"
        extra = replace(groups[0], count=Count.read(str(groups[0].players - 2)))
        groups[0].count = None
        groups.append(extra)
        statement.entries.append(extra)
    for entry in groups[1:]:
        entry.count, entry.words = Count.read(str(entry.players)), [WORDS["extra mason"]]


def _share_of_total(count: Count, statement: Statement) -> Count:
    players = total(statement)
    if players is None or count.share is None:
        raise OddsError(f"{quoted(count.text)} needs a number of players, as in `12 players, 25% mafia`.")
    nearest = int(players * count.share + Fraction(1, 2))
    if nearest != players * count.share:
        statement.notes.append(f"{quoted(count.text)} of {players:,} players is rounded to {nearest:,}.")
    return Count.read(str(nearest))


def _is_range(entry: Entry) -> bool:
    return bool(entry.count and entry.count.fewest != entry.count.most)


def _at_fewest(entry: Entry) -> Entry:
    return replace(entry, count=Count.read(str(entry.count.fewest))) if entry.count and _is_range(entry) else entry


def _ranges_as_choices(entries: list[Entry]) -> list[Choice]:
    choices = []
    for entry in entries:
        if entry.count and entry.is_role and _is_range(entry):
            counts = range(entry.count.fewest, entry.count.most + 1)
            _require_few(len(counts))
            choices.append(Choice(1, [[replace(entry, count=Count.read(str(count)))] for count in counts]))
    return choices


def _add_choice(team: Tally, choice: Choice, has_ratio: bool) -> int:
    """Count the choice's fullest deal among the team's roles. Return how many more plain members another may leave."""
    entries = [entry for option in choice.options for entry in option]
    teams = {entry.side and _TEAMS.get(entry.side) for entry in entries}
    if not any(entry.is_role for entry in entries) or None in teams or (len(teams) > 1 and not has_ratio):
        raise UnreadableError(
            "That choice changes the size of a team, so it has no single answer. Ask about each version, "
            "or choose among roles, as in `7:2 cop or doctor`."
        )
    if teams != {team.team}:
        return 0
    sizes = sorted(sum(entry.players for entry in option) for option in choice.options)
    with_roles = sorted(sum(entry.players for entry in option if entry.is_role) for option in choice.options)
    team.roles += sum(sizes[-choice.picks :])
    return sum(sizes[-choice.picks :]) - sum(with_roles[: choice.picks])


def _deals(choices: list[Choice]) -> Iterator[list[Entry]]:
    """Each way to make all the choices. They are equally likely."""
    _require_few(prod(comb(len(choice.options), choice.picks) for choice in choices))
    for picks in product(*(combinations(choice.options, choice.picks) for choice in choices)):
        yield [entry for options in picks for option in options for entry in option]


def _require_few(variants: int) -> None:
    if variants > MAX_VARIANTS:
        raise OddsError(f"That has too many variants: the most is {MAX_VARIANTS}. Fix some of its roles.")


def _rivals_in_ratio(sizes: list[int], outsiders: list[Entry]) -> Counter[Role]:
    """The plain members of the teams that a ratio's third and fourth numbers count, less those who are listed."""
    by_side = Counter(entry.side for entry in outsiders for _ in range(min(entry.players, MAX_PLAYERS_WITH_VARIANTS)))
    sizes = list(sizes)
    for side, count in by_side.items():  # The 1 of "9:2:1 serial killer" is that player.
        for size in ([count] if count in sizes else [1] * count) if side not in RIVAL_GOONS else []:
            if size in sizes:
                sizes.pop(len(sizes) - 1 - sizes[::-1].index(size))
    if len(sizes) > len(RIVAL_GOONS):
        raise OddsError("That is too many teams: town can face up to three, as in `12:2:2:2`.")
    rivals: Counter[Role] = Counter()
    for size, (side, goon) in zip(sizes, RIVAL_GOONS.items(), strict=False):
        if not by_side[side] <= size <= MAX_PLAYERS_WITH_VARIANTS:
            raise OddsError(f"The {side} can't have {size:,} players here. Try `8:2:2`.")
        rivals[goon] = size - by_side[side]
    return +rivals


def _named_among(entry: Entry, entries: list[Entry], words: Words) -> Role | None:
    """The role that "cop is dead" speaks of: the listed one, even if that is an odd-night cop."""
    role = role_of(entry, words)
    return role and matching(role, [each for listed in entries if (each := role_of(listed, words))], entry)


def matching(role: Role, roles: list[Role], entry: Entry) -> Role:
    """The one of these roles that a shorter name stands for, or else the role itself."""
    if role in roles:
        return role
    fitting = [
        each
        for each in dict.fromkeys(roles)
        if role.name in (each.name, *ROLE_NAME.findall(each.name.partition("(")[0]))
        and (each.side is role.side or not entry.written_side)
    ]
    if len(fitting) > 1:
        raise OddsError(f"{quoted(str(entry))} could be {listed([f'`{each}`' for each in fitting], 'or')}. Say which.")
    return fitting[0] if fitting else role


def _remove_dead(dead: Entry, role: Role | None, entries: list[Entry], words: Words) -> None:
    for at, entry in enumerate(entries):
        if role and role_of(entry, words) == role and entry.players:
            left = 0 if dead.is_plural and not dead.count else max(entry.players - dead.players, 0)
            entries[at] = replace(
                entry, count=Count.read(str(left)), words=[replace(w, players=1) for w in entry.words]
            )
            return


def _require_possible(entry: Entry, role: Role | None) -> None:
    is_caught = entry.status == "caught"
    side = role.side if role else entry.side
    if entry.words and side is not (Side.MAFIA if is_caught else Side.TOWN):
        who = "a member of the mafia" if is_caught else "a townie"
        raise OddsError(f"Only {who} can be {entry.status}, not {quoted(str(entry))}. Try `5:2, 1 cleared, 1 caught`.")
    if entry.status == "claimed" and not role:
        raise OddsError("`claimed` needs a role, as in `5:2, cop claimed`. A townie known to all is `1 cleared`.")
