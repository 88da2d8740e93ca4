"""What `/mafia-ev` adds when asked: what the roles are worth, and what to change."""

from contextlib import suppress

from bot.games.mafia.analysis import Analysis, Finding
from bot.games.mafia.words import forecast_json, named, points, roughly
from bot.text import as_json, count, decimal, dotted
from gameodds import OddsError, mafia
from gameodds.mafia import Setup, Verdict
from gameodds.mafia.advice.forecast import is_fair
from gameodds.mafia.evaluate import trusted
from gameodds.mafia.roles import Side

_ONE_VARIANT = "To change a setup with variants, ask about one of them."


def honest_mafia(analysis: Analysis) -> Finding:
    outcome, team = analysis.outcome, analysis.words.side(Side.MAFIA)
    chance = trusted(analysis.parsed.setup, outcome, analysis.evaluator)
    line = f"If the {team} never lied about roles: {analysis.shown(chance)}."
    if analysis.shown(chance) == analysis.shown(outcome.town_wins):
        line = f"Lying about roles gains the {team} next to nothing here."
    return Finding([line] if analysis.has_power else [], {"town_wins_trusted": as_json(chance)})


def without_roles(analysis: Analysis) -> Finding:
    with suppress(OddsError):  # Some rules need a role.
        chance = analysis.evaluator.outcome(analysis.variants[0].without_roles()).town_wins
        line = f"The same teams without roles: {analysis.shown(chance)}."
        has_same_teams = len(analysis.outcome.wins) == 2
        return Finding([line] if has_same_teams else [], {"town_wins_without_roles": as_json(chance)})
    return Finding()


def role_worths(analysis: Analysis, setup: Setup) -> Finding:
    worths = mafia.role_worths(setup, evaluator=analysis.evaluator)
    margin = max((each.margin for each in worths), default=0)
    names = dict(zip(setup.roles.names, analysis.words.roles(setup.roles), strict=True))
    listed = dotted(
        f"{names[each.role]} {'+' * (each.worth > 0)}{decimal(each.worth * 100, 0 if margin else 1)}" for each in worths
    )
    within = f" (±{points(margin)})" if margin else ""
    line = f"Points that each role adds to {named(analysis.words)}'s chance{within}: {listed}."
    rows = [{"role": each.role, "worth": as_json(each.worth), "margin": each.margin} for each in worths]
    lines = [line] if worths else []
    if left_out := [name for role, name in names.items() if role not in {each.role for each in worths}]:
        lines.append(f"Not worked out: {', '.join(left_out)}. To compare, ask about the setup without one.")
    return Finding(lines, {"role_worths": rows})


def fixes(analysis: Analysis) -> Finding:
    setup, words, real = analysis.parsed.setup, analysis.words, analysis.forecast
    if not isinstance(setup, Setup):
        return Finding([_ONE_VARIANT], {"fixes": []})
    if real is None or real.verdict is Verdict.FAIR:
        return Finding(["It is fair as it stands."] if real else [], {"fixes": []})
    found = mafia.fixes(setup, reads=analysis.reads, words=words, evaluator=analysis.evaluator)
    found = tuple(fix for fix in found if _spares_unknown_roles(analysis, setup, fix.setup))
    goal = "it fair" if real.verdict else f"{named(words)}'s chance even"
    title = f"To make {goal}:" if all(is_fair(fix.forecast.town_wins) for fix in found) else "The nearest found:"
    lines = [
        f"• {fix.description.capitalize()}: **{roughly(fix.forecast.town_wins)}** (`{analysis.text_of(fix.setup)}`)"
        for fix in found
    ]
    rows = [
        {"change": fix.description, "setup": str(fix.setup), "forecast": forecast_json(fix.forecast)} for fix in found
    ]
    nothing = f"No small change was found to make {goal}. `/mafia-balance {setup.players} players` starts afresh."
    return Finding([title, *lines] if lines else [nothing], {"fixes": rows}, [fix.setup for fix in found])


def adjustments(analysis: Analysis, target: int) -> Finding:
    setup = analysis.parsed.setup
    if not isinstance(setup, Setup):
        return Finding([_ONE_VARIANT], {"adjustments": []})
    found = mafia.adjustments(setup, target=target, words=analysis.words, evaluator=analysis.evaluator)
    found = tuple(each for each in found if _spares_unknown_roles(analysis, setup, each.setup))
    lines = [
        f"• {each.description.capitalize()}: **{analysis.shown(each.town_wins)}** (`{analysis.text_of(each.setup)}`)"
        for each in found
    ]
    goal = f"nearer {target}% with random votes"
    lines = [f"To get {goal}:", *lines] if lines else [f"No single change was found to come {goal}."]
    if setup.is_standard:
        players = count(mafia.break_even(setup.mafia, target=target).players, "player")
        lines.append(f"With no roles, {analysis.words.counted(Side.MAFIA, setup.mafia)} need {players} to reach it.")
    rows = [
        {"change": each.description, "setup": str(each.setup), "town_wins": as_json(each.town_wins)} for each in found
    ]
    return Finding(lines, {"adjustments": rows}, [each.setup for each in found])


def _spares_unknown_roles(analysis: Analysis, setup: Setup, changed: Setup) -> bool:
    """`approx` counts them as plain players, so a change must not be to one of them."""
    unknown = len(analysis.parsed.unmodelled)
    has_townies = changed.plain_townies >= min(setup.plain_townies, unknown)
    return has_townies and changed.plain_mafia >= min(setup.plain_mafia, unknown)
