"""What everybody sets out to do at night."""

from dataclasses import dataclass

import numpy as np

from gameodds.mafia.kinds import BLOCKING, INFORMING, TRACKING, WATCHING
from gameodds.mafia.playout.aiming import aim, classes_for_use, outsiders, pick
from gameodds.mafia.playout.decisions import Decision, Strategies
from gameodds.mafia.playout.games import CONFIRMED, EXPOSED, Games
from gameodds.mafia.playout.seating import Party, Player, Use
from gameodds.mafia.playout.seats import Numbers, Seats, first_of, lowest
from gameodds.mafia.playout.situations import Situations
from gameodds.mafia.roles import NO_LIMITS, Ability, Side, Trait


@dataclass(eq=False)
class Action:
    """One ability, in every game. Where it isn't used, the target is nobody."""

    ability: Ability
    party: Party
    actor: Seats
    target: Seats
    use: Use | None = None  # A team's kill is nobody's own ability.


def choose_actions(games: Games, strategies: Strategies) -> list[Action]:
    """Nobody sees another's choice, except that a cure is offered for a team's victim."""
    public, kills = Situations.of(games), []
    if games.has_kills:
        kills = [_team_kill(games, strategies, team, public) for team in games.seating.teams]
    actions = list(kills)
    for player in games.seating.players:
        actions += _own_actions(games, strategies, player, kills, public)
    return actions


def _team_kill(games: Games, strategies: Strategies, team: Party, public: Situations) -> Action:
    killers = games.alive & team.seats
    limited = next((use for use in games.seating.uses_of(Ability.KILL) if _is_team_kill(use, team)), None)
    if limited:
        killers &= games.ready(limited)
    may_pass = limited is not None and limited.limits.shots is not None and not limited.limits.compulsive
    victims = aim(
        games, strategies, Decision(team, "kill"), killers != 0, outsiders(games, team), public, may_pass=may_pass
    )
    victim = games.rng.pick(victims)
    if limited:
        games.spend(limited, victim)

    noticing = games.seating.holding(*TRACKING, *WATCHING, *BLOCKING) & ~team.seats
    if team.seats.bit_count() > 1 and (noticing or games.seating.holding(Trait.UNSTOPPABLE, Trait.WEAK) & team.seats):
        # The team sends a member by his role, and one who is exposed is a class of his own.
        exposed = killers & games.known[EXPOSED]
        members = [killers & ~exposed & group for group in games.seating.alike if group & team.seats]
        chosen = aim(games, strategies, Decision(team, "send"), victim != 0, [*members, exposed], public)
        killers = games.rng.pick(chosen)
    return Action(Ability.KILL, team, lowest(killers) * (victim != 0), victim)


def _is_team_kill(use: Use, team: Party) -> bool:
    return use.power is Ability.KILL and use.player.party is team and team.side is Side.SERIAL_KILLER


def _own_actions(
    games: Games, strategies: Strategies, player: Player, kills: list[Action], public: Situations
) -> list[Action]:
    """A player with several abilities uses one a night. He considers each in turn."""
    uses = [(use, use.power) for use in player.uses if isinstance(use.power, Ability) and _works_tonight(games, use)]
    if not uses:
        return []
    ready = [games.ready(use) & games.alive for use, _ in uses]
    private = _what_is_left(games, [use for use, _ in uses], ready)
    idle, actions = games.alive & player.seat, []
    for number, (use, ability) in enumerate(uses):
        actor = ready[number] & idle
        if ability is Ability.BIND:
            first = games.rng.pick(games.alive * (actor != 0))
            target = first | games.rng.pick((games.alive ^ first) * (actor != 0))
        else:
            classes = _victims(games, player, kills) if ability is Ability.CURE else classes_for_use(games, use)
            may_pass = number < len(uses) - 1 or not _always_acts(use)
            decision = Decision(player.party, (player.role, player.uses.index(use)))
            chosen = aim(games, strategies, decision, actor != 0, classes, public, may_pass=may_pass, private=private)
            target = pick(games, player, ability, chosen)
        actor *= target != 0
        idle ^= actor
        games.spend(use, target)
        actions.append(Action(ability, player.party, actor, target, use))
    return actions


def _works_tonight(games: Games, use: Use) -> bool:
    if use.power is Ability.SHOOT_BY_DAY or _is_team_kill(use, use.player.party) or not use.limits.allows(games.night):
        return False
    if games.night == 0:
        return use.power is Ability.CHECK_SIDE
    if use.power is Ability.BIND:
        return not any(map(use.limits.allows, range(1, games.night)))  # His first night alone.
    return use.power is not Ability.KILL or games.has_kills


def _always_acts(use: Use) -> bool:
    """Whether he must, or has nothing to lose."""
    is_free = use.limits == NO_LIMITS and Trait.WEAK not in use.player.role.traits
    return use.limits.compulsive or (is_free and use.power in INFORMING)


def _what_is_left(games: Games, uses: list[Use], ready: list[Seats]) -> Numbers | None:
    """Which of a player's abilities he could still use, and whether each is on its last shot."""
    if len(uses) == 1 and uses[0] not in games.shots:
        return None
    left = np.zeros(len(games), np.uint32)
    for use, seat in zip(uses, ready, strict=True):
        left = left * 3 + (seat != 0)
        if use in games.shots:
            left += games.shots[use] > 1
    return left


def _victims(games: Games, player: Player, kills: list[Action]) -> list[Seats]:
    """The first victim of a team, as a public role, a confirmed townie or anybody else."""
    victim = first_of(games.nobody(), *(kill.target for kill in kills)) & ~player.seat
    claimed, confirmed = victim & games.claimed, victim & games.known[CONFIRMED] & ~games.claimed
    return [claimed, confirmed, victim ^ claimed ^ confirmed]
