"""Claims and disputes."""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.decisions import Decision, Strategies
from gameodds.mafia.playout.games import CONFIRMED, EXPOSED, Games
from gameodds.mafia.playout.seating import Party
from gameodds.mafia.playout.seats import Flags, Index, Numbers, Seats, either, first_of, size
from gameodds.mafia.playout.situations import Situations
from gameodds.mafia.roles import Ability, Trait


class Hearing(NamedTuple):
    """Some games of a batch, and the number of the claim that is heard in each."""

    at: Index
    claim: Numbers

    def select(self, some: Index) -> "Hearing":
        return Hearing(self.at[some], self.claim[some])

    def holders(self, games: Games) -> Seats:
        holders: Seats = games.alive[self.at] & games.seating.seats_by_claim.take(self.claim)
        return holders


def claim_numbers(games: Games, holders: Seats) -> Numbers:
    """The claim of each of these single players."""
    return games.seating.claim_by_place.take(size(holders - 1))


def reveal(games: Games, hearing: Hearing) -> None:
    """The claim stands: its holders are cleared, unless another side has the role too, and their notes are read out."""
    holders, twins = hearing.holders(games), games.seating.twins_by_claim
    games.claimed[hearing.at] |= holders
    if twins.any():
        holders *= games.alive[hearing.at] & twins.take(hearing.claim) == 0
    games.known[CONFIRMED][hearing.at] |= holders
    publish(games, hearing)


def publish(games: Games, hearing: Hearing) -> None:
    places = hearing.claim.astype(np.intp) * games.known.size + hearing.at
    for kind, known in enumerate(games.known):
        notes = games.notes.take(places + kind * len(games))
        if np.count_nonzero(notes):
            known[hearing.at] |= notes


def update_public_claims(games: Games) -> None:
    """Those who are public give their new results."""
    if games.seating.uses_of(Trait.KNOWN_TO_ALL):
        known_to_all = games.having(Trait.KNOWN_TO_ALL) & games.seating.town
        games.claimed |= known_to_all
        games.known[CONFIRMED] |= known_to_all
    for claim in games.seating.claims:
        public = games.alive & games.claimed & claim.seats
        if claim.has_results:
            games.known |= games.notes[claim.number] * (public != 0)
        if claim.twins:
            games.known[CONFIRMED] |= public * (games.alive & claim.twins == 0)


def liars_of(games: Games, at: Index, team: Party) -> Seats:
    """Those who could still lie for a team."""
    liars: Seats = games.alive[at] & (team.seats | team.allies) * games.contested & ~games.known[EXPOSED][at]
    return liars


def liars_needed(games: Games, hearing: Hearing) -> Numbers:
    """One for each holder, and one more if somebody can vouch for him."""
    needed: Numbers = size(hearing.holders(games))
    if games.seating.uses_of(Ability.CONFIRM):
        needed += games.vouchers[hearing.claim, hearing.at] & games.alive[hearing.at] != 0
    return needed


def challenge(
    games: Games,
    strategies: Strategies,
    hearing: Hearing,
    public: Situations,
    heard: Numbers,
    accused: Seats | None = None,
) -> Seats:
    """Let each team dispute the claim, knowing what was `heard`. Returns the liar, or nobody.

    If the holder has `accused` a possible liar, it is he.
    """
    liar, needed = np.zeros(len(hearing.at), games.seating.dtype), liars_needed(games, hearing)
    private = heard.astype(np.uint32) * len(games.seating.claims) + hearing.claim
    name = "dispute" if accused is None else "dispute results"
    for team in games.seating.teams:
        liars = liars_of(games, hearing.at, team)
        liars *= (liar == 0) & (size(liars) >= needed)
        members, allies = liars & team.seats, liars & team.allies
        options = [True, members != 0, allies != 0] if team.allies else [True, members != 0]
        chosen = strategies.choose(games, hearing.at, Decision(team, name), options, public, private)
        liars = members * (chosen == 1) | allies * (chosen == 2)
        if accused is not None:
            liars = first_of(liars & accused, liars)
        liar |= games.rng.pick(liars)
    return liar


def is_seen_through(games: Games, liar: Seats) -> Flags:
    """Town has to guess who is lying. It has no reads on an ally."""
    if games.reads == 1:
        return games.rng.happens(0.5, len(liar))
    chance = np.where(liar & games.seating.on_teams, games.reads / (1 + games.reads), 0.5)
    return games.rng.happens(chance, len(liar))


def settle(games: Games, hearing: Hearing, liar: Seats, liar_falls: Flags) -> Seats:
    """End a claim, and return whoever is voted out over it: nobody, where there is no liar.

    The role of the one who falls shows who was lying, so the claim stands in the end whichever way it goes.
    """
    liars, needed = liar.copy(), liars_needed(games, hearing) * (liar != 0)
    if (most := int(needed.max(initial=0))) > 1:
        others = np.zeros_like(liar)
        for team in games.seating.teams:
            others |= liars_of(games, hearing.at, team) * (liar & (team.seats | team.allies) != 0)
        for count in range(1, most):
            liars |= games.rng.pick((others & ~liars) * (needed > count))
    games.known[EXPOSED][hearing.at] |= liars
    holder = hearing.holders(games) * (liar != 0)
    reveal(games, hearing)
    return either(liar_falls, liar, games.rng.pick(holder) if most > 1 else holder)


def dispute(games: Games, hearing: Hearing, liar: Seats) -> Seats:
    """Settle a claim by town's guess."""
    return settle(games, hearing, liar, is_seen_through(games, liar))
