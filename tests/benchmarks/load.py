"""The real bot process, with its default settings, under load from the loopback Discord."""

import asyncio
import gc
import random
import time
from functools import partial
from statistics import median

from tests.benchmarks.timing import print_table
from tests.loopback import FakeDiscord

BURSTS = [500, 1000, 1500, 2000, 3000, 4000]
LONG_JOBS = [
    ("mafia-ev", {"setup": "19:6 cop doc vig tracker jailkeeper godfather roleblocker"}),
    ("odds", {"roll": "d1000*d1000"}),
    ("mafia-balance", {"question": "13 players, witch, hunter"}),
    ("mafia-ev", {"setup": "10:3 cop doc vig tracker godfather"}),
]
LONG_TEXTS = {
    "mafia-ev": {"setup": "1 townie, " * 599 + "9 goons"},
    "odds": {"roll": "1+" * 2990 + "d6"},
    "tahiti": {"roll": "4 2" + " chart" * 999},
    "traitors-luck": {"season": "22p 3t: " + "MF " * 1990},
}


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


async def burst(size):
    """On a new bot, so that nothing is cached."""
    async with FakeDiscord() as discord:
        await discord.launch()
        await discord.slash("seafall-chart")
        commands = enumerate(varied_commands(size, 1), 1)
        results = await asyncio.gather(
            *(discord.slash(name, user=user, **options) for user, (name, options) in commands)
        )
    heard = [result for result in results if result.ack_seconds is not None]
    answered = sum(result.content.startswith("**") for result in heard)
    busy = sum("busy" in result.content for result in heard)
    assert answered + busy == len(heard)
    slowest, last = max(result.ack_seconds for result in heard), max(result.answer_seconds for result in heard)
    return [f"{size:,}", f"{slowest:.2f} s", size - len(heard), answered, busy, f"{last:.1f} s"]


async def quick_times(discord):
    times = {"`/tahiti 4 2`": [], "Autocomplete": []}
    for _ in range(50):
        times["`/tahiti 4 2`"].append((await discord.slash("tahiti", roll="4 2")).answer_seconds * 1000)
        times["Autocomplete"].append((await discord.autocomplete("odds", "roll", "4d6kh3 >= 15")).answer_seconds * 1000)
    return times


async def beside_long_jobs(discord, bot):
    idle = await quick_times(discord)
    long = [
        asyncio.create_task(discord.slash(name, user=user, **options))
        for user, (name, options) in enumerate(LONG_JOBS, 1)
    ]
    await asyncio.sleep(0.3)
    busy = await quick_times(discord)
    short = {
        "`/tahiti 4 2 chart`": await discord.slash("tahiti", roll="4 2 chart"),
        "`/mafia-ev 7:2 cop`": await discord.slash("mafia-ev", setup="7:2 cop"),
    }
    assert sum(not ask.done() for ask in long) >= 2, "The long jobs ended too soon."
    peak = 0
    while not all(ask.done() for ask in long):
        peak = max(peak, bot.megabytes)
        await asyncio.sleep(0.05)
    for result in [*short.values(), *(ask.result() for ask in long)]:
        assert result.content.startswith("**"), result.content
    rows = [
        [
            f"{name}, median and slowest of 50: idle; beside four long jobs",
            "; ".join(f"{median(times[name]):.1f} and {max(times[name]):.1f} ms" for times in (idle, busy)),
        ]
        for name in idle
    ]
    rows += [[f"{name} beside four long jobs", f"{result.answer_seconds:.2f} s"] for name, result in short.items()]
    return [*rows, ["… highest memory reading", f"{peak:.0f} MB"]]


async def beside_long_texts(discord):
    waits = []
    for name, options in list(LONG_TEXTS.items()) * 5:
        reading = asyncio.create_task(discord.slash(name, **options))
        await asyncio.sleep(0)
        waits.append((await discord.slash("tahiti", roll="4 2")).answer_seconds * 1000)
        await reading
    return [
        [
            "`/tahiti 4 2` just after 6,000 characters, median and slowest of 20",
            f"{median(waits):.1f} and {max(waits):.1f} ms",
        ]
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
    commands, readings, peak = enumerate(varied_commands(2000, 2), 1), {}, 0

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
    early, late = readings[500], readings[2000]
    return [
        ["Memory after 500 and 2,000 varied commands", f"{early:.0f} and {late:.0f} MB ({late / early - 1:+.0%})"],
        ["… highest reading", f"{peak:.0f} MB"],
    ]


async def everyday():
    async with FakeDiscord() as discord:
        bot = await discord.launch()
        await asyncio.gather(*(discord.slash("traitors", nights=nights, user=nights) for nights in range(1, 5)))
        rows = await beside_long_jobs(discord, bot)  # Once the workers are up, and before its questions are cached.
        rows += await memory(discord, bot)
        gc.freeze()  # Or this process's own pauses, over 2,000 results, would be timed as the bot's.
        rows += await beside_long_texts(discord)
        rows += await same_question(discord)
        assert discord.violations == []
    print_table(["Load", "Measured"], rows)


async def bursts():
    rows = []
    for size in BURSTS:
        rows.append(await burst(size))
        if rows[-1][2]:
            break
    print_table(["Commands at once", "Slowest acknowledgement", "Lost", "Answered", "Told busy", "Last reply"], rows)


async def main():
    gc.set_threshold(50_000)  # Or this process's own pauses would be timed as the bot's.
    await everyday()
    print()
    await bursts()


if __name__ == "__main__":
    asyncio.run(main())
