import pytest

from gameodds import OddsError
from tests.bot.asking import ask, read, said


def test_the_reply():
    assert said("/tahiti 4 2").splitlines() == [
        "**Tahiti · 4 dice against defense 2**",
        "**82.1%** to roll 2 or more successes and take no damage (513/625). Normal island: 88.9%.",
        "2 or more blanks: 52.5%. Normal island: 40.7%.",
        "1 damage 15.4% · 2 damage 2.6% · the endeavour succeeds 97.4%",
        "-# Weak successes are rerolled, so each die succeeds 3 times in 5.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "4v2",
        "4 vs 2",
        "4 VS. 2",
        "4,2",
        "4, 2",
        "4d 2",
        "4d6 vs 2",
        "4-2",
        "four two",
        "defense 2, 4 dice",
        "4 dice 2 blanks",
        "4 dice need 2",
        "4 dice against defense 2",
        " 4\u00a0 2 ",
    ],
)
def test_spellings_of_a_roll(text):
    assert read(f"/tahiti {text}") == read("/seafall 4 2 tahiti")


@pytest.mark.parametrize(
    "text",
    [
        "4 2 fortune 1 sinks at 2 macys",
        "4 2 fortune:1 sinks_at:2 island:macys",
        "on Macy’s Paradise 4v2 with 1 fortune, sinks-at=2",
        "4 2 +1 fortune --sinks-at 2 Macys island",
    ],
)
def test_options_in_the_text(text):
    assert (
        read(f"/seafall {text}").reading == "Macy's Paradise · 4 dice against defense 2 · 1 fortune · sinks at 2 damage"
    )


def test_dice_alone_list_every_defense():
    assert "1: 97.4% · 2: 82.1% · 3: 47.5% · 4: 13.0%" in said("/tahiti 4")
    assert "83: 0.02% · 84–100: <0.01%" in said("/seafall 100")
    assert read("/tahiti 4 dice 1 fortune") == read("/tahiti 4 fortune 1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/tahiti 4 2 7", "a number too many"),
        ("/tahiti 4d2", "isn't a roll"),
        ("/seafall 4 2 tahti", "`tahiti`"),
        ("/tahiti 4.5 2", "dice, then defense"),
        ("/tahiti 4 -2", "isn't a roll"),
        ("/tahiti 4 2 fortune", "the defense or the fortune"),
        ("/tahiti 4 2 fortune 1.5", "whole number"),
        ("/tahiti 101 2", "from 1 to 100"),
        ("/tahiti 4 2 macys", "`/seafall 4 2 macys`"),
        ("/tahiti 4 sinks at 2", "depends on the defense"),
        ("/tahiti 4 2 fortune 1 fortune 2", "both `1` and `2`"),
        ("/seafall 4 2 normal macys", "both `normal` and `macys`"),
    ],
)
def test_refusals(line, cause):
    with pytest.raises(OddsError, match=cause):
        read(line)


def test_no_button_leads_past_a_limit():
    assert [each.label for each in ask("/tahiti 1 0").follow_ups] == ["+ die", "+ defense", "+ fortune", "Chart"]
