"""Every word and phrase that a setup may contain, and what it means."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import Team


class Kind(Enum):
    TEAM = auto()  # "town" may be a whole team, its plain members, a prefix or a heading.
    PLAIN = auto()
    MODELLED = auto()
    UNMODELLED = auto()
    THIRD_SIDE = auto()


@dataclass(frozen=True, slots=True)
class Noun:
    """A word for some of the players. `team` is the side that they are on unless the text says otherwise."""

    name: str
    kind: Kind
    team: Team = "town"
    plural: bool = False
    players: int = 1  # A "mason pair" is two.


@dataclass(frozen=True, slots=True)
class Modifier:
    """A word that turns the next role into a different one, as "macho" does."""

    name: str


class Mark(Enum):
    BREAK = auto()
    COLON = auto()
    DASH = auto()
    PLUS = auto()
    VERSUS = auto()
    OR = auto()
    SLASH = auto()
    OUT_OF = auto()
    REST = auto()
    WITH = auto()
    INCLUDING = auto()
    BRACKET = auto()
    END_BRACKET = auto()
    PLAYERS = auto()
    DAY_START = auto()
    NO_ROLES = auto()
    NO_OTHER_ROLES = auto()
    RANDOM_SLOT = auto()
    APPROX = auto()
    FILLER = auto()


Meaning = Noun | Modifier | Rule | Mark | int

# In these lists, commas separate the spellings of one thing, and its name comes first.
_NOUNS: list[tuple[Kind, Team, str]] = [
    (Kind.TEAM, "town", "town, village, t, good, good guy"),
    (Kind.TEAM, "mafia", "mafia, scum, maf, m, evil, bad guy"),
    (Kind.TEAM, "mafia", "werewolf, wolf, ww"),
    (Kind.PLAIN, "town", "vanilla"),
    (Kind.PLAIN, "town", "townie, towny, vt, villager, citizen, civilian, townsperson, innocent, vanilla town"),
    (Kind.PLAIN, "town", "townie, vanilla townie, vanilla towny, vanilla villager, plain townie, plain town"),
    (Kind.PLAIN, "town", "townie, simple villager, ordinary villager, regular villager, plain villager"),
    (Kind.PLAIN, "mafia", "goon, mafioso, mobster, vanilla goon, vanilla scum, vanilla wolf"),
    (Kind.PLAIN, "mafia", "vanilla mafia"),
    (Kind.MODELLED, "town", "cop, seer, sheriff, detective, sane cop, alignment cop, fortune teller"),
    (Kind.MODELLED, "town", "doctor, doc, healer, angel, guardian angel, medic"),
    (Kind.MODELLED, "town", "innocent child, ic, confirmed townie, confirmed town, confirmed innocent"),
    (Kind.MODELLED, "town", "mason, freemason"),
    (Kind.MODELLED, "mafia", "roleblocker, role blocker, rb, blocker, consort"),
    (Kind.UNMODELLED, "town", "vigilante, vig, vigi"),
    (Kind.UNMODELLED, "town", "jailkeeper, jail keeper, jk"),
    (Kind.UNMODELLED, "town", "jack of all trades, joat"),
    (Kind.UNMODELLED, "town", "bulletproof, bp"),
    (Kind.UNMODELLED, "town", "neighbor, neighbour"),
    (Kind.UNMODELLED, "mafia", "godfather, gf"),
    (Kind.UNMODELLED, "mafia", "rolecop, role cop"),
    (Kind.UNMODELLED, "mafia", "alpha wolf, alpha werewolf, alpha"),
    (Kind.THIRD_SIDE, "town", "serial killer, sk"),
]
# In these, each entry is a role of its own.
_OTHER_ROLES: list[tuple[Kind, Team, str]] = [
    (
        Kind.UNMODELLED,
        "town",
        "miller, tracker, watcher, bodyguard, gunsmith, commuter, hider, bus driver, motion detector, follower, "
        "voyeur, friendly neighbor, neighborizer, neapolitan, fruit vendor, babysitter, inventor, governor, nurse, "
        "deputy, bomb, paranoid gun owner, double voter, lover, hunter, witch, cupid, little girl, prince, priest, "
        "lycan, drunk, elder, apprentice seer, aura seer, village idiot, troublemaker, robber, insomniac, "
        "spellcaster, investigator, lookout, spy, jailor, jailer, veteran, mayor, medium, escort, transporter, "
        "retributionist, crusader, trapper, psychic, oracle, vampire hunter",
    ),
    (
        Kind.UNMODELLED,
        "mafia",
        "framer, janitor, strongman, ninja, traitor, encryptor, lawyer, tailor, poisoner, consigliere, blackmailer, "
        "forger, disguiser, ambusher, hypnotist, minion, sorcerer, sorceress, wolf cub, big bad wolf, dream wolf",
    ),
    (
        Kind.THIRD_SIDE,
        "town",
        "jester, fool, tanner, cult, cultist, cult leader, survivor, executioner, lyncher, arsonist, amnesiac, "
        "vampire, pirate, plaguebearer, juggernaut, coven, piper, lone wolf, neutral, third party, 3rd party",
    ),
]
_MODIFIERS = (
    "extra, macho, naive, insane, paranoid, weak, backup, odd night, even night, non consecutive, compulsive, "
    "loyal, disloyal, ascetic, novice, lazy, loud"
)
_OTHER_WORDS: dict[Rule | Mark, str] = {
    Rule.NIGHT_START: "night start, nightstart, night first",
    Rule.N0: "n0, night 0, night zero, n0 check, n0 peek",
    Rule.NO_SKIP: "no skip, noskip, no skips, no skipping, must eliminate, must lynch, mandatory lynch",
    Rule.WHITE_FLAG: "white flag, whiteflag",
    Rule.RED_FLAG: "red flag, redflag",
    Rule.BLACK_FLAG: "black flag, blackflag",
    Rule.LOVERS: "lovers",
    Rule.NIGHTLESS: "nightless, no night, no nights, no kill, no kills, no night kill, no night kills",
    Rule.SEMI_NIGHTLESS: "semi nightless, seminightless",
    Rule.DOUBLE_DAY: "double day, doubleday, double days",
    Mark.BREAK: "and, daytalk, day talk, daychat, day chat, no daytalk",  # Talk can't change a random vote.
    Mark.DASH: "to",
    Mark.PLUS: "plus",
    Mark.VERSUS: "v, vs, versus, against",
    Mark.OR: "or, maybe",
    Mark.OUT_OF: "out of, of, in, among, for",
    Mark.REST: "rest, remainder, remaining, everyone else",
    Mark.WITH: "with",
    Mark.INCLUDING: "including, incl",
    Mark.PLAYERS: "players, player, p, people, ppl, signups, sign ups",
    Mark.DAY_START: "day start, daystart, day first, no night start",
    Mark.APPROX: "approx, approximate, approximately",
    Mark.NO_ROLES: "mountainous, no roles, no power roles, without roles",
    Mark.NO_OTHER_ROLES: "no other roles",
    Mark.RANDOM_SLOT: (
        "random, random town, random mafia, town killing, town investigative, town protective, town support, "
        "mafia killing, mafia support, mafia deception, neutral killing, ti, tp, tk, ts, rt, rm"
    ),
    Mark.FILLER: (
        "standard, open, setup, game, roles, role list, list, team, aligned, total, the, "
        "i, we, have, there, is, are, balanced, fair"
    ),
}
_UP_TO_NINETEEN = (
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, "
    "sixteen, seventeen, eighteen, nineteen"
)
_TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
_IRREGULAR_PLURALS = {"olf": "olves", "child": "children", "person": "people", "oso": "osi", "man": "men", "y": "ies"}


def _plurals(word: str) -> list[str]:
    irregular = [word.removesuffix(one) + many for one, many in _IRREGULAR_PLURALS.items() if word.endswith(one)]
    return [word + ("es" if word.endswith(("s", "ch")) else "s"), *irregular]


def _nouns() -> dict[str, Noun]:
    singular = {name: Noun(name, kind, team) for kind, team, names in _OTHER_ROLES for name in names.split(", ")}
    for kind, team, spellings in _NOUNS:
        words = spellings.split(", ")
        singular |= dict.fromkeys(words, Noun(words[0], kind, team))
    plural = {many: replace(noun, plural=True) for word, noun in singular.items() for many in _plurals(word)}
    pairs = dict.fromkeys(("mason pair", "pair of masons"), replace(singular["mason"], players=2))
    return singular | plural | pairs | {"townsfolk": plural["townies"]}


def _numbers() -> dict[str, int]:
    small = _UP_TO_NINETEEN.split(", ")
    numbers = {word: value for value, word in enumerate(small)}
    for tens, word in enumerate(_TENS.split(", "), start=2):
        numbers[word] = 10 * tens
        numbers |= {f"{word} {small[units]}": 10 * tens + units for units in range(1, 10)}
    return numbers


MEANINGS: dict[str, Meaning] = {
    **_nouns(),
    **_numbers(),
    **{word: Modifier(word) for word in _MODIFIERS.split(", ")},
    **{word: meaning for meaning, words in _OTHER_WORDS.items() for word in words.split(", ")},
}
