import tomllib
from contextlib import suppress
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameodds import OddsError
from gameodds.traitors import luck, parse_season, stored_seasons

STORED = tomllib.loads(files("gameodds.traitors").joinpath("seasons.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("season", stored_seasons(), ids=str)
def test_a_stored_seasons_head_count_adds_up(season):
    stored = STORED[season.id]
    letters = stored["events"].count
    assert [table.faithful + table.traitors for table in season.tables] == stored["table_sizes"]
    assert stored["left"] == {
        "faithful": season.players - season.traitors + letters("J") - sum(map(letters, "MFRL")),
        "traitors": season.traitors + sum(map(letters, "RX")) - sum(map(letters, "TW")),
    }
    assert stored["sources"]
    assert parse_season(season.id) == parse_season(season.name) == season


@pytest.mark.parametrize(
    ("name", "season"),
    [
        ("UK 3", "uk3"),
        ("The Traitors UK S03", "uk3"),
        ("series two uk", "uk2"),
        ("uk1", "uk1"),
        ("celebrity", "celebrity-uk1"),
        ("Celeb UK", "celebrity-uk1"),
        ("USA season 3", "us3"),
    ],
)
def test_names_are_forgiving(name, season):
    assert parse_season(name).id == season


@pytest.mark.parametrize(
    "text",
    [
        "22 players, 3 traitors: MF MF T R MF",
        "22p 3t mfmftrmf",
        "22 players, 3 traitors: murder faithful murder faithful traitor recruit murder faithful",
        "22 contestants, 3 traitors. Ep1: MF, Ep2: MF, no murder, T, traitor recruited, faithful murdered, F",
        "3 traitors, 19 faithful: M,F,M,F,T,R,M,F",
        "22 Players with 3 Traitors\nM-F-M-F-T-R-M-F",
        "22 players, 3 traitors: murder, faithful, murder, faithful, traitor, recruit, murder, faithful",
        "22 players 3 traitors: murder banish_faithful MF traitor banished, faithful recruited, MF",
    ],
)
def test_spellings_of_one_season(text):
    assert str(parse_season(text)) == "22p 3t: MF MF T RMF"


def test_words_for_arrivals_and_departures():
    text = (
        "9 players, 2 traitors: faithful joins, traitor joins, faithful leaves, traitor leaves, traitor, join, faithful"
    )
    assert str(parse_season(text)) == "9p 2t: JXLWT JF"


def test_the_faithful_may_banish_on_after_the_last_traitor():
    assert luck(parse_season("10 players, 1 traitor: MT F F")).caught == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10 players, 1 traitor: MT MT", r"Event 3 \(`M`, a murder\) can't happen: no traitor is left"),
        ("10 players, 1 traitor: T R", "Event 2 .* no traitor is left"),
        ("10 players, 1 traitor: T T", "Event 2 .* no traitor is left"),
        ("4 players, 2 traitors: MF F", "Event 3 .* no faithful is left"),
        ("3 players, 1 traitor: T F F", "Event 3 .* only one player"),
        ("22 players, 3 traitors: MF MQ", "Event 4, `Q`"),
        ("22 players, 3 traitors: MF shield", "Event 3, `SHIELD`"),
        ("22 players, 3 traitors: M", "Nobody has been banished"),
        ("22 players: MF", "how many of them were traitors"),
        ("5 players, 5 traitors: T", "from 1 to 4"),
        ("22 players, 18 faithful, 3 traitors: MF", "make 21, not 22"),
        ("22p 3t: murder faithful, banish faithful", "one event or two"),
        ("22p 3t: MF, recruit traitor, MF", "one event or two"),
        ("uk3 episode 5", "through:5"),
        ("uk", "Which season"),
        ("uk 99", "no season `uk 99`"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(OddsError, match=cause):
        parse_season(text)


@given(st.text() | st.text("MFTRJXLW ,").map("6 players, 2 traitors: {}".format))
def test_any_text_is_a_season_or_is_refused(text):
    with suppress(OddsError):
        season = parse_season(text)
        assert parse_season(str(season)) == season
        assert sum(luck(season).guessing.values()) == 1
