"""Claims and disputes. Each function works on the games of `at`, with the number of the claim made in each."""

from typing import NamedTuple

import numpy as np

from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED, Games
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seating import Party
from gameodds.mafia.playout.seats import Flags, Index, Numbers, Seats, either, size


class Hearing(NamedTuple):
    """A claim being heard in each of some games."""

    at: Index
    claim: Numbers

    def where(self, flags: Flags) -> "Hearing":
        some = np.flatnonzero(flags)
        return Hearing(self.at[some], self.claim[some])

    def holders(self, games: Games) -> Seats:
        seats = np.array([claim.seats for claim in games.seating.claims], games.seating.dtype)
        return games.alive[self.at] & seats[self.claim]


def reveal(games: Games, hearing: Hearing) -> None:
    """The claim stands: its holders are cleared, unless another side has the role too, and their notes are read out."""
    if not hearing.at.size:
        return
    holders = hearing.holders(games)
    twins = np.array([claim.twins for claim in games.seating.claims], games.seating.dtype)[hearing.claim]
    games.claimed[hearing.at] |= holders
    games.known[CONFIRMED, hearing.at] |= holders * (games.alive[hearing.at] & twins == 0)
    publish(games, hearing)


def publish(games: Games, hearing: Hearing) -> None:
    places = hearing.claim.astype(np.intp) * games.notes[0].size + hearing.at
    for kind in CONFIRMED, CLEARED, SUSPECTED, EXPOSED:
        notes = games.notes.take(places + kind * len(games))
        if notes.any():
            games.known[kind][hearing.at] |= notes


def update_public_claims(games: Games) -> None:
    """At dawn, those who have claimed give their new results."""
    for claim in games.seating.claims:
        public = games.alive & games.claimed & claim.seats
        if claim.still_matters:
            games.known |= games.notes[claim.number] * (public != 0)
        if claim.twins:
            games.known[CONFIRMED] |= public * (games.alive & claim.twins == 0)


def liars_of(games: Games, at: Index, team: Party) -> Seats:
    """Those who could still lie for a team."""
    return games.alive[at] & (team.seats | team.allies) * games.contested & ~games.known[EXPOSED][at]


def liars_needed(games: Games, hearing: Hearing) -> Numbers:
    """One for each holder, and one more if somebody can vouch for him."""
    vouchers = games.vouchers[hearing.claim, hearing.at] & games.alive[hearing.at]
    needed: Numbers = size(hearing.holders(games)) + (vouchers != 0)
    return needed


def challenge(
    games: Games, players: Players, hearing: Hearing, name: str, private: Numbers | int = 0, accused: Seats | int = 0
) -> Seats:
    """Let each team dispute the claim. Returns the liar in each game, or nobody. One who is `accused` is the liar."""
    liar, needed = np.zeros(len(hearing.at), games.seating.dtype), liars_needed(games, hearing)
    private = hearing.claim + private * np.uint32(len(games.seating.claims))
    for team in games.seating.teams:
        liars = liars_of(games, hearing.at, team)
        liars *= (liar == 0) & (size(liars) >= needed)
        team_liars, allies = liars & team.seats, liars & team.allies
        options = [True, team_liars != 0, *([allies != 0] if team.allies else [])]
        chosen = players.choose(games, hearing.at, team, name, options, private)
        candidates = team_liars * (chosen == 1) | allies * (chosen == 2)
        liar |= games.luck.pick(either(candidates & accused != 0, candidates & accused, candidates))
    return liar


def settle(games: Games, hearing: Hearing, liar: Seats, liar_falls: Flags | bool) -> Seats:
    """End a dispute. Returns the player voted out, whose role shows who was lying."""
    if not hearing.at.size:
        return liar
    liars, needed = liar.copy(), liars_needed(games, hearing)
    if (most := int(needed.max())) > 1:
        others = np.zeros_like(liar)
        for team in games.seating.teams:
            others |= liars_of(games, hearing.at, team) * (liar & (team.seats | team.allies) != 0)
        for count in range(1, most):
            liars |= games.luck.pick((others & ~liars) * (needed > count))
    games.known[EXPOSED][hearing.at] |= liars
    holder = games.luck.pick(hearing.holders(games))
    reveal(games, hearing)
    return either(np.asarray(liar_falls), liar, holder)


def dispute(games: Games, hearing: Hearing, liar: Seats) -> Seats:
    """Town has to guess who is lying. Returns the player voted out."""
    return settle(games, hearing, liar, games.luck.happens(games.reads / (1 + games.reads), len(liar)))
