"""A day: results are given, shots are fired, and town votes."""

from enum import IntEnum

import numpy as np

from gameodds.mafia.playout import claims
from gameodds.mafia.playout.aiming import shoot
from gameodds.mafia.playout.claims import Hearing
from gameodds.mafia.playout.deaths import die, is_undecided, remove
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED, Classes, Games
from gameodds.mafia.playout.players import Players
from gameodds.mafia.playout.seating import TOWN, Claim
from gameodds.mafia.playout.seats import Flags, Index, Numbers, Seats, either, size
from gameodds.mafia.roles import Ability, Trait
from gameodds.mafia.rules import Rule


class Move(IntEnum):
    """What town can do. After these come calling out each claim."""

    SKIP = 0
    VOTE_BLIND = 1  # Among the rest, without hearing a claim. In the other votes the accused may claim.
    VOTE_REST = 2
    VOTE_CLEARED = 3
    VOTE_SUSPECTED = 4
    VOTE_EXPOSED = 5


def play_day(games: Games, players: Players) -> None:
    games.day += 1
    claims.update_public_claims(games)
    introduce_the_known(games)
    _day_shots(games, players)
    going = is_undecided(games.seating, games.alive)
    skipped = Vote(games, players, going).hold()
    if Rule.DOUBLE_DAY in games.seating.rules:
        Vote(games, players, is_undecided(games.seating, games.alive) & ~skipped, is_second=True).hold()
    games.stalled = skipped
    games.is_night = True


def introduce_the_known(games: Games) -> None:
    known = games.having(Trait.KNOWN_TO_ALL) & games.seating.town
    games.claimed |= known
    games.known[CONFIRMED] |= known


def _day_shots(games: Games, players: Players) -> None:
    for use in games.seating.uses_of(Ability.SHOOT_BY_DAY):
        player = use.player
        acting = (games.ready(use) & games.alive != 0) & is_undecided(games.seating, games.alive)
        victim = shoot(games, players, player, (player.role, use.power), acting, may_pass=not use.limits.compulsive)
        games.spend(use, victim)
        at = np.flatnonzero(victim)
        if player.claim:
            claims.reveal(games, Hearing(at, np.full(len(at), player.claim.number)))
        elif not games.seating.same_role(player.role) & games.seating.town:
            games.known[EXPOSED][at] |= player.seat
        die(games, players, victim)


