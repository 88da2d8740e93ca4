import pytest

from gameodds.numbers import NUMBER_WORDS, in_digits


def test_every_number_has_one_spelling():
    assert sorted(NUMBER_WORDS.values()) == list(range(100))
    assert [NUMBER_WORDS[word] for word in ("zero", "thirteen", "forty", "ninety nine")] == [0, 13, 40, 99]


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("FOUR dice, defense two.", "4 dice, defense 2."),
        ("sixty six, sixteen, six", "66, 16, 6"),
        ("twenty ten", "20 10"),
        ("someone often", "someone often"),
    ],
)
def test_words_become_digits(text, digits):
    assert in_digits(text) == digits
