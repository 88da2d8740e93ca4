from dataclasses import replace

import pytest

from bot.answer import answer_in_full
from bot.games.traitors.luck import SeasonQuestion
from gameodds import OddsError
from gameodds.traitors import Event, parse_season
from tests.bot.asking import ask, read, said


def test_the_default_reply_names_its_rule_and_its_options():
    reply = said("/traitors")
    assert "**54.55%** (17875/32768)" in reply
    assert "No win at parity" in reply
    assert "`first_catch`" in reply


def test_a_first_catch_is_placed_with_and_without_ties():
    assert "by then in 82.5% of games, and sooner in 72.1%" in said("/traitors first_catch:6")


def test_a_simulation_stands_beside_the_exact_figures():
    figures = ask("/traitors simulate:10000 seed:5").figures
    assert figures["simulated"]["traitors_win"] == {"value": pytest.approx(0.5455, abs=0.02), "exact": None}
    assert figures["traitors_win"]["exact"] == "17875/32768"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/traitors first_catch:9", "nights 1 to 8"),
        ("/traitors faithful:1 first_catch:1", "nobody is caught"),
        ("/traitors seed:3", "Add `simulate:10000`"),
        ("/traitors faithful:199 traitors:2", "201 players"),
        ("/traitors-luck celebrity through 10", "no table 10"),
        ("/traitors-luck all through 0", "`through` must be"),
    ],
)
def test_refusals(line, cause):
    with pytest.raises(OddsError, match=cause):
        read(line)


@pytest.mark.parametrize("tables", [1, 5])
def test_through_gives_away_nothing_later(tables):
    """Another ending, or none at all, changes no word, pixel or button."""
    real = parse_season("celebrity")
    watched = real.through(tables)
    for ending in (), (Event.RECRUIT, Event.BANISH_TRAITOR):
        other = replace(real, events=watched.events + ending)
        twin = SeasonQuestion(other, other.through(tables), tables)
        assert answer_in_full(twin) == answer_in_full(read(f"/traitors-luck celebrity through {tables}"))


def test_a_stored_season_is_hidden_and_your_own_is_not():
    _, *findings, _ = said("/traitors-luck uk3").splitlines()
    assert all(line.startswith("||") and line.endswith("||") for line in findings)
    assert "||" not in said("/traitors-luck 22 players, 3 traitors: MF MF T R MF")


@pytest.mark.parametrize(
    ("season", "verdict"),
    [
        ("uk3", "no different from guessing"),
        ("us3", "better than guessing usually does, though 10 tables can't rule out luck"),
        ("22p 1t: T", "perhaps a little better"),
        ("12p 6t: FFFFF", "worse than guessing usually does"),
    ],
)
def test_the_verdict_does_not_overclaim(season, verdict):
    assert verdict in said(f"/traitors-luck {season}")


def test_all_ranks_the_seasons_and_pools_them():
    reply = ask("/traitors-luck all")
    chances = [season["at_least"]["value"] for season in reply.figures["seasons"]]
    assert chances == sorted(chances)
    assert "**23 traitors caught** in all. Guessing would catch 19.89." in reply.headline
    assert "as well or better 6.5%" in reply.lines[0]
