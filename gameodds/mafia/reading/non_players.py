"""Takes out of a list what only looks like players: line numbers, narrators, titles and rules."""

import re
from collections import Counter
from dataclasses import replace

from gameodds.errors import OddsError
from gameodds.mafia.catalog import INNOCENT_CHILD
from gameodds.mafia.reading.counts import Count
from gameodds.mafia.reading.entries import Entry
from gameodds.mafia.reading.statement import Statement
from gameodds.mafia.reading.vocabulary import NARRATORS
from gameodds.mafia.roles import Side
from gameodds.mafia.rules import Rule


def drop_list_numbers(entries: list[Entry], notes: list[str]) -> None:
    """In "1 Cop 2 VT 3 VT 4 Goon" the numbers count the lines, since nobody would count one role twice."""
    numbers = [entry.count and entry.count.text.strip("()[]") for entry in entries]
    has_repeats = len({tuple(entry.words) for entry in entries}) < len(entries)
    are_in_order = len(entries) > 2 and numbers == [str(number + 1) for number in range(len(entries))]
    if has_repeats and are_in_order and not any(entry.is_plural for entry in entries):
        notes.append(f"The numbers 1 to {len(entries)} are read as numbering the list.")
        for entry in entries:
            entry.count = Count.exactly(1)


def take_narrators(statement: Statement) -> None:
    """A narrator is no player, so he comes off a total that counts him."""
    narrators = [entry for entry in statement.entries if str(entry) in NARRATORS]
    for narrator in narrators:
        total, note = statement.total, f"The {narrator} isn't counted as a player"
        if narrator.joint == "INCLUDING" and not total:
            raise OddsError(f"Leave the {narrator} out of the counts, as in `9 players, 2 mafia`.")
        if total and narrator.players and _is_in_total(narrator, total, statement):
            fewest, most = (max(size - narrator.players, 0) for size in (total.fewest, total.most))
            statement.total = replace(total, fewest=fewest, most=most)
            note += f", which leaves {most}"
        statement.notes.append(f"{note}.")
    statement.entries = [entry for entry in statement.entries if entry not in narrators]


def _is_in_total(narrator: Entry, total: Count, statement: Statement) -> bool:
    if narrator.joint == "PLUS" or (narrator is statement.entries[0] and narrator.joint in ("AND", "WITH")):
        return False
    counts_everybody = statement.texts("COLON") or re.search("people|ppl|person|of us", total.text)
    return narrator.joint == "INCLUDING" or bool(counts_everybody)


def take_rules(statement: Statement, *, is_list: bool) -> None:
    """`lovers` and `vengeful` are roles too, but as rules they have no count and no side."""
    bare = {
        str(entry): entry
        for entry in statement.entries
        if len(entry.words) == 1 and not (entry.count or entry.tag or entry.status)
    }
    if "vengeful" in bare and Rule.NIGHTLESS in statement.rules:
        statement.entries.remove(bare["vengeful"])
        statement.rules.add(Rule.VENGEFUL)
    lovers = bare.get("lover")
    if not (lovers and lovers.is_plural):
        return
    others = [entry for entry in statement.entries if entry is not lovers and any(entry.counts)]
    has_powers = any(word.role not in (None, INNOCENT_CHILD) for entry in others for word in entry.words)
    has_teams = statement.ratio or statement.has_teams_versus
    if statement.texts("VERSUS") and not any(word.is_townie for word in statement.words):
        is_list = False  # "10 vanilla vs 3 wolves, lovers"
    if "cupid" in map(str, others) and not has_teams:
        statement.entries.remove(lovers)
        statement.notes.append("Cupid makes the lovers, so they aren't counted as more players.")
    elif not is_list and (has_teams or not has_powers):
        statement.entries.remove(lovers)
        statement.rules.add(Rule.LOVERS)


def take_titles(statement: Statement) -> None:
    """Drop "Vanilla" or "Mafia" where it stands once, as the name of a game whose teams are counted elsewhere."""
    members = [entry for entry in statement.entries if not (entry.is_role or entry.is_heading)]
    uncounted = Counter(str(entry) for entry in members if not entry.count)
    counted = {entry.side for entry in members if entry.count and (entry.is_team or entry.side is Side.TOWN)}
    if statement.total or statement.ratio:
        counted.add(Side.TOWN)
    if statement.ratio:
        counted.add(Side.MAFIA)
    for entry in members:
        if could_be_title(entry) and uncounted[str(entry)] == 1 and entry.side in counted:
            statement.entries.remove(entry)


def could_be_title(entry: Entry) -> bool:
    is_bare = not (entry.count or entry.is_heading or entry.is_plural or entry.status or entry.is_added)
    return is_bare and str(entry) in ("vanilla", "mafia", "werewolf")
