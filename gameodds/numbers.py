"""Numbers written as words, for every reader."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

_small = {word: number for number, word in enumerate(_SMALL.split())}
_tens = {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_compounds = {f"{ten} {unit}": _tens[ten] + _small[unit] for ten in _tens for unit in _small if 0 < _small[unit] < 10}

NUMBER_WORDS = _small | _tens | _compounds  # "zero" to "ninety nine".
MULTIPLIERS = {"hundred": 100, "thousand": 1_000, "k": 1_000, "million": 1_000_000}

_UNITS = "|".join(list(_small)[1:10])
_NUMBER_WORD = rf"(?ai)(?<!\w)(?:(?:{'|'.join(_tens)})(?:[ -](?:{_UNITS}))?|{'|'.join(_small)})(?!\w)"


def in_digits(text: str) -> str:
    """The text with its words for 0 to 99 as digits.

    >>> in_digits("Twenty-two players, three traitors")
    '22 players, 3 traitors'
    """
    return re.sub(_NUMBER_WORD, lambda word: str(NUMBER_WORDS[word[0].lower().replace("-", " ")]), text)
