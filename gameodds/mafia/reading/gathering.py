"""Gathers the grammar's items into a statement."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from lark import Token

from gameodds.errors import OddsError, quoted
from gameodds.mafia.catalog import INNOCENT_CHILD, JACK_OF_ALL_TRADES
from gameodds.mafia.reading.choices import Choice
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.grammar import Count, Item, Line, Pick, Run, numbers_in, parse
from gameodds.mafia.reading.headings import apply_headings
from gameodds.mafia.reading.joints import spread_exclusions, spread_statuses, without_choices
from gameodds.mafia.reading.punctuation import tokenize
from gameodds.mafia.reading.splitting import Setting, split
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import NARRATORS, Kind
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import Rule


def read_statement(text: str, *, is_about_sign_ups: bool = False) -> Statement:
    """Read a text that is `without_markup`."""
    statement = Statement(text, tokenize(text))
    items = parse(statement.tokens)
    setting = _setting(statement, items)
    if is_about_sign_ups:
        setting = replace(setting, is_list=False, is_set_off=True)
    entries = _Gatherer(statement).entries(items, setting)
    spread_exclusions(entries, statement.notes)
    spread_statuses(entries)
    _drop_list_numbers(entries, statement.notes)
    apply_headings(entries, statement.notes)
    statement.entries = without_choices(entries, statement.choices)
    _take_narrators(statement)
    # "10 vanilla vs 3 wolves" gives the teams, though roles come on top of them.
    _take_rules(statement, is_list=setting.is_list and ("VERSUS" not in statement.facts or _names_townies(statement)))
    return statement


def _setting(statement: Statement, items: list[Item]) -> Setting:
    tokens = statement.tokens
    terminals = {token.type for token in tokens}
    has_ratio = not terminals.isdisjoint(("RATIO", "SHARE"))
    has_teams = has_ratio or statement.has_teams_versus
    lines = sum(isinstance(item, Line | list) for item in items)
    return Setting(
        is_list=_names_townies(statement) or not (has_teams or "TOTAL" in terminals),
        names_mafia_apart=has_ratio or _names_mafia_apart(tokens),
        is_set_off=lines > 1 + ("TOTAL" in terminals) or has_teams,
    )


def _names_townies(statement: Statement) -> bool:
    return any(
        word.kind is Kind.PLAIN and word.side is Side.TOWN and word.name != "vanilla" for word in statement.words
    )


def _names_mafia_apart(tokens: list[Token]) -> bool:
    """Whether the text names the mafia in two places. A bare "Werewolf" is a card, which can lie anywhere."""
    mentions: list[bool] = []  # For each, whether it is such a card.
    follows_bare_team = False
    for before, token in pairwise([Token("BREAK", ""), *tokens]):
        is_mafia = token.type == "WORD" and token.value.side is Side.MAFIA
        is_bare = is_mafia and token.value.kind is Kind.TEAM and before.type != "COUNT"
        if is_mafia and not follows_bare_team:
            mentions.append(is_bare and token.value.is_wolf)
        follows_bare_team = is_bare
    return len(mentions) > 1 and not all(mentions)


@dataclass(frozen=True, slots=True)
class _Gatherer:
    """Turns items into entries, and puts all else in the statement."""

    statement: Statement

    def entries(self, items: list[Item], setting: Setting) -> list[Entry]:
        entries: list[Entry] = []
        added = _joined_to_ratio(items)
        for at, (before, item) in enumerate(pairwise([Token("BREAK", ""), *items])):
            joint = before.type if isinstance(before, Token) else "BREAK"
            match item:
                case Token():
                    self.statement.facts.setdefault(item.type, []).append(str(item))
                case Pick():
                    self._pick(item)
                case list():
                    entries += self.entries(item, setting)
                case Line():
                    is_alone = len(item.runs) == 1 and _is_set_off(item.runs[0], joint, setting)
                    line = [
                        entry for run in item.runs for entry in self._run(run, replace(setting, is_set_off=is_alone))
                    ]
                    line[0].joint = joint
                    line[0 if joint == "PLUS" else -1].is_added = at in added
                    entries += line
        return entries

    def _run(self, run: Run, setting: Setting) -> list[Entry]:
        entries = split(run, setting, self.statement.notes)
        jacks = [entry for entry in entries for word in entry.words if word.role is JACK_OF_ALL_TRADES]
        for jack, trades in zip(jacks, run.trades, strict=True):
            jack.trades.append(self._trades(trades))
        last = entries[-1]
        names_side = last.is_team or (last.is_plural and not (last.is_role or last.count))  # "Villagers:"
        last.is_heading = names_side and (run.has_colon or bool(run.aside))
        inside = self.entries(run.aside, replace(setting, is_set_off=True))
        if inside and not last.is_heading and inside[0].players and not inside[0].status:
            if last.side in (Side.TOWN, Side.MAFIA) or len(inside) > 1 or inside[0].side not in (last.side, None):
                raise OddsError(
                    f"I can't tell whether the brackets after {quoted(str(last))} add players. "
                    "List everybody once, or give a team's size and its roles, as in `7 town (cop), 2 mafia`."
                )
            return entries  # "Jester (Neutral Evil)"
        return entries + inside

    def _trades(self, items: list[Item]) -> list[Entry]:
        trades = self.entries(items, Setting(is_list=False, is_set_off=False))
        for trade in trades:
            limits = {word.name for word in trade.words if word.kind is Kind.LIMIT}
            if trade.has(Kind.TEAM, Kind.PLAIN) or limits - {"shots 1"} or trade.status or trade.players != 1:
                raise OddsError(
                    "A jack of all trades has one shot of each role in his brackets: `JOAT (cop, doc, vig)`."
                )
        return trades

    def _pick(self, pick: Pick) -> None:
        options: list[list[Entry]] = []
        for entry in self.entries(pick.items, Setting()):
            if options and entry.joint in ("PLUS", "AND", ""):
                options[-1].append(entry)
            else:
                options.append([entry])
        self.statement.choices.append(Choice(pick.count, options))


def _is_set_off(run: Run, joint: str, setting: Setting) -> bool:
    """Words straight after a ratio or a total are a row of roles, unless `1x` says that they are one."""
    if setting.is_list:
        return setting.is_set_off
    if joint == "RATIO":
        return bool(run.count and "x" in run.count.text)
    is_head_count = run.count and run.count.text.isdecimal() and run.words[0].kind is Kind.TEAM  # "13p, 1 mafia cop"
    is_one_role = joint == "BREAK" and run.count and run.count.text == "1" and not is_head_count
    return bool(is_one_role) or (
        setting.is_set_off and joint != "TOTAL" and (setting.names_mafia_apart or not is_head_count)
    )


def _joined_to_ratio(items: list[Item]) -> set[int]:
    """The places of the lines that a chain of "+" joins to the ratio, on either side of it."""
    terminals = [item.type if isinstance(item, Token) else type(item).__name__ for item in items]
    places = set()
    for step in (-1, 1) if "RATIO" in terminals else ():
        at = terminals.index("RATIO") + 2 * step
        while 0 <= at < len(items) and (terminals[at - step], terminals[at]) == ("PLUS", "Line"):
            places.add(at)
            at += 2 * step
    return places


def _drop_list_numbers(entries: list[Entry], notes: list[str]) -> None:
    """In "1 Cop 2 VT 3 VT 4 Goon" the numbers count the lines, since nobody would count one role twice."""
    numbers = [entry.count and entry.count.text.strip("()[]") for entry in entries]
    has_repeats = len({tuple(entry.words) for entry in entries}) < len(entries)
    are_in_order = len(entries) > 2 and numbers == [str(number + 1) for number in range(len(entries))]
    if has_repeats and are_in_order and not any(entry.is_plural for entry in entries):
        notes.append(f"The numbers 1 to {len(entries)} are read as numbering the list.")
        for entry in entries:
            entry.count = Count.exactly(1)


def _take_narrators(statement: Statement) -> None:
    """A narrator is no player. He is taken off a total that includes him, and one of "people" or before a list does."""
    facts, entries = statement.facts, statement.entries
    statement.entries = [entry for entry in entries if str(entry) not in NARRATORS]
    for narrator in (entry for entry in entries if str(entry) in NARRATORS):
        totals = facts.get("TOTAL", [])
        if narrator.joint == "INCLUDING" and not totals:
            raise OddsError(f"Leave the {narrator} out of the counts, as in `9 players, 2 mafia`.")
        is_added = narrator.joint == "PLUS" or (narrator is entries[0] and narrator.joint in ("AND", "WITH"))
        counts_everybody = "COLON" in facts or re.search("people|ppl|person|of us", " ".join(totals))
        if totals and narrator.players and (narrator.joint == "INCLUDING" or (counts_everybody and not is_added)):
            facts["TOTAL"] = [
                "-".join(str(max(size - narrator.players, 0)) for size in numbers_in(each)) for each in totals
            ]
            statement.notes.append(f"The {narrator} isn't counted as a player, which leaves {facts['TOTAL'][0]}.")
        else:
            statement.notes.append(f"The {narrator} isn't counted as a player.")
        if narrator.joint == "INCLUDING" and len(facts["INCLUDING"]) == 1:
            del facts["INCLUDING"]


def _take_rules(statement: Statement, *, is_list: bool) -> None:
    """Gather the rules. `lovers` and `vengeful` are roles too, but as rules they have no count and no side."""
    statement.rules = set(map(Rule, statement.facts.get("RULE", [])))
    if "DAY_START" in statement.facts and Rule.NIGHT_START in statement.rules:
        raise OddsError("`day start` and `night start` disagree about how the game opens. Keep one of them.")
    bare = {
        str(entry): entry
        for entry in statement.entries
        if len(entry.words) == 1 and not (entry.count or entry.tag or entry.status)
    }
    if (lovers := bare.get("lover")) and lovers.is_plural:
        others = [entry for entry in statement.entries if entry is not lovers and any(entry.counts)]
        has_powers = any(word.role and word.role is not INNOCENT_CHILD for entry in others for word in entry.words)
        if "cupid" in map(str, others) and not (statement.has_ratio or statement.has_teams_versus):
            statement.entries.remove(lovers)
            statement.notes.append("Cupid makes the lovers, so they aren't counted as more players.")
        elif not is_list and (statement.has_ratio or statement.has_teams_versus or not has_powers):
            statement.entries.remove(lovers)
            statement.rules.add(Rule.LOVERS)
    if "vengeful" in bare and Rule.NIGHTLESS in statement.rules:
        statement.entries.remove(bare["vengeful"])
        statement.rules.add(Rule.VENGEFUL)
