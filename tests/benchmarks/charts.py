"""Each chart against the same plot drawn the plain pyplot way, and a repeat of it from the cache."""

import asyncio
import io
import time
from functools import partial

import matplotlib.pyplot as plt
from PIL import Image

from bot.charts import style
from bot.charts.render import images
from bot.config import Settings
from bot.workers.pool import Pool
from tests.benchmarks.timing import best_of, print_table
from tests.bot.asking import read

LINES = [
    "/seafall-chart",
    "/seafall-chart size:15",
    "/tahiti 6 5 chart",
    "/tahiti 6 chart",
    "/traitors",
    "/traitors-luck uk3",
    "/traitors-luck all",
    "/mafia-table",
    "/mafia-table players:99",
    "/mafia-ev 7:2 chart",
    "/mafia-balance 1-1000 mafia chart",
    "/mafia-balance 9 players chart",
    "/odds 4d6kh3 >= 15 chart",
    "/odds 1000d6 chart",
    "/odds 2d6; d12; 3d4 chart",
]


def with_pyplot(chart, pixels):
    """The same marks and words at the same size: subplots, tight_layout, savefig."""
    inches = [each / style.DOTS_PER_INCH for each in pixels]
    _, grid = plt.subplots(len(chart.panels), figsize=inches, dpi=style.DOTS_PER_INCH, squeeze=False)
    plt.suptitle(chart.title)
    for (axes,), panel in zip(grid, chart.panels, strict=True):
        panel.plot(axes)
        axes.set(title=panel.caption, xlabel=panel.x_label)
        if axes.get_legend_handles_labels()[1]:
            axes.legend()
    plt.tight_layout()
    plt.savefig(io.BytesIO(), format="png")
    plt.close()


async def repeat_seconds(pool, line):
    first = await pool.submit(read(line), user=1).task
    start = time.perf_counter()
    assert pool.submit(read(line), user=2) is first
    return time.perf_counter() - start


async def main():
    plt.switch_backend("agg")
    pool, rows = Pool(Settings(workers=1)), []
    for line in LINES:
        repeat = await repeat_seconds(pool, line)
        (chart,) = read(line).answer().charts
        ours, files = best_of(7, partial(images, chart))
        plain, _ = best_of(7, partial(with_pyplot, chart, Image.open(io.BytesIO(files["png"])).size))
        rows.append(
            [f"`{line}`", f"{ours * 1000:.0f}", f"{plain * 1000:.0f}", f"{plain / ours:.1f}×", f"{repeat * 1000:.2f}"]
        )
    await pool.stop(grace=0)
    print_table(["Chart", "gameodds, ms", "pyplot, ms", "Ratio", "Repeat, ms"], rows)


if __name__ == "__main__":
    asyncio.run(main())
