from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import as_json, bold_chance, ordinal, percent, without_bold
from gameodds.errors import quoted


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(0), "**0%**"),
        (Fraction(1), "**100%**"),
        (Fraction(94, 315), "**29.84%** (94/315)"),
        (Fraction(5, 32), "**15.63%** (5/32)"),
        (Fraction(1, 46656), "**<0.01%** (1 in 46,656)"),
        (Fraction(46655, 46656), "**>99.99%** (all but 1 in 46,656)"),
        (0.02, "**2.00%** (1 in 50)"),
        (0.5, "**50.00%**"),
        (5.56439754367e-27, "**<0.01%** (1 in 1.8 × 10²⁶)"),
        (Fraction(1, 7 * 10**5000), "**<0.01%** (1 in 7.0 × 10⁵⁰⁰⁰)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_chance_in_words(chance, text):
    assert bold_chance(chance) == text


@given(st.fractions(0, 1) | st.floats(0, 1), st.integers(0, 2))
def test_only_a_certainty_is_0_or_100_percent(chance, places):
    shown = percent(chance, places)
    if shown[0] not in "<>":
        assert (float(shown[:-1]) in (0, 100)) == (chance in (0, 1))
        assert abs(float(shown[:-1]) - 100 * chance) <= 0.5001 / 10**places


def test_json_gives_a_fraction_only_where_there_is_one_to_print():
    assert as_json(Fraction(513, 625)) == {"value": 0.8208, "exact": "513/625"}
    assert as_json(0.5) == {"value": 0.5, "exact": None}
    assert as_json(Fraction(1, 6**10_000)) == {"value": 0.0, "exact": None}


def test_ordinals():
    assert [ordinal(number) for number in (1, 3, 6, 11, 21, 112, 1002)] == [
        "first", "third", "6th", "11th", "21st", "112th", "1,002nd",
    ]  # fmt: skip


@given(st.text())
def test_quoted_text_stays_inside_one_code_span(text):
    quote = quoted(text)
    assert quote[0] == quote[-1] == "`"
    assert "`" not in quote[1:-1]
    assert quote.isprintable()
    assert without_bold(f"**a** {quote}") == f"a {quote}"
