"""Whole games, from the deal to the winners."""

from collections.abc import Callable

import numpy as np

from gameodds.mafia.playout import claims
from gameodds.mafia.playout.actions import choose_actions
from gameodds.mafia.playout.aiming import shoot
from gameodds.mafia.playout.deaths import die, is_undecided, winners
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import CONFIRMED, EXPOSED, Games
from gameodds.mafia.playout.night import Night
from gameodds.mafia.playout.results import note_results
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.seating import Seating, Use
from gameodds.mafia.playout.seats import Numbers, Seats, members
from gameodds.mafia.playout.vote import Voting
from gameodds.mafia.roles import Ability
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import START


def deal(seating: Seating, count: int, rng: Rng, *, reads: float = 1, contested: bool = True) -> Games:
    """Games at the stage that their setup describes."""
    games, stage = Games(seating, count, rng, reads=reads, contested=contested), seating.setup.stage
    if stage == START and seating.rules & {Rule.NIGHT_START, Rule.N0}:
        games.is_night = True
        games.night = -1 if Rule.N0 in seating.rules else 0  # The coming night is one more.
    else:
        games.set_time(stage.day, is_night=stage.is_night)
        games.night = stage.day - 1 + (Rule.NIGHT_START in seating.rules)

    games.known[CONFIRMED] |= sum(list(members(seating.plain_townies))[: stage.cleared])
    for _ in range(stage.caught):
        games.known[EXPOSED] |= rng.pick(games.alive & seating.mafia.seats & ~games.known[EXPOSED])
    for role, holders in stage.claimed.counts.items():
        seats = sum(list(members(seating.seats_of(role)))[:holders])
        games.claimed |= sum(claim.seats for claim in seating.claims if claim.seats & seats)
    games.known[CONFIRMED] |= games.claimed
    claims.update_public_claims(games)
    return games


def play(
    games: Games,
    strategies: Strategies,
    before_phase: Callable[[Games], None] = lambda _games: None,
    *,
    leaving: int = 0,
) -> Numbers:
    """Play the games to their end. Returns, for each party and each game, 1 if it won and 0 if not.

    A phase takes nearly as long for a few games as for thousands. So the last `leaving` can be left unfinished,
    and are given the average result.
    """
    seating = games.seating
    games.number = np.arange(len(games))
    alive, voted_out = games.nobody(), games.nobody()
    while True:
        undecided = is_undecided(seating, games.alive)
        if not undecided.all():
            (over,) = (~undecided).nonzero()
            alive[games.number[over]], voted_out[games.number[over]] = games.alive[over], games.voted_out[over]
            games = games.select(undecided.nonzero()[0])
        if len(games) <= leaving:
            break
        before_phase(games)
        (play_night if games.is_night else play_day)(games, strategies)
    results = winners(seating, alive, voted_out)
    results[:, games.number] = results.mean(1, keepdims=True)
    return results


def play_day(games: Games, strategies: Strategies) -> None:
    games.day += 1
    claims.update_public_claims(games)
    for use in games.seating.uses_of(Ability.SHOOT_BY_DAY):
        _shoot_by_day(games, strategies, use)
    hold_votes(games, strategies)


def hold_votes(games: Games, strategies: Strategies, *, already_held: int = 0) -> None:
    """The rest of a day."""
    skipped = np.zeros(len(games), bool)
    if already_held == 0:
        skipped = Voting(games, strategies, is_undecided(games.seating, games.alive)).hold()
    if already_held < 2 and Rule.DOUBLE_DAY in games.seating.rules:
        Voting(games, strategies, is_undecided(games.seating, games.alive) & ~skipped, is_second=True).hold()
    games.stalled, games.is_night = skipped, True


def play_night(games: Games, strategies: Strategies) -> None:
    die(games, strategies, resolve_night(games, strategies))
    games.is_night = False


def resolve_night(games: Games, strategies: Strategies) -> Seats:
    """Play a night up to its deaths, and return those who are to die."""
    games.night += 1
    games.last_night, games.tonight = games.tonight, {use: games.nobody() for use in games.tonight}
    night = Night(games, choose_actions(games, strategies))
    note_results(night)
    return night.dead


def _shoot_by_day(games: Games, strategies: Strategies, use: Use) -> None:
    """Everybody sees who shoots, and so knows his role."""
    player, seating = use.player, games.seating
    acting = (games.ready(use) & games.alive != 0) & is_undecided(seating, games.alive)
    victim = shoot(games, strategies, use, acting)
    games.spend(use, victim)
    (at,) = victim.nonzero()
    if player.claim:
        claims.reveal(games, claims.Hearing(at, np.full(len(at), player.claim.number)))
    elif not seating.same_role(player.role) & seating.town:
        games.known[EXPOSED][at] |= player.seat
    die(games, strategies, victim)
