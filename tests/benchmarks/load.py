"""The real bot process, with its default settings, under load from the loopback Discord."""

import asyncio
import gc
import random
import time
from collections import Counter
from functools import partial
from statistics import median

from tests.benchmarks.timing import print_table
from tests.loopback import FakeDiscord

SLOW_ROLL = "d1000*d{}"


def varied_commands(count, seed):
    """Commands as names and options. Every fifth has a chart, and few repeat."""
    dice = random.Random(seed)
    n = dice.randint

    def ratio():
        return f"{n(5, 10)}:{n(1, 3)}"

    def with_chart(text):
        name, options = text()
        return name, options | {"chart": True}

    texts = [
        lambda: ("tahiti", {"roll": f"{n(1, 30)} {n(1, 12)}", "fortune": n(0, 3)}),
        lambda: ("seafall", {"roll": f"{n(1, 100)} {n(1, 50)} macys"}),
        lambda: ("mafia-ev", {"setup": f"{n(5, 300)}:{n(1, 5)}"}),
        lambda: ("mafia-ev", {"setup": " ".join([ratio(), *dice.sample(["cop", "doc", "masons", "IC"], n(1, 3))])}),
        lambda: ("mafia-balance", {"question": f"{n(1, 100)} mafia", "target": n(20, 60)}),
        lambda: ("odds", {"roll": f"{n(1, 12)}d{n(2, 20)}+{n(0, 9)} >= {n(5, 60)}"}),
        lambda: ("odds", {"roll": f"{n(4, 9)}d{n(4, 12)}{dice.choice(['kh3', '!', 'ro1', '!cs>=4'])}"}),
    ]
    charts = [
        lambda: ("traitors", {"faithful": n(8, 30), "traitors": n(1, 5), "nights": n(5, 12)}),
        lambda: ("traitors-luck", {"season": f"{n(12, 30)}p {n(2, 5)}t: MF MT MF"}),
        lambda: ("mafia-table", {"players": n(9, 35), "mafia": n(3, 10)}),
        lambda: ("mafia-balance", {"question": f"{n(5, 11)} players", "target": n(20, 60), "chart": True}),
        *(partial(with_chart, text) for text in texts),
    ]
    return [dice.choice(texts if number % 5 else charts)() for number in range(count)]


async def burst(discord):
    asks = [
        discord.slash(name, user=user, **options) for user, (name, options) in enumerate(varied_commands(500, 1), 1)
    ]
    results = await asyncio.gather(*asks)
    outcomes = Counter(
        "answered" if result.content.startswith("**") else "busy" if "busy" in result.content else "other"
        for result in results
    )
    assert set(outcomes) <= {"answered", "busy"}, outcomes
    return [
        ["500 commands at once: slowest acknowledgement", f"{max(result.ack_seconds for result in results):.2f} s"],
        ["… answered, busy, lost", f"{outcomes['answered']}, {outcomes['busy']}, {500 - outcomes.total()}"],
        ["… last answer", f"{max(result.answer_seconds for result in results):.1f} s"],
    ]


async def quick_times(discord):
    times = {"`/tahiti 4 2`": [], "Autocomplete": []}
    for _ in range(50):
        times["`/tahiti 4 2`"].append((await discord.slash("tahiti", roll="4 2")).answer_seconds * 1000)
        times["Autocomplete"].append((await discord.autocomplete("odds", "roll", "4d6kh3 >= 15")).answer_seconds * 1000)
    return times


async def beside_slow_jobs(discord):
    idle = await quick_times(discord)
    slow = [
        asyncio.create_task(discord.slash("odds", roll=SLOW_ROLL.format(1000 - user), user=user))
        for user in range(1, 7)
    ]
    await asyncio.sleep(0.3)
    busy = await quick_times(discord)
    assert sum(not ask.done() for ask in slow) >= 2, "The workers were not busy throughout."
    await asyncio.gather(*slow)
    return [
        [
            f"{name}, median and slowest of 50: idle; every worker busy",
            "; ".join(f"{median(times[name]):.1f} and {max(times[name]):.1f} ms" for times in (idle, busy)),
        ]
        for name in idle
    ]


async def same_question(discord):
    async def seconds(askers, nights):
        start = time.perf_counter()
        asks = [
            discord.slash("traitors", faithful=150, nights=nights, simulate=10**6, user=user)
            for user in range(1, askers + 1)
        ]
        await asyncio.gather(*asks)
        return time.perf_counter() - start

    return [
        ["One slow chart: asked by 1; by 100 at once", f"{await seconds(1, 99):.2f} s; {await seconds(100, 100):.2f} s"]
    ]


async def memory(discord, bot):
    commands, readings, peak = enumerate(varied_commands(5000, 2), 1), {}, 0

    async def one_user(user):
        nonlocal peak
        for number, (name, options) in commands:
            result = await discord.slash(name, user=user, **options)
            assert result.content.startswith("**"), (name, options, result.content)
            result.files.clear()
            if number % 50 == 0:
                readings[number] = bot.megabytes
                peak = max(peak, readings[number])

    await asyncio.gather(*map(one_user, range(1, 9)))
    early, late = readings[500], readings[5000]
    return [
        ["Memory after 500 and 5,000 varied commands", f"{early:.0f} and {late:.0f} MB ({late / early - 1:+.0%})"],
        ["… highest reading", f"{peak:.0f} MB"],
    ]


async def main():
    async with FakeDiscord() as discord:
        bot = await discord.launch()
        rows = await memory(discord, bot)
        gc.freeze()  # Or this process's own pauses, over 5,000 results, would be timed as the bot's.
        for scene in burst, beside_slow_jobs, same_question:
            rows += await scene(discord)
        assert discord.violations == []
    print_table(["Load", "Measured"], rows)


if __name__ == "__main__":
    asyncio.run(main())
