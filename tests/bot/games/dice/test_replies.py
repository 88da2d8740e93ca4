import pytest

from gameodds import OddsError
from tests.bot.asking import ask, read, said


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        ("4d6kh3 >= 15", "**23.15%** (25/108)"),
        ("6d6 == 36", "**<0.01%** (1 in 46,656)"),
        ("10d6 > 8d8", "**43.01%**."),
        ("d6! >= 25", "(1/1296)"),
        ("2d6", "The mean is **7**, with standard deviation 2.42."),
        ("2d6", "Median 7 · likely (90%) 3 to 11"),
        ("d6!", "no maximum"),
        ("5d10>7", "`5d10cs>=7`"),
        ("2d6; d12; 3d4", "Highest mean: `3d4`, at **7.5**."),
        ("d20+5 >= 15; 2d6", "Side by side:"),
        ("15 <= d20+5", "(11/20).\n`d20+5` mean 15.5"),
        ("2d6; d13", "Highest mean: `2d6` and `d13`"),
        ("d20+5 >= 15; d20adv >= 15", "Likeliest: `d20+5 >= 15`, at **55.00%**."),
    ],
)
def test_what_a_player_is_told(roll, words):
    assert words in said(f"/odds {roll}")


def test_compared_rolls_each_have_their_figures():
    assert [roll["mean"]["exact"] for roll in ask("/odds 2d6; d12;").figures["rolls"]] == ["7", "13/2"]


@pytest.mark.parametrize(
    ("roll", "cause"), [("d4;" * 6, "up to 5"), ("d1000*d1000;" * 5, "one at a time"), ("2d6; d1!", "d1!")]
)
def test_refusals(roll, cause):
    with pytest.raises(OddsError, match=cause):
        read(f"/odds {roll}")


def test_a_roll_too_long_for_a_button_names_the_option():
    assert "add `chart:True`" in said("/odds " + "+".join(f"d{sides}" for sides in range(2, 30)))


def test_five_long_rolls_fit_one_message():
    roll = "+".join(["4d6ro1kh3"] * 8)
    assert "attached" not in said("/odds " + ";".join([roll] * 5))
