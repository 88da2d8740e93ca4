"""A game so far: its setup, its events, and the variants of the setup that they leave possible."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple, Self

from gameodds.errors import OddsError, require_between
from gameodds.mafia.evaluate import variants_of
from gameodds.mafia.live.deaths import can_stop_a_kill, remove
from gameodds.mafia.live.errors import ImpossibleEventError
from gameodds.mafia.live.events import DEATHS, RESULTS, Event, Kind, Player, Standing
from gameodds.mafia.live.state import PublicState, Winner, can_lie
from gameodds.mafia.live.steps import after
from gameodds.mafia.reading import ParsedSetup
from gameodds.mafia.roles import Role
from gameodds.mafia.setups import MAX_PLAYERS_WITH_VARIANTS
from gameodds.mafia.words import Words

MAX_EVENTS = 250

_UNEXPLAINED_QUIET_NIGHT = Fraction(1, 25)  # The model's mafia always kill, but real ones may not.


class Step(NamedTuple):
    before: PublicState
    event: Event
    """Each player who dies in it has a standing."""
    after: PublicState


@dataclass(frozen=True)
class History:
    """A game as it went if one variant of its setup was dealt."""

    start: PublicState
    steps: tuple[Step, ...] = ()
    weight: Fraction = Fraction(1)
    """In proportion to the chance of this variant, given the roles shown."""

    @property
    def state(self) -> PublicState:
        return self.steps[-1].after if self.steps else self.start

    def then(self, event: Event) -> Self:
        history = self._before_claim(event.role) if event.kind is Kind.COUNTERCLAIMED else self
        step = Step(history.state, event, after(history.state, event))
        return replace(history, steps=(*history.steps, step), weight=history.weight * _likelihood(step))

    def _before_claim(self, role: Role) -> Self:
        """A counterclaim that answers a claim takes it back, with the results that came with it."""
        steps = list(self.steps)
        while steps and steps[-1].event.kind in RESULTS:
            steps.pop()
        if steps and steps[-1].event == Event(Kind.CLAIMED, (Player(role),)):
            return replace(self, steps=tuple(steps[:-1]))
        return self


@dataclass(frozen=True)
class Game:
    """A game of Mafia, as far as everybody has seen it. `str(game)` is text that `parse_game` reads back."""

    parsed: ParsedSetup
    events: tuple[Event, ...]
    histories: tuple[History, ...] = field(compare=False, repr=False)
    previous: "Game | None" = field(compare=False, repr=False)

    @classmethod
    def starting(cls, parsed: ParsedSetup) -> Self:
        setup = parsed.setup
        require_between("The number of players in a followed game", setup.players, 2, MAX_PLAYERS_WITH_VARIANTS)
        if parsed.record:
            raise OddsError("A record is of many games, and this follows one. Leave it out.")
        variants = variants_of(setup)
        words = parsed.words
        if words.goon in ("mafia", "scum") and any(dealt.plain_mafia < dealt.mafia for dealt, _ in variants):
            words = replace(words, goon="goon")  # Beside mafia with roles, a plain one needs a name of his own.
        histories = [History(PublicState.at_start(dealt, words), weight=chance) for dealt, chance in variants]
        return cls(parsed, (), tuple(histories), None)

    def __str__(self) -> str:
        events = ", ".join(event.text(self.words) for event in self.events)
        return f"{self.parsed}: {events}" if events else str(self.parsed)

    @property
    def state(self) -> PublicState:
        """What is public, if the likeliest variant was dealt."""
        return max(self.histories, key=lambda history: history.weight).state

    @property
    def words(self) -> Words:
        return self.histories[0].start.words

    @property
    def winner(self) -> Winner | None:
        winners = {history.state.winner for history in self.histories}
        return winners.pop() if len(winners) == 1 else None

    @property
    def time_of_last_event(self) -> str:
        """What follows from a vote or a night belongs to it, though the clock has moved on."""
        assert self.previous is not None
        before, kind = self.previous.state, self.events[-1].kind
        is_last_words = kind in RESULTS and before.is_night
        follows = is_last_words or kind in (Kind.DIED, Kind.NO_SHOT) or (kind is Kind.SHOT and before.shots_due)
        return self.previous.time_of_last_event if follows else before.time

    def so_far(self) -> list["Game"]:
        """The game at its start, and after each event."""
        games = [self]
        while games[-1].previous:
            games.append(games[-1].previous)
        return games[::-1]

    def then(self, event: Event) -> "Game":
        """The game after one more event. Raises `ImpossibleEventError`."""
        if len(self.events) >= MAX_EVENTS:
            raise ImpossibleEventError(f"a game can have up to {MAX_EVENTS} events")
        in_full, as_shown = self._with_standings(event) if event.kind in DEATHS else (event, event)
        histories, refusals = [], []
        for history in self.histories:
            try:
                histories.append(history.then(in_full))
            except ImpossibleEventError as refusal:
                refusals.append((all(player.role in history.start.dealt for player in event.players), refusal))
        if not histories:
            # A variant that has the roles gives a truer cause than one that lacks them.
            raise max(refusals, key=lambda refusal: refusal[0])[1]
        return Game(self.parsed, (*self.events, as_shown), tuple(histories), self)

    def _with_standings(self, event: Event) -> tuple[Event, Event]:
        """The event with a standing for every player, and with only those that tell one player from another."""
        states = [history.state for history in self.histories]
        in_full, as_shown = [], []
        for role, given in event.players:
            possible = [standing for standing in Standing if any(_removals(states, Player(role, standing), True))]
            standing = given or min(possible, key=_usual_order(role).index, default=Standing.UNKNOWN)
            in_full.append(Player(role, standing))
            as_shown.append(Player(role, None if possible == [standing] else standing))
            states = list(_removals(states, in_full[-1], False))
        return replace(event, players=tuple(in_full)), replace(event, players=tuple(as_shown))


def usual_standings(state: PublicState, role: Role) -> list[Standing]:
    """What may have been known of a holder of this role."""
    fits = {
        Standing.UNKNOWN: True,
        Standing.CLAIMED: role in state.claimed,
        Standing.CLEARED: state.cleared and state.may_be_cleared(role),
        Standing.CAUGHT: state.caught and state.may_be_caught(role),
        Standing.LYING: state.disputed and can_lie(role),
    }
    return [standing for standing, is_possible in fits.items() if is_possible]


def _usual_order(role: Role) -> list[Standing]:
    """Which player a bare role means: a known mafioso before a hidden one, but a townie whom nobody has cleared."""
    if can_lie(role):
        return [Standing.LYING, Standing.CAUGHT, Standing.UNKNOWN, Standing.CLEARED]
    return [Standing.CLAIMED, Standing.UNKNOWN, Standing.CLEARED, Standing.CAUGHT]


def _removals(states: list[PublicState], player: Player, only_usual: bool) -> Iterator[PublicState]:
    for state in states:
        if not only_usual or player.standing in usual_standings(state, player.role):
            with suppress(ImpossibleEventError):
                yield remove(state, player)


def _likelihood(step: Step) -> Fraction:
    """How well a variant explains an event: for deaths, the ways in which its hidden players could have been picked."""
    ways, state = Fraction(1), step.before
    if step.event.kind is Kind.NO_KILL and not can_stop_a_kill(state):
        return _UNEXPLAINED_QUIET_NIGHT
    for player in step.event.players if step.event.kind in DEATHS else ():
        if player.standing is Standing.UNKNOWN:
            ways *= state.hidden(player.role)
        state = remove(state, player)
    return ways
