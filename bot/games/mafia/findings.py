"""What `/mafia-ev` says of every setup: its EV, its forecast and what real games have shown."""

from collections.abc import Mapping
from dataclasses import replace

from bot.games.mafia.analysis import Analysis, Finding
from bot.games.mafia.words import about, forecast_json, named, points, roughly, verdict, wins, with_range
from bot.text import Chance, as_json, bold_chance, dotted, percent
from gameodds.mafia import ParsedSetup, Rule, Setup
from gameodds.mafia.advice.forecast import DEFAULT_READS, MAX_PLAYERS_FORECAST
from gameodds.mafia.advice.real_games import real_games
from gameodds.mafia.advice.record import TRIED_READS, FittedReads, record_luck
from gameodds.mafia.idle import idle_roles
from gameodds.mafia.reading import Record
from gameodds.mafia.roles import Side
from gameodds.mafia.setups import START
from gameodds.mafia.words import MAFIA_WORDS, Words

_BYSTANDERS = (Side.JESTER, Side.SURVIVOR)
_SURPRISING = 0.05
_NOTABLE_DRAW = 0.005


def players(analysis: Analysis) -> Finding:
    parsed, setup = analysis.parsed, analysis.parsed.setup
    dealt = analysis.certain_roles
    return Finding(
        figures={
            "players": setup.players,
            "town": setup.town,
            "mafia": setup.mafia,
            "setup": _text_for_programs(parsed),
            "roles": [{"name": role.name, "side": role.side, "count": count} for role, count in dealt.counts.items()],
            "approximated": list(parsed.unmodelled),
        }
    )


def _text_for_programs(parsed: ParsedSetup) -> str:
    """In Mafia's words. With no cop to mislead, a godfather or a miller is written as a plain player."""
    setup = parsed.setup
    if isinstance(setup, Setup) and Rule.VENGEFUL not in setup.rules:
        plain = [role for role in idle_roles(setup.roles) if role.name in ("godfather", "miller")]
        setup = replace(setup, roles=setup.roles.without(tuple(plain)))
    return str(replace(parsed, setup=setup, words=MAFIA_WORDS))


def ev(analysis: Analysis) -> Finding:
    outcome, words, first = analysis.outcome, analysis.words, analysis.variants[0]
    figures = {
        "town_wins": as_json(outcome.town_wins),
        "method": "simulated" if outcome.margin else "exact",
        "margin": outcome.margin,
        "sides": [{"side": side, "players": n, "wins": as_json(outcome.wins[side])} for side, n in first.sides.items()],
        "draw": as_json(outcome.draw),
    }
    if first.is_over:
        mafia = words.side(Side.MAFIA)
        return Finding([f"{wins(words)} **0%**: the {mafia} have already won, before anybody votes."], figures)

    chance = bold_chance(outcome.town_wins)
    if outcome.margin:
        chance = f"**{roughly(outcome.town_wins)}** (±{points(outcome.margin)}, simulated)"
    play = "votes are blind but roles are played well" if analysis.has_power else "every vote is random"
    since = "" if first.stage == START else " from here"
    lines = [f"{wins(words)} {chance}{since} if {play}."]
    if len(outcome.wins) > 2:
        draw = f"nobody {about(outcome.draw)}" if outcome.draw >= _NOTABLE_DRAW else ""
        line = f"The others: {dotted([*_by_team(outcome.wins, words), draw])}."
        if besides := [
            f"{words.side(side)} {about(outcome.wins[side])}" for side in _BYSTANDERS if side in outcome.wins
        ]:
            line += f" Besides, without ending the game: {dotted(besides)}."
        lines.append(line)
    elif outcome.draw >= _NOTABLE_DRAW:
        lines[0] += f" Nobody is left in {about(outcome.draw)} of games."
    return Finding(lines, figures)


