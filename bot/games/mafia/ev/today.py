"""What town should do today, and how many wrong votes it has left."""

from bot.games.mafia.ev.analysis import Analysis, Finding
from bot.games.mafia.words import wins
from bot.text import as_json, dotted, ordinal, percent
from gameodds import mafia
from gameodds.mafia import Move, Opening, Setup
from gameodds.mafia.advice.wrong_votes import wrong_votes_to_lose
from gameodds.mafia.catalog import COP, DOCTOR
from gameodds.mafia.evaluate import Engine, choose_engine
from gameodds.mafia.kinds import SHOOTING, STOPPING_KILLS
from gameodds.mafia.roles import Side, Trait
from gameodds.mafia.rules import Rule
from gameodds.mafia.setups import START

_MAX_PLAYERS_FOR_OPENINGS = 20  # Playing out each opening of a larger game would leave no time for its roles.
_DOING = {Move.VOTE: "voting", Move.SKIP: "skipping"}
_CHANGE_WHO_DIES = {
    *STOPPING_KILLS,
    *SHOOTING,
    *(Trait.SHOOTS_ON_DEATH, Trait.SHOOTS_IF_VOTED_OUT),
    *(Trait.BULLETPROOF, Trait.SURVIVES_VOTE),
}


def today(analysis: Analysis) -> Finding:
    """A game under way gets advice, as does one without roles. Others get only a warning, unless explained."""
    setup, outcome = analysis.setup, analysis.outcome
    is_standard = analysis.is_open and choose_engine(setup)[0] is Engine.STANDARD
    figures = _standard_figures(setup) if is_standard else {}
    if not outcome.town_wins:
        return Finding([], figures)

    in_full = analysis.options.explain and (not outcome.margin or setup.players <= _MAX_PLAYERS_FOR_OPENINGS)
    is_simple = not analysis.has_power and len(setup.sides) == 2
    gets_advice = analysis.is_open and (in_full or is_simple or setup.stage != START)
    wrong_votes = wrong_votes_to_lose(setup)
    advice = warning = ""
    if gets_advice:
        openings = mafia.openings(setup, evaluator=analysis.evaluator)
        options = openings.options
        advice = _every_move(analysis, openings) if in_full and len(options) > 1 else _best_move(analysis, options)
        figures["openings"] = [{"move": each.move.value, "town_wins": as_json(each.town_wins)} for each in options]
        if wrong_votes is not None:
            figures["mislynches"] = wrong_votes
    if wrong_votes and (gets_advice or wrong_votes == 1) and outcome.town_wins < 1:
        warning = _wrong_votes(analysis, wrong_votes)
    line = f"{advice} {warning}".strip()
    return Finding([line] if line else [], figures)


def _best_move(analysis: Analysis, options: tuple[Opening, ...]) -> str:
    stage = analysis.setup.stage
    if stage.caught and not stage.is_night:
        return "Vote out whoever is caught."
    if len(options) < 2:
        return ""
    best = options[0]
    opposite = Move.VOTE if best.move is Move.SKIP else Move.SKIP
    other = next((each for each in options if each.move is opposite), None)
    if stage == START and best.move is Move.VOTE:  # Nobody needs telling.
        return ""
    day = "day 1" if stage == START else "today"
    advice = f"Best for {day}: **{_named(analysis, best.move)}**"
    if other is None:
        return f"{advice}."
    if best.town_wins - other.town_wins <= analysis.outcome.margin:
        return f"Voting and skipping are {'about equal' if analysis.outcome.margin else 'equal'} for {day}."
    is_close = percent(other.town_wins) == percent(best.town_wins)
    return f"{advice} ({_DOING[other.move]} gives {'a shade less' if is_close else analysis.shown(other.town_wins)})."


def _every_move(analysis: Analysis, openings: mafia.Openings) -> str:
    best, *others = openings.options
    otherwise = dotted(f"{_named(analysis, each.move)} {analysis.shown(each.town_wins)}" for each in others)
    text = (
        f"Best opening: **{_named(analysis, best.move)}** ({analysis.shown(best.town_wins)}). Otherwise: {otherwise}."
    )
    if openings.mafia_claim_cop:
        words = analysis.words
        text += f" But the {words.side(Side.MAFIA)} do best to claim {words.name(COP)} first."
    return text


def _named(analysis: Analysis, move: Move) -> str:
    """In the asker's words. To the exact solver, a named townie is a mason."""
    words, roles = analysis.words, analysis.roles
    named = next((words.name(role) for role in roles if role.can_claim and not role.powers), "masons")
    return move.replace("cop", words.name(COP)).replace("doctor", words.name(DOCTOR)).replace("masons", named)


def _wrong_votes(analysis: Analysis, wrong_votes: int) -> str:
    setup = analysis.setup
    can_be_saved = any(power in _CHANGE_WHO_DIES for role in analysis.roles if role.can_claim for power in role.powers)
    unless = ", unless a role changes who dies" if can_be_saved else ""
    if Rule.VENGEFUL in setup.rules and setup.stage == START:
        unless = ", unless the townie who is voted out shoots well"
    if wrong_votes == 1:
        is_today = not (setup.stage.is_night or setup.stage.caught or Rule.NIGHT_START in setup.rules)
        return f"⚠ {'A wrong vote today' if is_today else 'The first wrong vote'} loses the game{unless}."
    return f"{wins(analysis.words, Side.MAFIA)} on the {ordinal(wrong_votes)} wrong vote{unless}."


def _standard_figures(setup: Setup) -> dict[str, object]:
    first = mafia.first_day(setup)
    return {
        "mislynches": first.mislynches,
        "skip_today": as_json(first.skip_today),
        "eliminate_today": as_json(first.eliminate_today),
    }
