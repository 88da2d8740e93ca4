"""Gives each turn of phrase the one spelling that the grammar reads."""

import re
from collections.abc import Callable

from gameodds.mafia.reading.vocabulary import MEMBER, NARRATORS, PLAYERS, ROLE, ROLE_AHEAD, SHOTS, SIDE, WORDS
from gameodds.numbers import MULTIPLIERS

_Phrases = dict[str, str | Callable[[re.Match[str]], str]]

_OF = "(?:of|out of|in|among)"
_ARE = "(?:(?:of them|is|are|as|an?|the) )*"
_THE_REST = "(?:rest|remainder|remaining|everyone else|others|fill with)[ :=]+(?:of )?(?:(?:the )?players )?"
_PLAYERS_AHEAD = rf"(?: an?| \d+)?(?:{ROLE_AHEAD}| goons?| mafios| townie| villager| vt)"
_WHEN = r"(?: (?:on )?(?:night|day|n|d) ?\d+\b| last night| yesterday)"
_KILLED = "(?:killed|lynched|voted out|eliminated)"
_REMARK = "does,"  # Filler that shows the role before it to be spoken of, and not dealt again.
_AND = r"(?:, ?| and | ?[+/] ?)"
_CANNOT = r"\b(?:cant|cannot|can not|may not|no)"
_PROTECT = "(?:protect|heal|save|guard|target)"
_SELF_PROTECT = rf"(?:self {_PROTECT}(?:s|ion)?|{_PROTECT} (?:him|her|them)sel(?:f|ves))\b"
_CURE = "(?:1x? |an? )?(?:heal|healing|save|cure|life)(?: potion)?"
_POISON = "(?:1x? |an? )?(?:poison|kill|death)(?: potion)?"
_MULTIPLIERS = MULTIPLIERS | {"dozen": 12}


def _side_of(members: str) -> str:
    word = WORDS[members.removeprefix("the ")]
    return "wolf" if word.is_wolf else word.side or "neutral"


def _with_sides(found: re.Match[str]) -> str:
    side, roles = _side_of(found[1]), found[2]
    return " with" + re.sub(rf"((?:^| and)(?: an?| \d+)?)(?! {side})(?={ROLE_AHEAD})", rf"\1 {side}", roles)


