"""Every word and phrase that a setup may hold. The roles come from the catalog."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from lark import Token

from gameodds.mafia.catalog import ADJECTIVES, BY_NAME, OTHER_ROLES
from gameodds.mafia.role_list import plural
from gameodds.mafia.roles import Role, Side
from gameodds.mafia.rules import Rule


class Kind(Enum):
    TEAM = auto()  # "town" may be a whole team, a plain member, a role's side or a heading.
    PLAIN = auto()
    ROLE = auto()
    UNKNOWN = auto()  # A role that isn't in the catalog, or any word that we don't know.
    SLOT = auto()  # A role drawn at random from a kind, as "Town Killing" is.
    MODIFIER = auto()  # It changes the next role in a way that the model lacks, as "loyal" does.
    LIMIT = auto()
    STATUS = auto()


MEMBERS = (Kind.TEAM, Kind.PLAIN)


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A word about some of the players. `side` is theirs unless the text gives another, and None for a third party."""

    name: str
    kind: Kind
    side: Side | None = Side.TOWN
    role: Role | None = None
    is_wolf: bool = False
    is_plural: bool = False
    players: int = 1  # A "mason pair" is two.
    is_bracketed: bool = False  # Then it is about the role before it: "Cop (Town)", "Cop (1-shot)".
    trades: tuple["Word", ...] = ()  # The roles in a jack of all trades' brackets.

    @property
    def is_adjective(self) -> bool:
        """Whether it goes with the role after it, wherever it stands."""
        return self.kind in (Kind.LIMIT, Kind.MODIFIER) or (self.name in ADJECTIVES and not self.is_plural)

    @property
    def is_townie(self) -> bool:
        """Whether it names a plain member of town. "Vanilla" may be of any side."""
        return self.kind is Kind.PLAIN and self.side is Side.TOWN and self.name != "vanilla"


def _words(kind: Kind, side: Side | None, names: str) -> list[Word]:
    return [Word(name, kind, side, is_wolf="wolf" in name or name == "ww") for name in names.split(", ")]


NARRATORS = ("narrator", "moderator", "mod", "host", "storyteller", "game master", "gm")
_PLAYERS = [
    *[Word(name, Kind.UNKNOWN, None) for name in NARRATORS],
    *_words(Kind.TEAM, Side.TOWN, "town, village, t, good, good guy"),
    *_words(Kind.TEAM, Side.MAFIA, "mafia, scum, maf, m, evil, bad guy, werewolf, wolf, ww"),
    *_words(Kind.TEAM, Side.SECOND_TEAM, "second team, second mafia, rival mafia"),
    *_words(Kind.TEAM, Side.THIRD_TEAM, "third team, third mafia"),
    *_words(Kind.TEAM, Side.ALLY, "ally"),
    *_words(Kind.TEAM, None, "third party, neutral, independent, solo, self aligned"),
    *_words(
        Kind.PLAIN,
        Side.TOWN,
        "vanilla, townie, towny, vt, villager, citizen, civilian, townsperson, innocent, peasant",
    ),
    *_words(Kind.PLAIN, Side.TOWN, "civ, civvie, vill, villy, vanillager"),
    *_words(Kind.PLAIN, Side.MAFIA, "goon, mafioso, mobster, gangster, vanilla scum"),
    *_words(Kind.SLOT, Side.TOWN, "random, random town, town killing, town investigative, town protective"),
    *_words(Kind.SLOT, Side.TOWN, "town support, town power, power role, pr, ti, tp, tk, ts, rt"),
    *_words(Kind.SLOT, Side.MAFIA, "random mafia, mafia killing, mafia support, mafia deception, rm"),
    *_words(Kind.SLOT, None, "random neutral, neutral killing, neutral evil, neutral benign"),
    *[word for side, names in OTHER_ROLES.items() for word in _words(Kind.UNKNOWN, side, names)],
    *[Word(name, Kind.ROLE, role.side, role) for name, role in BY_NAME.items()],
]
_IRREGULAR_PLURALS = {"townsfolk": "townie", "townspeople": "townie", "mafiosi": "mafioso", "spies": "spy"}
_MODIFIERS = "naive, insane, paranoid, loyal, disloyal, lazy, loud, hated, loved, informed, x shot, simple minded"
_LIMITS = {
    "odd_nights": "odd night, odd nights, odd",
    "even_nights": "even night, even nights, even",
    "non_consecutive": "non consecutive, nonconsecutive",
    "novice": "novice",
    "compulsive": "compulsive",
}
_STATUSES = {
    "dead": "dead, died, killed, lynched, voted out, eliminated, gone",
    "cleared": "cleared, clear, clears, confirmed",
    "caught": "caught, exposed, red checked",
    "claimed": "claimed, claims, revealed, public, outed",
}


