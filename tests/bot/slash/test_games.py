"""A message that keeps a game's state, through the real bot process."""

import asyncio
import copy

from tests.bot.slash.gate import TROUBLED, Gate

BOT_OPTIONS = TROUBLED


async def test_a_game_outgrows_its_buttons_and_is_undone_again(running):
    game = await running.slash("tally", words="start")
    for number in range(20):
        await running.choose(game, "Numbers", str(number))
    await running.click(game, "Red")
    assert "21 moves, the last red" in game.content
    assert all(f"number {number};" in game.content for number in range(20))
    await running.click(game, "Undo")
    assert "20 moves, the last number 19" in game.content
    assert not game.ephemeral


async def test_only_its_starter_changes_a_game(running):
    game = await running.slash("tally", words="start")
    before = copy.deepcopy(game.message)
    theirs = await running.click(game, "Red", user=7)
    assert "Only the person who started" in theirs.content
    assert theirs.ephemeral
    assert game.message == before


async def test_a_press_that_missed_the_last_one_is_not_applied(running):
    game = await running.slash("tally", words="start")
    as_seen, red = copy.deepcopy(game.message), game.buttons["Red"]
    await running.choose(game, "Numbers", "3")
    for message in as_seen, game.message:  # Discord may send the message as it was or as it is.
        late = await running.press(message, red)
        assert "not applied" in late.content
        assert late.ephemeral
    assert "1 moves, the last number 3" in game.content


async def test_a_press_while_the_last_is_worked_out_is_not_applied(running, tmp_path):
    gate = Gate(running, tmp_path)
    game = await running.slash("tally", words=f"start; {gate.kind}; red")
    undo = asyncio.create_task(running.click(game, "Undo"))
    await gate.holds(1)
    assert "still working" in (await running.click(game, "Red")).content
    await gate.open_for(undo)
    assert "1 moves, the last wait" in game.content
    assert "2 moves, the last red" in (await running.click(game, "Red")).content


async def test_a_button_starts_a_game_in_a_new_message_that_belongs_to_whoever_pressed(running):
    other = await running.slash("tahiti", roll="4 2")
    game = await running.press(other.message, "1/tally start", user=7)
    assert "82.1%" in other.content
    assert not game.ephemeral
    assert "not applied" in (await running.click(game, "Red")).content
    assert "1 moves" in (await running.click(game, "Red", user=7)).content
