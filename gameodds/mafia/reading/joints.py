"""What "and", "or", "vs" and "+" do to the entries that they join."""

from itertools import pairwise, takewhile

from gameodds.errors import OddsError, quoted
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.counts import Count
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.vocabulary import NEGATIONS, Kind
from gameodds.mafia.roles import Side

_ALTERNATIVES = ("OR", "SLASH")


def spread_exclusions(entries: list[Entry], notes: list[str]) -> None:
    """In "no cop or doctor" and "without cop, doctor and masons", all of them are left out."""
    for at, first in enumerate(entries):
        if not (first.is_role and first.count and first.count.text.startswith(NEGATIONS)):
            continue
        says_without = first.count.text != "no"
        for entry in _also_excluded(entries[at + 1 :], says_without):
            if entry.joint == "AND" and not says_without:
                notes.append(f"`no` is read as leaving out the {entry} too. A comma in place of `and` keeps it.")
            entry.count, entry.joint = Count.exactly(0), "BREAK"


def _also_excluded(following: list[Entry], says_without: bool) -> list[Entry]:
    def is_bare_role(entry: Entry) -> bool:
        has_article = entry.count and entry.count.text in ("a", "an") and (says_without or entry.joint == "OR")
        return entry.is_role and bool(has_article or not entry.count)

    roles = list(takewhile(is_bare_role, following))
    joints = (*_ALTERNATIVES, "AND", "") if says_without else (*_ALTERNATIVES, "AND")
    if joined := list(takewhile(lambda entry: entry.joint in joints, roles)):
        return joined
    # Commas carry it on only in a series with a last "or". "no cop, doctor and masons" has a doctor and masons.
    series = list(takewhile(lambda entry: entry.joint == "BREAK", roles))
    last = roles[len(series) : len(series) + 1]
    ends_series = last and (last[0].joint == "OR" or (says_without and last[0].joint == "AND"))
    return series + last if ends_series else []


def spread_statuses(entries: list[Entry]) -> None:
    """In "cop and doctor are dead", both are."""
    for entry, before in pairwise(reversed(entries)):
        if entry.status and entry.joint == "AND" and entry.is_role and before.is_role and before.joint != "WITH":
            before.status = before.status or entry.status


def apply_versus(entries: list[Entry]) -> None:
    """In "cop, roleblocker, 5 VT vs doctor, goon" each half is a side, but not in "6 VT vs 2 goons, cop"."""
    places = [at for at, entry in enumerate(entries) if entry.joint == "VERSUS"]
    if len(places) != 1:
        return
    halves = entries[: places[0]], entries[places[0] :]
    plain = [[entry for entry in half if entry.has(Kind.PLAIN) and not entry.is_role] for half in halves]
    sides = [{entry.side for entry in members} for members in plain]
    opens_with_role = any(half and half[0].is_role for half in halves)
    if opens_with_role and sides in ([{Side.TOWN}, {Side.MAFIA}], [{Side.MAFIA}, {Side.TOWN}]):
        for half, members in zip(halves, plain, strict=True):
            for entry in half:
                if entry.side in (Side.TOWN, Side.MAFIA) and not entry.written_side:
                    entry.tag = members[0].written_side


def mark_added(entries: list[Entry], sides: tuple[Side, ...]) -> None:
    """The don of "2 mafia + don" is a third."""
    for before, entry in pairwise(entries):
        follows_count = before.is_added or (before.is_team and before.count)
        if entry.joint == "PLUS" and follows_count and entry.is_role and before.side is entry.side:
            entry.is_added = entry.side in sides


def without_choices(entries: list[Entry], choices: list[Choice]) -> list[Entry]:
    """Move "cop or doctor" to the choices."""
    groups: list[list[Entry]] = []
    for entry in entries:
        if groups and entry.joint == "SLASH" and entry.is_role and groups[-1][-1].is_role and not entry.count:
            both = f"{groups[-1][-1]}", f"{entry}"
            raise OddsError(
                f"{quoted('/'.join(both))} could be one of them, both on one player, or two players. "
                f"Write {quoted(' or '.join(both))}, {quoted('1x ' + ' '.join(both))} or {quoted(', '.join(both))}."
            )
        if groups and entry.joint == "OR":
            groups[-1].append(entry)
        else:
            groups.append([entry])
    choices += [Choice(1, [[entry] for entry in group]) for group in groups if len(group) > 1]
    return [group[0] for group in groups if len(group) == 1]
