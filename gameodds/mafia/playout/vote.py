"""One elimination: results are heard, and town votes, skips, or calls out a role."""

import numpy as np

from gameodds.mafia.playout import claims
from gameodds.mafia.playout.claims import Hearing
from gameodds.mafia.playout.deaths import eliminate
from gameodds.mafia.playout.decisions import Decision, Strategies
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED, Classes, Games
from gameodds.mafia.playout.seating import TOWN, Claim
from gameodds.mafia.playout.seats import Flags, Index, Numbers, Seats, size
from gameodds.mafia.playout.situations import Situations
from gameodds.mafia.roles import Ability

# Town's moves. A blind vote is among the rest, and hears no claim. After these comes calling out each claim.
SKIP, VOTE_BLIND, VOTE_EXPOSED, VOTE_REST, VOTE_CLEARED, VOTE_SUSPECTED, CALL_OUT = range(7)


class Voting:
    def __init__(self, games: Games, strategies: Strategies, going: Flags, *, is_second: bool = False) -> None:
        """It is held in the games that are `going`."""
        self.games, self.strategies, self.going, self.is_second = games, strategies, going, is_second
        self.seating, self.town = games.seating, games.seating.parties[TOWN]
        self.public = Situations.of(games)
        self.out = games.nobody()
        self.skipped = np.zeros(len(games), bool)

    def hold(self) -> Flags:
        """Returns where town skipped."""
        self.hear_results()
        (at,) = (self.going & (self.out == 0)).nonzero()
        while at.size:
            at = self._move(at)
            self.public.update(self.games, at)
        eliminate(self.games, self.strategies, self.out)
        return self.skipped

    def hear_results(self) -> None:
        for claim in self.seating.claims:
            if claim.has_results:
                self._hear_results_of(claim)

    def _hear_results_of(self, claim: Claim) -> None:
        """A hidden role may speak up. A liar can claim to be the cop whether he would have spoken or not."""
        games, is_cop = self.games, Ability.CHECK_SIDE in claim.powers
        news = games.notes[claim.number] & (games.alive & ~games.known[CONFIRMED]) & ~games.known
        has_news = is_cop or news[CONFIRMED] | news[CLEARED] | news[SUSPECTED] | news[EXPOSED] != 0
        (at,) = (self.going & (self.out == 0) & (games.hidden(claim) != 0) & has_news).nonzero()
        if not at.size:
            return
        news = news.take(at, axis=1)
        summary = _summary(news)
        options = [news[EXPOSED] == 0, True]  # Whoever has found a mafioso says so.
        decision = Decision(self.town, ("speak", claim.number))
        speaks = self.strategies.choose(games, at, decision, options, self.public, summary) == 1

        hearing = Hearing(at, np.full(len(at), claim.number, np.uint8))
        heard, accused = (summary + 1) * speaks, (news[SUSPECTED] | news[EXPOSED]) * speaks
        if not is_cop:
            (some,) = speaks.nonzero()
            hearing, heard, accused = hearing.select(some), heard[some], accused[some]
        liar = claims.challenge(games, self.strategies, hearing, self.public, heard, accused)
        (some,) = ((heard != 0) | (liar != 0)).nonzero()
        if some.size:
            hearing = hearing.select(some)
            out = self.out[hearing.at] = claims.dispute(games, hearing, liar[some])
            self.public.update(games, hearing.at[out == 0])

    def _move(self, at: Index) -> Index:
        """Make one move in these games. Returns those in which a claim stood, so that town has to move again."""
        games, classes, hidden = self.games, self.games.classes(at), self._could_claim(at)
        decision = Decision(self.town, ("vote", self.is_second))
        move = self.strategies.choose(games, at, decision, self._moves(at, classes, hidden), self.public)
        self.skipped[at] = move == SKIP

        pool = classes.rest * ((move == VOTE_BLIND) | (move == VOTE_REST))
        pool |= classes.cleared * (move == VOTE_CLEARED) | classes.suspected * (move == VOTE_SUSPECTED)
        drawn = self.out[at] = games.suspect(pool | classes.exposed * (move == VOTE_EXPOSED))
        if not np.count_nonzero(hidden):
            return at[:0]

        pleading = drawn * ((move >= VOTE_REST) & (hidden != 0))
        self._hear_fake_claims(at, pleading, hidden)
        is_called = move >= CALL_OUT
        (some,) = (is_called | (pleading & hidden != 0)).nonzero()
        is_called = is_called[some]
        claim = np.where(is_called, move[some] - CALL_OUT, claims.claim_numbers(games, drawn[some] | is_called))
        return self._hear_true_claims(Hearing(at[some], claim), is_called)

    def _could_claim(self, at: Index) -> Seats:
        """The hidden roles whose claim would clear them."""
        alive = self.games.alive[at]
        hidden: Seats = alive & ~self.games.claimed[at] & self.seating.claimable
        for claim in self.seating.claims:
            if claim.twins:
                hidden &= ~((hidden & claim.seats) * (alive & claim.twins != 0))
        return hidden

    def _moves(self, at: Index, classes: Classes, hidden: Seats) -> list[Flags | bool]:
        """Whether each move is open."""
        games, seating = self.games, self.seating
        if games.must_skip == (games.day, True):
            return [move == SKIP for move in range(CALL_OUT + len(seating.claims))]
        may_skip: Flags | bool = False
        if seating.allows_skip(before_night=games.night + 1):
            may_skip = (self.is_second | ~games.stalled[at]) & (games.alive[at] & seating.town != 0)
            may_skip &= games.must_skip != (games.day, False)
        # With a single team and no ally, there is no reason to spare an exposed player.
        is_free = len(seating.teams) > 1 or seating.mafia.allies != 0 or classes.exposed == 0
        has_rest, hidden = (classes.rest != 0) & is_free, hidden * is_free
        return [
            may_skip & is_free,
            has_rest,
            classes.exposed != 0,
            has_rest & (hidden != 0),
            (classes.cleared != 0) & is_free,
            (classes.suspected != 0) & is_free,
            *(hidden & claim.seats != 0 for claim in seating.claims),
        ]

    def _hear_fake_claims(self, at: Index, accused: Seats, hidden: Seats) -> None:
        """A liar who is about to be voted out can claim a role. He still goes, but its holder has had to speak."""
        games = self.games
        for team in self.seating.teams if games.contested else []:
            (some,) = (accused & (team.seats | team.allies) != 0).nonzero()
            if not some.size:
                continue
            here, roles = at[some], hidden[some]
            liars, options = size(claims.liars_of(games, here, team)), [np.ones(len(here), bool)]
            for claim in self.seating.claims:
                holders = roles & claim.seats  # Whether anybody can vouch for them is still a secret.
                options.append((holders != 0) & (claim.seats.bit_count() == 1 or size(holders) <= liars))
            chosen = self.strategies.choose(games, here, Decision(team, "fake claim"), options, self.public)
            (lying,) = chosen.nonzero()
            hearing = Hearing(here[lying], chosen[lying] - 1)
            claims.settle(games, hearing, accused[some[lying]], liar_falls=np.ones(len(lying), bool))

    def _hear_true_claims(self, hearing: Hearing, is_called: Flags) -> Index:
        """A holder claims because he is called out, or else accused. In a dispute, one who is accused always falls."""
        if not hearing.at.size:
            return hearing.at
        liar = claims.challenge(self.games, self.strategies, hearing, self.public, is_called)
        liar_falls = is_called & claims.is_seen_through(self.games, liar)
        self.out[hearing.at] = claims.settle(self.games, hearing, liar, liar_falls)
        standing: Index = hearing.at[liar == 0]
        return standing


def _summary(news: Seats) -> Numbers:
    """Results in one small number: up to three players confirmed, up to three cleared, and any suspected or exposed."""
    confirmed, cleared = (size(news[kind]).clip(max=3) for kind in (CONFIRMED, CLEARED))
    summary: Numbers = confirmed * 16 + cleared * 4 + (news[SUSPECTED] != 0) * np.uint8(2) + (news[EXPOSED] != 0)
    return summary
