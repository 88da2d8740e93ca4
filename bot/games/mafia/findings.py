"""Each thing that `/mafia-ev` can say of a setup, in words and in figures."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.text import Chance, as_json, bold_chance, count, decimal, dotted, ordinal, percent
from gameodds import mafia
from gameodds.mafia import EV, Setup


class Finding(NamedTuple):
    lines: list[str]
    figures: Mapping[str, object]


def town_wins(setup: Setup, ev: EV) -> Finding:
    figures = {"town_wins": as_json(ev.contested)} | ({"town_wins_trusted": as_json(ev.trusted)} if setup.roles else {})
    if setup.is_over:
        return Finding(["Town wins **0%**: the mafia have already won, before anybody votes."], figures)
    play = "votes are blind but roles are played well" if setup.roles.has_power else "every vote is random"
    lines = [f"Town wins {bold_chance(ev.contested)} if {play}."]
    if setup.roles.has_power:
        if percent(ev.trusted, 2) == percent(ev.contested, 2):
            lines.append("Fake claims gain the mafia nothing here.")
        else:
            lines.append(
                f"That is against mafia who fake-claim. If every claim can be trusted: {percent(ev.trusted, 2)}."
            )
    if ev.forced_winner:
        lines.append(f"⚠ Broken setup: it is a forced {ev.forced_winner} win with the best play.")
    return Finding(lines, figures)


def standard_game(setup: Setup, target: int) -> Finding:
    today, even = mafia.first_day(setup), mafia.break_even(setup.mafia, target=target)
    if today.is_lylo:
        advice = "LYLO: town must eliminate a mafioso today."
    elif today.skip_today > today.eliminate_today:
        same = f"{setup.town - 1:,}:{setup.mafia:,}"
        advice = (
            f"Skip today, which makes it {same}: eliminating gives {_beside(today.eliminate_today, today.skip_today)}."
        )
    else:
        advice = f"Eliminate today: skipping gives {_beside(today.skip_today, today.eliminate_today)}."
    lines = [
        f"{'MYLO. ' * today.is_mylo}{advice} Mafia win on the {ordinal(today.mislynches)} mislynch.",
        f"With {setup.mafia:,} mafia, town reaches {target}% at {count(even.players, 'player')}.",
    ]
    figures = {
        "mislynches": today.mislynches,
        "skip_today": as_json(today.skip_today),
        "eliminate_today": as_json(today.eliminate_today),
    }
    return Finding(lines[1:] if setup.is_over else lines, figures)


def _beside(worse: Chance, better: Chance) -> str:
    return "a shade less" if percent(worse, 2) == percent(better, 2) else f"only {percent(worse, 2)}"


def without_roles(setup: Setup) -> Finding:
    ev = mafia.ev(setup.without_roles()).contested
    return Finding([f"The same teams without roles: {percent(ev, 2)}."], {"town_wins_without_roles": as_json(ev)})


def role_worths(setup: Setup) -> Finding:
    worths = mafia.role_worths(setup)
    points = dotted(f"{each.role} {'+' * (each.worth >= 0)}{decimal(each.worth * 100, 1)}" for each in worths)
    return Finding(
        [f"What each role adds to town's chance, in points: {points}"],
        {"role_worths": [{"role": each.role, "worth": as_json(each.worth)} for each in worths]},
    )


def best_opening(setup: Setup) -> Finding:
    openings = mafia.openings(setup)
    figures = {
        "openings": [{"move": each.move.value, "town_wins": as_json(each.town_wins)} for each in openings.options]
    }
    if not openings.options:
        return Finding(["The best opening depends on how the first night goes."], figures)
    best, *others = openings.options
    otherwise = dotted(f"{each.move} {percent(each.town_wins)}" for each in others)
    lines = [f"Best opening: **{best.move}** ({percent(best.town_wins)}). Otherwise: {otherwise}"] if others else []
    if openings.mafia_claim_cop:
        lines.append("The mafia do best to claim cop first, before town can open.")
    return Finding(lines, figures)


def adjustments(setup: Setup, target: int) -> Finding:
    changes = mafia.adjustments(setup, target=target)
    lines = [f"• {each.description.capitalize()}: **{percent(each.town_wins)}** (`{each.setup}`)" for each in changes]
    return Finding(
        [f"To get nearer {target}%:", *lines] if lines else [f"No single change comes nearer {target}%."],
        {
            "adjustments": [
                {"change": each.description, "setup": str(each.setup), "town_wins": as_json(each.town_wins)}
                for each in changes
            ]
        },
    )
