"""What all charts share."""

import io

from PIL import Image

from bot.charts.render import images
from tests.bot.asking import ask


def test_the_png_is_opaque_and_its_alt_text_gives_the_finding():
    (chart,) = ask("/tahiti 4 2 chart").charts
    assert Image.open(io.BytesIO(images(chart)["png"])).mode == "RGB"
    assert "no damage 82.1%" in chart.alt_text
