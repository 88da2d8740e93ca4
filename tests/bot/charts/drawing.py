"""Draw a command line's chart, and look at what is on it."""

from itertools import combinations

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.text import Text

from bot.charts.render import house_style, lay_out
from tests.bot.asking import ask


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
        FigureCanvasAgg(figure).draw()
    return figure, texts


def assert_legible(line):
    """No text overlaps or is cut off."""
    figure, texts = drawn(line)
    assert len(texts) >= 5
    for words, box in texts:
        assert figure.bbox.contains(*box.min), words
        assert figure.bbox.contains(*box.max), words
    for (words, box), (other_words, other_box) in combinations(texts, 2):
        assert not box.overlaps(other_box), (words, other_words)


def bars_of(axes, colour):
    return [bar.get_height() for group in axes.containers for bar in group if to_hex(bar.get_facecolor()) == colour]
