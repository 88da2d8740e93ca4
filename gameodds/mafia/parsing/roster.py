"""Sort the roles that a text names into those that the model has and those that it lacks."""

from collections import Counter
from dataclasses import dataclass

from gameodds.errors import OddsError
from gameodds.mafia.parsing.entries import Entry
from gameodds.mafia.parsing.vocabulary import Kind
from gameodds.mafia.role_list import Roles

_ONE_AT_MOST = ("cop", "doctor", "roleblocker")
_COME_IN_PAIRS = ("mason", "lover")
_MOST_MODIFIERS_NAMED = 3
_ONLY_MISLEAD_A_COP = ("godfather", "miller")


@dataclass(frozen=True, slots=True)
class Roster:
    roles: Roles
    unmodelled: tuple[str, ...]
    as_good_as_plain: tuple[str, ...]


def holders(entry: Entry) -> int:
    """How many players hold the role."""
    if entry.count is not None:
        return entry.count
    if entry.noun.name in _COME_IN_PAIRS:
        return 2
    raise OddsError(f"Say how many hold the {entry.noun.name} role, as in `2x {entry.noun.name}`.")


def read_roster(entries: list[Entry]) -> Roster:
    modelled: Counter[str] = Counter()
    others: list[str] = []
    for entry in entries:
        if not entry.is_role or not holders(entry):
            continue
        name = _full_name(entry)
        if name == "mason" and min(modelled[name], holders(entry)) > 1:  # A second group, who don't know the first.
            others.append("extra mason")
        elif name == "mason" and holders(entry) > entry.noun.players > 1:  # "2x mason pair"
            modelled[name] += entry.noun.players
            others.append("extra mason")
        elif entry.noun.kind is Kind.MODELLED and name == entry.noun.name:
            modelled[name] += holders(entry)
        else:
            others.append(name)
    others += [f"extra {name}" for name in _ONE_AT_MOST if modelled[name] > 1]
    if modelled["mason"] == 1 and any("mason" in name for name in others):  # His only partner is outside the model.
        others.append("mason")
        del modelled["mason"]

    roles = Roles(
        cop=modelled["cop"] > 0,
        doctor=modelled["doctor"] > 0,
        innocent_children=modelled["innocent child"],
        masons=modelled["mason"],
        roleblocker=modelled["roleblocker"] > 0,
    )
    plain = tuple(name for name in _ONLY_MISLEAD_A_COP if name in others and not roles.cop)
    return Roster(roles, tuple(name for name in dict.fromkeys(others) if name not in plain), plain)


def _full_name(entry: Entry) -> str:
    team = [entry.side] if entry.side != entry.noun.team else []
    return " ".join([*team, *entry.modifiers[:_MOST_MODIFIERS_NAMED], entry.noun.name])
