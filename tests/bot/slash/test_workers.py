"""Slow jobs, queues and workers that fail, through the real bot process."""

import asyncio

import psutil
import pytest

from tests.bot.slash.gate import TROUBLED, Gate
from tests.loopback import until
from tests.loopback.process import is_alive

BOT_OPTIONS = TROUBLED | {"GAMEODDS_QUEUE_SIZE": "10"}


@pytest.fixture
def gate(running, tmp_path):
    return Gate(running, tmp_path)


async def assert_both_workers_answer(discord, folder):
    folder.mkdir()
    gate = Gate(discord, folder)
    asks = [gate.ask(user, user=user) for user in (1, 2)]
    await gate.holds(2)
    assert all("Answered" in result.content for result in await gate.open_for(*asks))


@pytest.mark.parametrize("private", [False, True])
async def test_a_slow_answer_is_deferred_then_filled_in(running, gate, private):
    ask = gate.ask(private=private)
    await gate.holds(1)
    await until(lambda: running.latest.calls)
    (result,) = await gate.open_for(ask)
    assert result.was_deferred
    assert "Answered" in result.content
    assert result.ephemeral == private


async def test_quick_questions_are_answered_while_every_worker_is_busy(running, gate):
    asks = [gate.ask(user, user=user) for user in (1, 2)]
    await gate.holds(2)
    result = await running.slash("tahiti", roll="4 2")
    assert "82.1%" in result.content
    assert not result.was_deferred
    assert (await running.autocomplete("tahiti", "roll", "4 2")).choices
    await gate.open_for(*asks)


async def test_one_user_cannot_occupy_every_worker(running, gate):
    asks = [gate.ask(number, user=1) for number in range(8)]
    await gate.holds(1)
    assert "Answered" in (await running.slash("trouble", kind="none", user=2)).content
    assert len(gate.held) == 1
    one_too_many = await gate.ask("ninth", user=1)
    assert "busy" in one_too_many.content
    assert all("Answered" in result.content for result in await gate.open_for(*asks))


async def test_a_question_does_not_wait_behind_its_first_askers_other_jobs(running, gate):
    slow = gate.ask(user=1)
    await gate.holds(1)
    first = gate.ask_for("popular", user=1)
    await asyncio.sleep(0)
    await until(lambda: running.latest.calls)
    second = await running.slash("trouble", kind="popular", user=2)
    assert "Answered" in second.content
    assert (await first).content == second.content
    await gate.open_for(slow)


async def test_a_slow_press_does_not_overwrite_a_later_one(running, gate):
    result = await running.slash("tahiti", roll="4 2")
    slow = asyncio.create_task(running.press(result.message, f"1/trouble {gate.kind}"))
    await gate.holds(1)
    await running.click(result, "+ die")
    await gate.open_for(gate.ask_for("after the slow press"))
    await until(lambda: "button:trouble answered" in running.bots[0].log)
    assert "5 dice" in result.content
    slow.cancel()


async def test_a_full_queue_says_busy_privately(gate):
    asks = [gate.ask(user, user=user) for user in range(1, 13)]
    await gate.holds(2)
    refused = await gate.ask("late", user=99)
    assert "busy" in refused.content
    assert "Try again" in refused.content
    assert refused.ephemeral
    assert all("Answered" in result.content for result in await gate.open_for(*asks))


async def test_a_question_asked_by_many_is_computed_once_and_then_cached(gate):
    asks = [gate.ask(user=user) for user in range(1, 31)]
    await gate.holds(1)
    results = [*await gate.open_for(*asks), await gate.ask()]
    assert len({result.content for result in results}) == 1
    assert "Answered at" in results[0].content


async def test_a_killed_worker_is_reported_and_replaced(running, gate, tmp_path):
    ask = gate.ask()
    await gate.holds(1)
    psutil.Process(gate.held[0]).kill()
    assert "cut off" in (await ask).content
    await assert_both_workers_answer(running, tmp_path / "after")


async def test_workers_killed_while_idle_cost_nobody_an_answer(running, tmp_path):
    await assert_both_workers_answer(running, tmp_path / "before")
    workers = running.bots[0].workers
    assert len(workers) == 2
    for worker in workers:
        worker.kill()
    await until(lambda: not any(map(is_alive, workers)))
    await assert_both_workers_answer(running, tmp_path / "after")


async def test_a_job_out_of_memory_is_stopped(running, tmp_path):
    assert "more memory than my 300 MB" in (await running.slash("trouble", kind="hog")).content
    await assert_both_workers_answer(running, tmp_path / "after")


async def test_a_worker_left_bloated_by_one_job_is_not_blamed_on_the_next(running):
    for number in range(3):
        assert "Answered" in (await running.slash("trouble", kind=f"bloat {number}")).content


async def test_a_job_out_of_time_is_stopped_even_inside_c(discord):
    bot = await discord.launch(**TROUBLED, GAMEODDS_JOB_SECONDS="1.5", GAMEODDS_WORKERS="1")
    first = await discord.slash("trouble", kind="none")
    (worker,), before = bot.workers, first.content
    pressed = await discord.click(first, "Spin")
    (told,) = pressed.followups
    assert "longer than my limit of 1.5 s" in told["content"]
    assert first.content == before
    await until(lambda: not is_alive(worker))
    assert "Answered" in (await discord.slash("trouble", kind="another")).content


@pytest.mark.parametrize("kind", ["misread", "bug"])
async def test_a_bug_gets_an_answer_and_is_logged_without_the_users_text(running, kind):
    result = await running.slash("trouble", kind=f"{kind} rosebud")
    assert "wrong on my side" in result.content
    log = running.bots[0].log
    assert "trouble.py" in log
    assert "ValueError" in log
    assert "rosebud" not in log


async def test_a_reply_too_long_for_a_message_is_attached_whole(running):
    result = await running.slash("trouble", kind="ramble")
    assert "Answered" in result.content
    assert result.files["reply.txt"].decode().count("A line of a long reply.") == 200


async def test_the_cache_keeps_to_its_size(discord):
    await discord.launch(**TROUBLED, GAMEODDS_CACHE_MEGABYTES="1")
    first = await discord.slash("trouble", kind="first")
    await asyncio.gather(*(discord.slash("trouble", kind=str(user), user=user) for user in range(1, 101)))
    assert (await discord.slash("trouble", kind="first")).content != first.content
