"""Gather the figures for the chart of `/mafia-ev`."""

from dataclasses import replace

from bot.charts.chart import Chart
from bot.games.mafia.charts import Row, rows_chart, town_size_chart
from bot.games.mafia.ev.analysis import Analysis, Finding
from bot.games.mafia.words import EVEN
from bot.text import Chance
from gameodds.mafia import Curve, Forecast, ev_curve
from gameodds.mafia.advice.compare import log_odds, shifted
from gameodds.mafia.advice.forecast import MAX_PLAYERS_FORECAST


def chart(analysis: Analysis) -> Finding:
    if not analysis.is_open:
        return Finding(charts=[_by_variant(analysis)])
    setup, target, words = analysis.setup, analysis.options.target, analysis.words
    curve = ev_curve(setup, target=target or EVEN, evaluator=analysis.evaluator)
    return Finding(charts=[town_size_chart(analysis.reading, setup, curve, _forecasts(analysis, curve), target, words)])


def _by_variant(analysis: Analysis) -> Chart:
    with_reads = analysis.evaluator.outcomes(analysis.variants, reads=analysis.reads)
    rows = [
        Row(analysis.variant_name(variant), blind.town_wins, Forecast.of(real))
        for variant, blind, real in zip(analysis.variants, analysis.outcome.variants, with_reads, strict=True)
    ]
    return rows_chart("mafia-ev", analysis.reading, "Each variant", rows, analysis.words)


def _forecasts(analysis: Analysis, curve: Curve) -> dict[int, Chance]:
    setup = analysis.setup
    if analysis.forecast is None:
        return {}
    if not analysis.evaluator.is_exact(setup, analysis.reads):
        # What reads add changes less from size to size than short play-outs could show.
        gain = log_odds(analysis.forecast.town_wins) - log_odds(analysis.outcome.town_wins)
        return {town: shifted(chance, gain) for town, chance in curve.town_wins.items()}
    towns = [town for town in curve.town_wins if town + setup.mafia <= MAX_PLAYERS_FORECAST]
    chances = analysis.evaluator.town_wins([replace(setup, town=town) for town in towns], reads=analysis.reads)
    return dict(zip(towns, chances, strict=True))
