import csv
from pathlib import Path

import pytest

from bot.reply import RefusalError
from tests.bot.asking import ask, read, said


def test_an_even_game_skips():
    reply = said("/mafia-ev 8:2")
    assert "Town wins **29.84%** (94/315) if every vote is random." in reply
    assert "Skip today, which makes it 7:2: eliminating gives only 29.14%. Mafia win on the third mislynch." in reply
    assert "50% at 21 players" in reply
    assert "not a forecast" in reply


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("3:2", "LYLO"),
        ("4:2", "MYLO"),
        ("3:3", "already won"),
        ("10001p, 1000 mafia", "**<0.01%** (1 in 1.8 × 10²⁶)"),
        ("4:1 cop doc", "Broken setup: it is a forced town win"),
        ("7:2 cop", "If every claim can be trusted: 50.27%"),
        ("7:2 cop", "without roles: 29.84%"),
        ("7:2 cop explain", "cop +13.5"),
        ("7:2 cop doc explain", "Best opening: **have the cop reveal**"),
        ("7:2 target 43", "Make a townie the cop: **43.4%** (`7:2 cop`)"),
        ("7:2 43%", "To get nearer 43%"),
        ("7:2 godfather", "exactly a plain player"),
    ],
)
def test_what_a_moderator_is_told(setup, words):
    assert words in said(f"/mafia-ev {setup}")


def test_a_pasted_role_list():
    assert read("/mafia-ev - 2x Mafia Goon\n- Town Cop\n- Vanilla Townie x6") == read("/mafia-ev 7:2 cop")


def test_an_approximation_stays_labelled_from_button_to_button():
    with pytest.raises(RefusalError, match="godfather") as refusal:
        read("/mafia-ev 7:2 cop godfather")
    reply = ask(refusal.value.offers[0].line)
    assert reply.figures["town_wins"] == ask("/mafia-ev 7:2 cop").figures["town_wins"]
    assert all("approximation" in read(each.line).reading for each in reply.follow_ups)


@pytest.mark.parametrize(
    ("question", "kept"), [("9 players", ""), ("9p cop doc", "cop doc"), ("13 players nightless", "nightless")]
)
def test_each_suggestion_gives_the_same_figure_when_checked(question, kept):
    candidates = ask(f"/mafia-balance {question} target 40").figures["candidates"]
    assert len(candidates) > 1
    for candidate in candidates:
        assert kept in candidate["setup"]
        assert ask(f"/mafia-ev {candidate['setup']}").figures["town_wins"] == candidate["town_wins"]


def test_a_role_that_is_ruled_out_is_restated_and_never_suggested():
    reply = ask("/mafia-balance 11p no masons")
    assert reply.reading == "Setups for 11 players · no masons · target 50%"
    assert not any("mason" in candidate["setup"] for candidate in reply.figures["candidates"])


def test_a_design_says_once_what_hosts_really_run():
    reply = said("/mafia-balance 9 players")
    assert reply.count("real towns read people") == 1
    assert "1 → 59.4% · 2 → 29.8% · 3 → 11.4% · 4 → 2.5%" in reply


def test_a_near_miss_is_never_rounded_up_to_the_target():
    assert "two fewer townies 49.9999%" in said("/mafia-balance 100 mafia")


def test_a_long_range_comes_as_a_table():
    (table,) = ask("/mafia-balance 1-100 mafia").attachments
    rows = list(csv.DictReader(table.data.decode().splitlines()))
    assert (len(rows), rows[-1]["players"]) == (100, "41111")


def test_the_exact_table_is_the_published_one():
    (table,) = ask("/mafia-table mafia:13 exact:True").attachments
    published = Path(__file__).parents[3] / "reference" / "mafia-vanilla-exact.csv"
    assert table.data.decode().split() == published.read_text().split()