def _all_words() -> dict[str, Word]:
    words = {word.name: word for word in _PLAYERS}
    for name in ("villager", "citizen", "civilian", "goon", "mafia", "wolf", "werewolf"):
        words[f"vanilla {name}"] = replace(words[name], kind=Kind.PLAIN)
    words |= dict.fromkeys(("vanilla town", "vanilla townie", "vanilla towny"), words["vt"])
    words["mafia boss"] = words["mob boss"] = words["godfather"]
    for name, word in list(words.items()):
        for spelling in (name + "s", plural(name)):
            words.setdefault(spelling, replace(word, is_plural=True))
    for many, one in _IRREGULAR_PLURALS.items():
        words[many] = words[f"vanilla {many}"] = replace(words[one], is_plural=True)
    words["mason pair"] = words["pair of masons"] = replace(words["mason"], players=2)
    words |= {name: Word(name, Kind.MODIFIER) for name in _MODIFIERS.split(", ")}
    for kind, table in ((Kind.LIMIT, _LIMITS), (Kind.STATUS, _STATUSES)):
        words |= {spelling: Word(name, kind) for name, spellings in table.items() for spelling in spellings.split(", ")}
    return words


WORDS = _all_words()


def any_of(*kinds: Kind) -> str:
    """A regular expression for any word of these kinds."""
    names = [name for name, word in WORDS.items() if word.kind in kinds]
    return rf"(?:{'|'.join(sorted(names, key=len, reverse=True))})\b"


PLAYERS = "(?:players?|p|people|ppl|persons?|man|er|kids|students|friends|guests|sign ?ups|of us)"
SHOTS = r"(?:\d+[ -]?(?:shots?|bullets?|uses?)|1[ -]time)"
SIDE = "(?:the )?(?:town|village|villagers|mafia|scum|wolves|werewolves)"
TEAM, MEMBER = any_of(Kind.TEAM), any_of(*MEMBERS)
ROLE = rf"(?:{'|'.join(BY_NAME)})"
ROLE_AHEAD = rf"(?: (?:{any_of(Kind.TEAM, Kind.LIMIT, Kind.MODIFIER)}|{SHOTS})){{0,6}} {ROLE}(?:e?s)?\b"

EMOJI = {"🐺": "werewolf", "🔮": "seer", "👮": "cop", "💉": "doctor", "🧙": "witch", "🏹": "hunter", "💘": "cupid"}

_RULES = {
    Rule.NIGHT_START: (
        "nightstart, night first, start at night, starts at night, starting at night, begins at night, "
        "start with night, starts with night, starts with a night, begins with night"
    ),
    Rule.NO_SKIP: "noskip, no skips, no skipping, must eliminate, must lynch, mandatory lynch",
    Rule.WHITE_FLAG: "whiteflag",
    Rule.RED_FLAG: "redflag",
    Rule.BLACK_FLAG: "blackflag",
    Rule.LOVERS: "lovers rule",
    Rule.NIGHTLESS: "no night, no nights, no kill, no kills, no night kill, no night kills",
    Rule.SEMI_NIGHTLESS: "semi nightless, seminightless",
    Rule.DOUBLE_DAY: "doubleday, double days",
    Rule.MAJORITY: "majority win, majority wins, majority to win",
    Rule.NO_REPEAT: (
        "no repeats, no repeat protect, no repeat protection, no consecutive protects, cant repeat, "
        "no consecutive saves, no consecutive heals"
    ),
}
RULES = {rule.value: rule for rule in Rule} | {name: rule for rule in _RULES for name in _RULES[rule].split(", ")}