_SHORTHAND: _Phrases = {
    r"\bw/o\b ?": "without ",
    r"\bw/ ?": "with ",
    r" ?& ?": " and ",
    r"\band ?/ ?or\b": "/",
    rf"\b({SIDE}) (?:aligned|team|side|roles)(?= ?:)": r"\1",
    r"\b2nd\b": "second",
    r"\b3rd\b": "third",
    r"(?<![\d:])\d{1,3}(?:,\d{3})+(?!\d)": lambda number: number[0].replace(",", ""),
    r"\bhalf a dozen\b": "6",
    rf"\ba (?=(?:{'|'.join(_MULTIPLIERS)})\b)": "1 ",
    rf"(?<!\d)(\d{{1,9}}) ?({'|'.join(_MULTIPLIERS)})\b": lambda number: str(int(number[1]) * _MULTIPLIERS[number[2]]),
}
_ABOUT_ROLES: _Phrases = {
    r"\b(?:plain|simple|ordinary|regular|normal) (?=town|vill|civ|citizen|goon|mafi|wol|werewol)": "vanilla ",
    rf"{_CANNOT} {_SELF_PROTECT}": _REMARK,  # That is the usual rule.
    rf"\b(?:can |may )?{_SELF_PROTECT}": "self protect",
    rf"{_CANNOT} {_PROTECT} the same \w+(?: twice| 2 nights)?(?: in a row| running)?": "no repeat",
    r"(?<=consecutive) nights?\b(?! \d+ (?!shot))": "",
    rf"(?<=witch) ?(?:\(|with )(?:{_CURE}{_AND}{_POISON}|{_POISON}{_AND}{_CURE}|2 potions)\b\)?": "",  # She has both.
    rf"(?<=[a-z]) ?[-:] ({SHOTS})(?= ?(?:$|[,;\n]))": r" (\1)",  # "Vigilante - 1 shot"
    rf"(?<=[a-z]) with ({SHOTS})(?!{ROLE_AHEAD})": r" (\1)",  # "vigilante with 2 shots"
    r"\b(?:power|special) roles? ?:|\bwhat (?:power|special) roles\b": ",",
    r"(\d) (?:plain|ordinary|regular|normal|vanilla) (?:players|people)\b": r"\1 vts",
    r"(\d) other (?:players|people)\b": r"\1 others",
    # Where a line break is lost, "Vanilla" mustn't make a "vanilla cop" or a "vanilla mafia" with the next line.
    r"(?<!\d)((?:[3-9]|\d\d+)(?: ?x)? vanilla)(?= cop\b)": r"\1s",
    r"town vanilla(?= mafia| scum| goon)": "town vt",
    rf"(\d(?: ?x)? vanilla)(?= {SIDE}(?::(?! ?\d+(?:$|[,\n]| \w+:))| \(\d))": r"\1,",
    r"(\d(?: ?x)? vanilla)(?= (?:mafia|scum|wolves|werewolves) \d+ ?x? (?:goon|mafi|wol|werewol))": r"\1,",
    rf"vanilla(?= {SIDE}: ?[a-z])": "vanilla,",
}
_ABOUT_SIDES: _Phrases = {
    # "town has a cop and a roleblocker"
    rf"(?<!\d )\b({SIDE}) (?:also )?(?:has|have|gets?)({_PLAYERS_AHEAD}(?:(?! and {SIDE} )[^,.;\n])*)": _with_sides,
    # "a doctor on the mafia side", "a cop for town"
    rf"({ROLE}s?) (?:is |are )?(?:on|for) (?:the )?({SIDE})(?: side| team)?(?=$|[,.;\n]| and)": r"\1 (\2)",
    # "7 villagers, 1 of the villagers is a seer"
    rf"\b(\d+) (?:of the )?({MEMBER}) (?:is|are) (?:also )?(an? |the )?(?={ROLE})": (
        lambda found: f"including {1 if found[3] else found[1]} {_side_of(found[2])} "
    ),
    # These name a side without counting a player: "town can skip", "the odds of town winning", "a good setup".
    rf"(?<!\d )\b{SIDE} (?=(?:has|have|can|may|must) (?!won|lost|\d))": ", ",
    rf"\b{SIDE} (?:to |will )?win(?:s|ning)?\b(?! \d+(?![\d:v]| ?p)| at| rate)": "odds",
    r"\b(?:an?|is (?:it|that|this)) good\b(?! guy| team)": "fair",
    rf"\b(fair|balanced|odds|chances?) for {SIDE}\b(?!:| x?\d+(?:$|,))": r"\1",
    r"\bhow many (?:town|townies|villagers)\b": "how many",
}
_ABOUT_GAMES_UNDER_WAY: _Phrases = {
    r"\b(?:final |f)(\d)\b": r"\1 left",
    # "the mafia killed the cop"
    rf"\b(?:we|they|(?<!\d ){SIDE}) (?:have |has |just )?{_KILLED}( \d* ?[a-z ]+?){_WHEN}?(?! ?[a-z])": (
        lambda found: "," + found[1].replace(" and ", " dead and ") + " dead"
    ),
    # The size at the start and the time of a death change nothing.
    rf"\b(\d+) (?:out )?of (?:the )?\d+(?: {PLAYERS})? (?:are |still )?(alive|left)\b": r"\1 \2",
    rf"\b(\d+(?: {PLAYERS})? (?:alive|left)) (?:out )?of \d+(?: {PLAYERS}\b)?(?! ?\w)": r"\1",
    rf"\b(died|{_KILLED}){_WHEN}": r"\1",
}
_ABOUT_COUNTS: _Phrases = {
    # "played 10 games and mafia won 8"
    r"(?:played )?(?<!\d)(\d+) (?:games|times),? (?:and )?((?:the )?\w+ won \d+)(?: of them| times)?": r"\2 of \1",
    # "2 mafia, is 2 mafia enough?"
    r"\b(\d+ [a-z]+)\b(.{0,200}\b(?:is|are)) \1(?= (?:enough|too|fair|ok|balanced))": r"\1\2",
    r"\bthe other (?=\d)": "",
    # "Werewolf for 12 players" names the game, and no player.
    rf"^(mafia|werewolf)(?=(?:[^\w(]| for | with )+\d+ ?{PLAYERS}\b)": r"\1 game",
    # "2 wolves, 7 villagers = 9"
    r"^([^=]*\dx? [a-z]+) ?= ?(\d+)\W*$": r"\1, total \2",
    # "2 of 9 are wolves"
    rf"(?<!\d)(?<!won )(?<!lost )(\d+) {_OF} (?:the )?(\d+)(?: ?{PLAYERS})? {_ARE}(?={MEMBER})": r"\2 players \1 ",
    # "wolves: 2 of 9"
    rf"\b(?!vanilla)({MEMBER}[ :-]+\d+) {_OF} (?:the )?(\d+)(?: ?{PLAYERS})?\b": r"\1 \2 players",
    # "3 mafia, 1 is a godfather"
    r"\b1 (?:player|person) (?=is (?:an?|the) )": "1 ",
    r"\b(\d+) of (?:which|whom|them)\b": r"including \1",
    rf"(\d {MEMBER}[,;:]? \(?)(\d+) (?:is|are) (?!(?:an? )?{MEMBER}(?! (?!and|with)\w))": r"\1including \2 ",
    rf"\b1 is (?=(?:the |a )?(?:{'|'.join(NARRATORS)})\b)": "including ",
    r"(?<=of us),? (?:but |and )?im (?:hosting|moderating|narrating)\b": " including the host",
    # "6 villagers v 3 wolves · seer", as a reply shows a setup
    r"( v \d+ \w+) ·": r"\1 including",
    # "6+cop:2" is "cop+6:2".
    r"(?<![\d:v])(?<![:v] )(\d+) ?\+([\w +]{0,60}[a-z]) ?(:|\bvs?) ?(?=\d)": r"\2+\1\3",
    # "the rest are villagers"
    rf"(?<!\d )\b{_THE_REST}{_ARE}({MEMBER})": (
        lambda rest: f", {rest[1]}" if WORDS[rest[1]].is_plural else f", {rest[1]}s"
    ),
}


def rephrased(text: str) -> str:
    for phrases in (_SHORTHAND, _ABOUT_ROLES, _ABOUT_SIDES, _ABOUT_GAMES_UNDER_WAY, _ABOUT_COUNTS):
        for pattern, replacement in phrases.items():
            text = re.sub(pattern, replacement, text)
    if not re.search(r"\b(?:town|vill|civ|citizen|vt|vanilla|good|innocents)", text):
        text = re.sub(r"(?<=\d )others\b", "towns", text)  # "3 wolves, 9 others"
    return text
