"""Every chart, at its smallest and largest: what is drawn is right, and no text overlaps or is cut off."""

import io
from itertools import combinations

import pytest
from matplotlib.colors import to_hex
from matplotlib.text import Text
from PIL import Image

from bot.charts import style
from bot.charts.render import house_style, images, lay_out
from tests.bot.asking import ask

LINES = [
    "/seafall-chart",
    "/seafall-chart island:normal size:15",
    *(
        f"/seafall {roll} chart"
        for roll in ["1 0", "1", "10", "11", "100", "10 10", "100 100 macys fortune 20 sinks at 50"]
    ),
    "/traitors",
    "/traitors faithful:1 traitors:1 nights:1 simulate:1",
    "/traitors faithful:197 traitors:3 nights:100 first_catch:98 simulate:1000",
    *(f"/traitors-luck {season}" for season in ["uk3 through 1", "celebrity", "all", "200p 60t: " + "FFT" * 60]),
    *(
        f"/mafia-table {options}"
        for options in ["players:3", "", "players:99 mafia:15", "players:99 mafia:49", "players:33 mafia:16"]
    ),
    *(f"/mafia-ev {setup} chart" for setup in ["1:1", "8:2", "9999999p, 1000 mafia", "150:50 white flag"]),
    "/mafia-ev 9:3 cop doc 2 ICs 3 masons roleblocker night start no skip godfather approx chart",
    *(f"/mafia-balance {question} chart" for question in ["1 mafia target 1", "1000 mafia target 99", "1-2 mafia"]),
    *(f"/mafia-balance {question} chart" for question in ["1-1000 mafia", "999-1000 mafia target 99", "3 players"]),
    "/mafia-balance 11p cop doc 2 ICs 3 masons roleblocker night start no skip target 99 chart",
    *(
        f"/odds {roll} chart"
        for roll in ["5", "d2", "d11", "1000d6", "d100*d100 > 5000", "d6!", "6d6 == 36", "10d6 > 8d8"]
    ),
    *(f"/odds {roll} at_least" for roll in ["d2", "d9", "1000d6 >= 3600", "-1000000-d1000", "d20 >= 25", "d2; 1000d6"]),
    "/odds " + ";".join(f"{count}d6ro1kh3+" * 6 + "1" for count in range(4, 9)) + " chart",
    "/odds d6+1000000000000 chart",
    "/odds d200000 chart",
]


def drawn(line):
    """The chart's figure, and the text that drawing it really put on the page."""
    (chart,) = ask(line).charts
    texts, draw = [], Text.draw

    def note(text, renderer):
        if text.get_visible() and text.get_text():
            texts.append((text.get_text(), text.get_window_extent(renderer)))
        draw(text, renderer)

    with house_style(), pytest.MonkeyPatch.context() as patch:
        figure = lay_out(chart)
        patch.setattr(Text, "draw", note)
        figure.savefig(io.BytesIO(), format="raw")
    return figure, texts


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:60])
def test_no_text_overlaps_or_is_cut_off(line):
    figure, texts = drawn(line)
    assert len(texts) >= 5
    for words, box in texts:
        assert figure.bbox.contains(*box.min), words
        assert figure.bbox.contains(*box.max), words
    for (words, box), (other_words, other_box) in combinations(texts, 2):
        assert not box.overlaps(other_box), (words, other_words)


def bars_of(axes, colour):
    return [bar.get_height() for group in axes.containers for bar in group if to_hex(bar.get_facecolor()) == colour]


def test_the_heatmap_labels_its_cells_and_leaves_the_sure_and_impossible_empty():
    (axes,) = drawn("/seafall-chart size:15")[0].axes
    cells = {(y + 1, x): text.get_text() for text in axes.texts for x, y in [text.get_position()]}
    assert (cells[4, 2], cells[7, 1], cells[15, 15]) == ("82", ">99", "<1")
    assert not {(2, 3), (8, 1)} & set(cells)


def test_damage_that_sinks_has_its_own_colour():
    (axes,) = drawn("/seafall 3 5 sinks at 4 chart")[0].axes
    assert bars_of(axes, style.BLUE) == pytest.approx([8 / 27, 4 / 9])
    assert bars_of(axes, style.ORANGE) == pytest.approx([2 / 9, 1 / 27])


def test_both_traitors_histograms_are_drawn():
    first_catch, end_night = drawn("/traitors")[0].axes
    assert bars_of(first_catch, style.BLUE)[:2] == pytest.approx([1 / 6, 5 / 32])
    assert bars_of(end_night, style.BLUE)[-1] == pytest.approx(19693 / 24576)


def test_the_break_even_is_marked():
    (axes,) = drawn("/mafia-ev 7:2 chart")[0].axes
    marks = {line.get_label(): tuple(line.get_xydata()[0]) for line in axes.lines}
    assert marks["Break-even: 19 town, 21 players"] == pytest.approx((19, 0.5071), abs=1e-4)
    assert marks["This setup: 29.8%"] == pytest.approx((7, 94 / 315))


def test_the_asked_range_is_shaded():
    (exactly,) = drawn("/odds 2d6 >= 10 chart")[0].axes
    assert bars_of(exactly, style.ORANGE) == pytest.approx([0] * 8 + [3 / 36, 2 / 36, 1 / 36])
    (at_least,) = drawn("/odds 2d6 >= 10 at_least")[0].axes
    assert bars_of(at_least, style.ORANGE) == pytest.approx([0] * 8 + [6 / 36, 3 / 36, 1 / 36])


def test_the_png_is_opaque_and_its_alt_text_gives_the_finding():
    (chart,) = ask("/tahiti 4 2 chart").charts
    assert Image.open(io.BytesIO(images(chart)["png"])).mode == "RGB"
    assert "no damage 82.1%" in chart.alt_text
