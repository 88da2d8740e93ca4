"""Each chart, at its smallest and largest."""

import pytest

from bot.charts import style
from tests.bot.charts.drawing import assert_legible, bars_of, drawn

LINES = [
    *(
        f"/odds {roll} chart"
        for roll in ["5", "d2", "d11", "1000d6", "d100*d100 > 5000", "d6!", "6d6 == 36", "10d6 > 8d8"]
    ),
    *(f"/odds {roll} at_least" for roll in ["d2", "d9", "1000d6 >= 3600", "-1000000-d1000", "d20 >= 25", "d2; 1000d6"]),
    "/odds " + ";".join(f"{count}d6ro1kh3+" * 6 + "1" for count in range(4, 9)) + " chart",
    "/odds d6+1000000000000 chart",
    "/odds d200000 chart",
]


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:60])
def test_no_text_overlaps_or_is_cut_off(line):
    assert_legible(line)


def test_the_asked_range_is_shaded():
    (exactly,) = drawn("/odds 2d6 >= 10 chart")[0].axes
    assert bars_of(exactly, style.ORANGE) == pytest.approx([0] * 8 + [3 / 36, 2 / 36, 1 / 36])
    (at_least,) = drawn("/odds 2d6 >= 10 at_least")[0].axes
    assert bars_of(at_least, style.ORANGE) == pytest.approx([0] * 8 + [6 / 36, 3 / 36, 1 / 36])
