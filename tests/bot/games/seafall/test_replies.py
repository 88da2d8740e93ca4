from dataclasses import replace

from tests.bot.asking import ask, read, said


def test_the_reply():
    assert said("/tahiti 4 2").splitlines() == [
        "**Tahiti · 4 dice against defense 2**",
        "**82.1%** to roll 2 or more successes and take no damage (513/625). Normal island: 88.9%.",
        "1 damage 15.4% · 2 damage 2.6% · success, damaged or not, 97.4%",
        "One more die: no damage 91.3%. One more fortune token: no damage 97.4%.",
        "If you meant 2+ blanks: 52.5%. Normal island: 40.7%.",
        "-# Weak successes are rerolled, so each die succeeds 3 times in 5.",
    ]


def test_every_rule_is_restated_and_kept_by_the_buttons():
    question = read("/seafall 6 9 no weak, fortune 1, strong double, +3, already 2 damage, sinks at 4")
    assert question.reading == (
        "Macy's Paradise · 6 dice against defense 9 · 1 fortune · strong faces count 2 · 3 automatic successes · "
        "already 2 damage · sinks at 4 damage"
    )
    buttons = {button.label: read(button.line) for button in question.answer().follow_ups}
    assert buttons["+ die"].endeavour == replace(question.endeavour, dice=7)
    assert buttons["Chart"] == replace(question, chart=True)


def test_a_defense_out_of_reach_says_why_and_offers_the_rule_that_reaches_it():
    reply = ask("/seafall 8 9 fortune 2")
    assert "the most successes that you can get is 8" in reply.headline
    assert "One more fortune token: sinking 8.8%." in reply.lines[1]
    assert "**50.4%**" in said(reply.follow_ups[-1].line)


def test_more_is_not_sold_where_it_buys_nothing():
    assert "One more" not in said("/seafall 4 2 fortune 2")
    assert "One more die: no better. One more fortune token: no better." in said("/seafall 2 9")


def test_dice_alone_list_every_defense():
    assert "1: 97.4% · 2: 82.1% · 3: 47.5% · 4: 13.0%" in said("/tahiti 4")
    assert "83: 0.02% · 84–100: <0.01%" in said("/seafall 100")
    assert "1: 100% · 2: 66.7% · 3: 16.7%" in said("/seafall 1 strong double +1")
    assert read("/tahiti 4 dice 1 fortune") == read("/tahiti 4 fortune 1")


def test_no_button_leads_past_a_limit():
    assert [each.label for each in ask("/tahiti 1 0").follow_ups] == ["+ die", "+ defense", "+ fortune", "Chart"]