def forecast(analysis: Analysis) -> Finding:
    real, outcome, words = analysis.forecast, analysis.outcome, analysis.words
    if real is None:
        return Finding([f"Real players would do better, but there is no forecast past {MAX_PLAYERS_FORECAST} of them."])
    figures = {"forecast": forecast_json(real), "reads": analysis.reads, "verdict": real.verdict}
    if analysis.variants[0].is_over:
        return Finding([], figures)
    if not outcome.margin and outcome.town_wins in (0, 1):
        winner = wins(words, Side.TOWN if outcome.town_wins else Side.MAFIA)
        opening = "⚠ Broken setup" if analysis.variants[0].stage == START else "The game is decided"
        return Finding([f"{opening}: with the best play, {winner.lower()} every time."], figures)

    who = "With real players" if analysis.reads == DEFAULT_READS else f"With reads of {analysis.reads:g}"
    if real.verdict:
        return Finding([f"{who} {with_range(real)}: **{verdict(real.verdict, words)}**."], figures)
    town = f"{words.side(Side.TOWN)} {with_range(real)}"
    return Finding([f"{who}: {dotted([town, *_by_team(real.sides, words)])}."], figures)


def _by_team(chances: Mapping[Side, Chance], words: Words) -> list[str]:
    return [f"{words.side(side)} {about(won)}" for side, won in chances.items() if side.is_team]


def variants(analysis: Analysis) -> Finding:
    if isinstance(analysis.parsed.setup, Setup):
        return Finding(figures={"variants": []})
    words = analysis.words
    chances = dict(zip(analysis.variants, (each.town_wins for each in analysis.outcome.variants), strict=True))
    listed = dotted(f"{analysis.variant_name(variant)} {about(chance)}" for variant, chance in chances.items())
    rows = [{"setup": words.short(variant), "town_wins": as_json(chance)} for variant, chance in chances.items()]
    return Finding([f"By variant, with blind votes: {listed}."], {"variants": rows}, analysis.variants)


def played(analysis: Analysis) -> Finding:
    """The group's own record if it gave one, and otherwise any published totals."""
    if analysis.parsed.record:
        return _record(analysis, analysis.parsed.record)
    real = None if analysis.parsed.unmodelled else real_games(analysis.parsed.setup)
    if real is None:
        return Finding()
    share, town = about(real.town_wins / real.games), named(analysis.words)
    line = f"In real games {town} won {real.town_wins} of {real.games} ({share}): {real.community}."
    figures = {"games": real.games, "town_wins": real.town_wins, "community": real.community, "source": real.source}
    return Finding([line], {"real_games": figures})


def _record(analysis: Analysis, record: Record) -> Finding:
    luck = record_luck(analysis.parsed.setup, record.wins, record.games, evaluator=analysis.evaluator)
    chance, how = min((luck.at_least, "well or better"), (luck.at_most, "badly or worse"))
    judged = "that could well be luck" if chance > _SURPRISING else "that is hard to put down to luck"
    shown = percent(chance, 0)
    won = f"{named(analysis.words).capitalize()} won {record.wins:,} of {record.games:,}"
    lines = [f"{won}: **{judged}**. Guessing does as {how} {shown} of the time."]
    reads = luck.reads
    if reads:
        lines.append(_fitted(reads))
    figures = {
        "wins": record.wins,
        "games": record.games,
        "at_least": as_json(luck.at_least),
        "at_most": as_json(luck.at_most),
        "reads": reads and {"value": reads.best, "low": reads.low, "high": reads.high},
    }
    return Finding(lines, {"record": figures})


def _fitted(reads: FittedReads) -> str:
    fewest, most = TRIED_READS[0], TRIED_READS[-1]
    pointed = f"These games point to `reads:{reads.best:.2g}`"
    if reads.low == reads.high:
        return f"{pointed} or {'more' if reads.best == most else 'less'}, where 1 is guessing."
    low = "almost 0" if reads.low == fewest else f"{reads.low:.2g}"
    high = f"over {most}" if reads.high == most else f"{reads.high:.2g}"
    return f"{pointed}, where 1 is guessing, but allow anything from {low} to {high}."
