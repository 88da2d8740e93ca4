from gameodds.mafia import Evaluator, parse_setup
from gameodds.mafia.advice.budget import Budget


def test_time_that_a_step_does_not_use_goes_to_the_next():
    assert [share.seconds for share in Budget(Evaluator(), 12).shares([1, 1, 2, 0])] == [3, 4, 12, 0]


def test_a_play_out_is_taken_from_the_time_left_even_if_that_is_too_little():
    budget = Budget(Evaluator(), 0.001)
    budget.share(1).outcome(parse_setup("3:1 vig").setup)
    assert budget.seconds_left < 0
    assert budget.share(1).seconds == 0