_KILL = "(?:(?:night|mafia|wolf) ?)?(?:kills?|killing|deaths?)"
_ONE_NIGHT = r"(?:the )?(?:(?:nights?|n) ?[1-9]\d*(?: and \d+)?(?!\d|[ -]?shot)|(?:first|1st|second) night)"
# Why a game is outside the model, and a pattern for the words that say so.
OUTSIDE = {
    "means that roles aren't shown on death, and the model shows them": (
        "(?:no ?(?:role )?(?:reveals?|flips?)|roles (?:are )?(?:not|arent) (?:revealed|shown))(?: (?:up)?on death)?"
        "|flipless|alignment flips"
    ),
    "means that players don't know the role list, and in the model they do": (
        "(?:semi )?closed|(?:hidden|secret|unknown) roles"
    ),
    "is another way to win, which the model lacks": "(?:jester|tanner) ends the game|side kill|kill side",
    "skips some kills, and the model has no such rule but `semi-nightless`. Its games open by day, before any kill": (
        rf"no {_KILL} (?:(?:on|in|for|during|until|before|after) )?{_ONE_NIGHT}|no {_KILL} ?\({_ONE_NIGHT}\)"
        rf"|no {_ONE_NIGHT} {_KILL}|{_ONE_NIGHT}:? (?:is |has )?no {_KILL}"
    ),
}

_NEGATIONS = "no, without, not, but not, not including, not counting, minus, except, excluding, instead of"
NEGATIONS = tuple(_NEGATIONS.split(", "))

# The other words, by their terminals in the grammar.
_MARKS = {
    "AND": "and",
    "OR": "or, nor",
    "PLUS": "plus",
    "VERSUS": "v, vs, versus, against",
    "OF": "out of, of, in, among, for, from",
    "REST": "rest, remainder, everyone else, others",
    "WITH": "with",
    "INCLUDING": "including, incl, counting, of whom, of which",
    "ARTICLE": "a, an",
    "TIMES": "maybe, maybe a, optional, an optional, possibly a, "
    + ", ".join(negation + article for negation in NEGATIONS for article in ("", " a", " an")),
    "DAY_START": "day start, daystart, day first, no night start",
    "APPROX": "approx, approximate, approximately",
    "NO_ROLES": "mountainous, no roles, no power roles, without roles, without power roles, no special roles",
    "NO_OTHER_ROLES": "no other roles",
    "TITLE": (
        "mafia game, game of mafia, mafia setup, werewolf game, game of werewolf, werewolf setup, ultimate werewolf, "
        "werewolves of millers hollow"
    ),
    # Talk can't change a random vote, and the rest is what the model does anyway.
    "BREAK": (
        "but, daytalk, day talk, daychat, day chat, no daytalk, skip allowed, plurality, night kill, factional kill, "
        "can skip, may skip, skipping allowed, skipping is allowed, no lynch allowed, no lynch is allowed, "
        "majority lynch, majority vote, plurality lynch, plurality vote, full flips, vote or skip, skip or vote, "
        "role reveal, roles revealed, roles revealed on death, roles shown on death, should we skip, should we vote, "
        "should we lynch, should we no lynch, should we vote or skip, vote or no lynch, lynch or no lynch, "
        + ", ".join(
            f"{team} {wins} at parity" for team in ("mafia", "scum", "wolves", "werewolves") for wins in ("win", "wins")
        )
    ),
    "FILLER": (
        "standard, open, semi open, setup, game, role, roles, role list, list, team, aligned, total, the, either, "
        "i, we, were, my, our, have, has, got, there, theres, is, are, was, it, its, this, that, be, do, does, "
        "what, whats, how, should, can, would, odds, chance, chances, probability, ev, win rate, likely, "
        "balanced, balance, fair, please, pls, thanks, of them, of us, extra, now, still, already, "
        "get, gets, may, how many, too many, too few, too strong, enough, ok, okay, thoughts, hi, hello, hey, "
        "player, players, p, people, member, members, card, cards, alive, left, living, play, playing, run, "
        "hidden, unclaimed, lylo, mylo, elo, melo, also, some, us, count, number, special, sane, "
        "remaining, only, just, all, rules, down to, tonight, today, usually, normally, im, hosting, running, "
        "want, want to, going to, plan to, planning, planning on, planning to, thinking, think, about, you, will, "
        "use, using, who, whos, who wins, favored, favoured, so, gonna, winrate, best, need, remain, "
        "give me, tell me, show me, help me, for me, qty, quantity, amount, alignment, faction, "
        "how often, must have"
    ),
}
MARKS = {name: terminal for terminal, names in _MARKS.items() for name in names.split(", ")}


def kind_of(token: Token) -> Kind | None:
    """None for a token that is no word about players."""
    return token.value.kind if isinstance(token.value, Word) else None
