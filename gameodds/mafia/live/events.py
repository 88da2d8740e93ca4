"""What can happen in public during a game, and how each event is written."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from gameodds.errors import listed
from gameodds.mafia.catalog import GOON, TOWNIE
from gameodds.mafia.roles import Ability, Power, Role, Side, Trait
from gameodds.mafia.words import Words


class Kind(StrEnum):
    """A kind of event. Its value is the words that follow the players."""

    VOTED_OUT = "voted out"
    SURVIVED = "survived the vote"
    SKIP = "vote skipped"
    CLAIMED = "claimed"
    COUNTERCLAIMED = "counterclaimed"
    CLEARED = "cleared"
    CAUGHT = "caught"
    KILLED = "killed"
    NO_KILL = "no kill"
    SHOT = "shot"  # In public: by a day vigilante, or by a player as he dies.
    NO_SHOT = "no shot"
    DIED = "died too"  # With a lover.
    LEFT = "left"
    SPENT = "spent"


DEATHS = (Kind.VOTED_OUT, Kind.KILLED, Kind.SHOT, Kind.DIED, Kind.LEFT)
VOTES = (Kind.VOTED_OUT, Kind.SURVIVED, Kind.SKIP)
NIGHTS = (Kind.KILLED, Kind.NO_KILL)
RESULTS = (Kind.CLEARED, Kind.CAUGHT)


class Standing(Enum):
    """What everybody knew of a player before his role was shown."""

    UNKNOWN = auto()
    CLEARED = auto()
    CAUGHT = auto()
    CLAIMED = auto()
    LYING = auto()  # The false one of two who claim a role.


class Player(NamedTuple):
    role: Role
    standing: Standing | None = None  # None stands for the usual one.


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    players: tuple[Player, ...] = ()  # One at most, but for a night's dead.
    power: Power | None = None  # What was spent.
    shooter: Role | None = None

    @property
    def role(self) -> Role:
        """The role in an event that is about one player."""
        return self.players[0].role

    def text(self, words: Words) -> str:
        """The event as it is typed: "seer and cleared villager killed"."""
        names = [_players_text(player, count, words) for player, count in Counter(self.players).items()]
        subject = listed(names, "and")
        if self.kind is Kind.CAUGHT and subject == "goon":
            subject = "mafioso"  # His role isn't known.
        if self.power is not None:
            subject += f"'s {power_name(self.power) if len(limited_powers(self.role)) > 1 else 'shot'}"
        shooter = f" by {role_name(self.shooter, words)}" if self.shooter else ""
        return f"{subject} {self.kind}{shooter}".lstrip()


_POWER_NAMES: dict[Power, str] = {
    Ability.CHECK_SIDE: "check",
    Ability.PROTECT: "protection",
    Ability.SHOOT_BY_DAY: "bullet",
    Trait.BULLETPROOF: "vest",
}


def power_name(power: Power) -> str:
    return _POWER_NAMES.get(power) or power.name.lower().replace("_", " ")


def limited_powers(role: Role) -> list[Power]:
    """The powers that can be used up."""
    return [power for power in role.powers if role.limits_of(power).shots]


def role_name(role: Role, words: Words, count: int = 1) -> str:
    who = role.side if role in (TOWNIE, GOON) else role
    return words.name(who) if count == 1 else words.counted(who, count)


def standing_name(player: Player) -> str:
    if player.standing is Standing.UNKNOWN:
        return "uncleared" if player.role.side is Side.TOWN else "uncaught"
    return player.standing.name.lower() if player.standing else ""


def _players_text(player: Player, count: int, words: Words) -> str:
    number, _, name = role_name(player.role, words, count).partition(" ") if count > 1 else ("", "", "")
    return " ".join(filter(None, [number, standing_name(player), name or role_name(player.role, words)]))