class Vote:
    """One elimination, in the games that are `going`."""

    def __init__(self, games: Games, players: Players, going: Flags, *, is_second: bool = False) -> None:
        self.games, self.players, self.seating, self.is_second = games, players, games.seating, is_second
        self.going = going
        self.out = games.nobody()
        self.skipped = np.zeros(len(games), bool)

    def hold(self) -> Flags:
        """Returns where town skipped."""
        for claim in self.seating.claims:
            if claim.still_matters:
                self._give_results(claim)
        at = np.flatnonzero(self.going & (self.out == 0))
        while at.size:  # A claim that stands starts the vote again.
            self._move(at)
            at = at[(self.out[at] == 0) & ~self.skipped[at]]
        eliminate(self.games, self.players, self.out)
        return self.skipped

    def _give_results(self, claim: Claim) -> None:
        """A hidden role may speak up. The mafia can claim to be the cop whether he would have spoken or not."""
        games, is_cop = self.games, Ability.CHECK_SIDE in claim.powers
        news = games.notes[claim.number] & (games.alive & ~games.known[CONFIRMED]) & ~games.known
        has_news = np.bitwise_or.reduce(news) != 0
        at = np.flatnonzero(self.going & (self.out == 0) & (games.hidden(claim) != 0) & (has_news | is_cop))
        if not at.size:
            return
        news = news.take(at, axis=1)
        accused = news[SUSPECTED] | news[EXPOSED]
        summary = np.minimum(size(news[CONFIRMED]), 3) * 16 + np.minimum(size(news[CLEARED]), 3) * 4
        summary += (news[SUSPECTED] != 0) + (news[EXPOSED] != 0) * np.uint8(2)
        options = [news[EXPOSED] == 0, True]  # Whoever has found a mafioso says so.
        speaks = (
            self.players.choose(games, at, self.seating.parties[TOWN], ("speak", claim.number), options, summary) == 1
        )

        hearing, heard = Hearing(at, np.full(len(at), claim.number)), (summary + 1) * speaks
        if not is_cop:
            hearing, heard, accused, speaks = hearing.where(speaks), heard[speaks], accused[speaks], speaks[speaks]
        liar = claims.challenge(games, self.players, hearing, "dispute results", heard, accused * speaks)
        self._dispute(hearing, liar)
        claims.reveal(games, hearing.where(speaks & (liar == 0)))

    def _dispute(self, hearing: Hearing, liar: Seats) -> None:
        disputed = hearing.where(liar != 0)
        self.out[disputed.at] = claims.dispute(self.games, disputed, liar[liar != 0])

    def _move(self, at: Index) -> None:
        games = self.games
        classes, hidden = games.classes(at), self._could_claim(at)
        move = self.players.choose(
            games, at, self.seating.parties[TOWN], "vote", self._moves(at, classes, hidden), int(self.is_second)
        )
        self.skipped[at] = move == Move.SKIP

        pool = classes.rest * ((move == Move.VOTE_BLIND.value) | (move == Move.VOTE_REST.value))
        pool |= classes.cleared * (move == Move.VOTE_CLEARED.value)
        pool |= classes.suspected * (move == Move.VOTE_SUSPECTED.value)
        pool |= classes.exposed * (move == Move.VOTE_EXPOSED.value)
        drawn = self.out[at] = games.suspect(pool)
        if not self.seating.claims:
            return

        may_claim = drawn * ((move != Move.VOTE_BLIND.value) & (move != Move.VOTE_EXPOSED.value) & (hidden != 0))
        self._hear_fake_claims(at, may_claim, hidden)
        holders = np.flatnonzero(may_claim & hidden != 0)
        self._hear_true_claims(Hearing(at[holders], claim_numbers(games, may_claim[holders])))

        called = Hearing(at, move - np.uint8(len(Move))).where(move >= len(Move))
        if called.at.size:
            liar = claims.challenge(games, self.players, called, "dispute when called out")
            self._dispute(called, liar)
            claims.reveal(games, called.where(liar == 0))

    def _could_claim(self, at: Index) -> Seats:
        """The hidden roles whose claim would clear them."""
        alive = self.games.alive[at]
        hidden = alive & ~self.games.claimed[at] & sum(claim.seats for claim in self.seating.claims)
        for claim in self.seating.claims:
            if claim.twins:
                hidden &= ~((hidden & claim.seats) * (alive & claim.twins != 0))
        return hidden

    def _moves(self, at: Index, classes: Classes, hidden: Seats) -> list[Flags | bool]:
        games, seating = self.games, self.seating
        # With a single team and no ally, there is no reason to spare an exposed player.
        is_free: Flags | bool = len(seating.teams) > 1 or bool(seating.mafia.allies) or classes.exposed == 0
        may_skip: Flags | bool = False
        if Rule.NO_SKIP not in seating.rules and seating.has_kills(games.night + 1):
            may_skip = (self.is_second | ~games.stalled[at]) & (games.alive[at] & seating.town != 0)
        if games.must_skip == (games.day, False):
            may_skip = False
        elif games.must_skip == (games.day, True):
            return [True, *[False] * (len(Move) - 1 + len(seating.claims))]
        has_rest, hidden = (classes.rest != 0) & is_free, hidden * is_free
        return [
            may_skip & is_free,
            has_rest,
            has_rest & (hidden != 0),
            (classes.cleared != 0) & is_free,
            (classes.suspected != 0) & is_free,
            classes.exposed != 0,
            *(hidden & claim.seats != 0 for claim in seating.claims),
        ]

    def _hear_fake_claims(self, at: Index, accused: Seats, hidden: Seats) -> None:
        """A liar who is about to be voted out can claim a role. He still goes, but its holder has had to speak."""
        games = self.games
        for team in self.seating.teams:
            some = np.flatnonzero(accused & (team.seats | team.allies) != 0)
            if not some.size or not games.contested:
                continue
            here, liars = at[some], size(claims.liars_of(games, at[some], team))
            alive, options = games.alive[here], [True]
            for claim in self.seating.claims:
                needed = size(hidden[some] & claim.seats)
                vouched = Ability.CONFIRM in claim.powers and games.vouchers[claim.number][here] & alive != 0
                options.append((needed > 0) & (needed + vouched <= liars))
            chosen = self.players.choose(games, here, team, "fake claim", options)
            claims.settle(games, Hearing(here, chosen - 1).where(chosen > 0), accused[some][chosen > 0], True)

    def _hear_true_claims(self, hearing: Hearing) -> None:
        """The accused claims his role. He is spared, unless somebody gives himself away to have him voted out."""
        if not hearing.at.size:
            return
        liar = claims.challenge(self.games, self.players, hearing, "dispute the accused")
        claims.settle(self.games, hearing.where(liar != 0), liar[liar != 0], False)
        spared = hearing.where(liar == 0)
        claims.reveal(self.games, spared)
        self.out[spared.at] = 0


def claim_numbers(games: Games, holders: Seats) -> Numbers:
    numbers = np.array([player.claim.number if player.claim else 0 for player in games.seating.players], np.uint8)
    return numbers.take(size(holders - 1))


def eliminate(games: Games, players: Players, out: Seats) -> None:
    """Town has voted for these players."""
    seating = games.seating
    if seating.claims:  # He gives his results as he goes.
        at = np.flatnonzero(out & sum(claim.seats for claim in seating.claims if claim.still_matters) != 0)
        claims.publish(games, Hearing(at, claim_numbers(games, out[at])))
    if seating.uses_of(Trait.SURVIVES_VOTE):
        spared = out & games.having(Trait.SURVIVES_VOTE)
        games.spend_trait(Trait.SURVIVES_VOTE, spared)
        games.claimed |= spared & seating.town
        games.known[CONFIRMED] |= spared & ~seating.on_teams
        games.known[EXPOSED] |= spared & seating.on_teams
        out = out ^ spared
    games.voted_out |= out
    die(games, players, out)
    if Rule.VENGEFUL in seating.rules:
        _vengeful(games, players, out)


def _vengeful(games: Games, players: Players, out: Seats) -> None:
    """Voting out the mafia's leader wins for town, and a townie voted out on day 1 shoots."""
    team = games.seating.mafia.seats
    leaders = team & games.seating.holding(Trait.LOOKS_INNOCENT) or team & -team
    remove(games, (games.alive & team) * (out & leaders != 0))
    if games.day == 1:
        classes = games.classes()
        targets = either(classes.exposed != 0, classes.exposed, games.alive ^ classes.confirmed)
        die(games, players, games.suspect(targets * (out & games.seating.town != 0)))
