"""Notation, its restatement in words, and its refusals."""

import pickle
import re

import pytest

from gameodds import OddsError
from gameodds.dice import parse


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("1D20 + 5 ≥ 15", "d20+5 >= 15"),
        ("2\u00a0d6\u200b × 3 − 1 ≠ 8", "2d6*3-1 != 8"),
        ("4D6D1", "4d6dl1"),
        ("4d6 k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("d20adv", "2d20kh1"),
        ("d20ro1 dis", "2d20ro1kl1"),
        ("d6!adv", "2x(d6!)kh1"),
        ("d% = 7", "d100 == 7"),
        ("4df", "4dF"),
        ("d{2, -1,2}", "d{-1,2,2}"),
        ("8d6mi2ma5", "8d6min2max5"),
        ("d6!6", "d6!"),
        ("d6!>=5", "d6!>=5"),
        ("d6! >=5", "d6! >= 5"),
        ("d6!-1", "d6!-1"),
        ("dF!==-1", "dF!==-1"),
        ("d4!o !o", "d4!o!o"),
        ("d2! !o", "d2! !o"),
        ("d6!=d8", "d6 != d8"),
        ("5d10cs>=8!", "5d10!cs>=8"),
        ("5d10cs>=8f1ro2", "5d10ro2cs>=8f1"),
        ("((d4))d6", "(d4)d6"),
        ("(d20>10)d6", "(d20 > 10)d6"),
        ("d6-(d6-d6)+(d6*2)", "d6-(d6-d6)+d6*2"),
        ("-(d6*2)", "0-d6*2"),
        ("2*-d6", "2*-d6"),
        ("max(d4, d6, d8)", "max(d4,d6,d8)"),
    ],
)
def test_notation_is_standard_and_reads_back(typed, notation):
    roll = parse(typed)
    assert roll.notation == notation
    assert parse(notation) == roll
    assert hash(pickle.loads(pickle.dumps(roll))) == hash(roll)


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("4d6kh3 >= 15", "4d6 (keep the highest 3) is at least 15"),
        ("2d6ro<3+4", "2d6 (reroll 2 or less once) + 4"),
        ("6d10!cs>=6f1", "6d10 (explode on 10, then count each 6 or more, less each 1)"),
        ("6x(3d6)dl", "6 rolls of [3d6] (drop the lowest)"),
        ("(d6+1)/2", "(1d6 + 1) ÷ 2 (rounded down)"),
        ("(d20>10)*d8", "(1 if 1d20 is more than 10, else 0) × 1d8"),
    ],
)
def test_reading(typed, reading):
    assert parse(typed).reading == reading


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("10D6>8d8", ("10d6", "8d8")),
        ("d20adv + 5 >= 15", ("2d20kh1+5", "15")),
        ("1d20", ("d20",)),
        ("(d6>d8)", ("(d6 > d8)",)),
    ],
)
def test_sides(typed, sides):
    assert parse(typed).sides == sides


def test_only_a_comparison_outside_brackets_is_a_question():
    assert [parse(text).is_question for text in ["d6! >=5", "d6!>=5", "(d6>=5)"]] == [True, False, False]


@pytest.mark.parametrize(
    ("typed", "mention"),
    [
        ("5d10>7", "`5d10cs>=7`"),
        ("2d6ro<2", "rerolls 1, not 2"),
        ("4d6!kh3", "`4d6!!kh3`"),
        ("d6rr1!", "left to right"),
        ("1d20cs20+5", "Roll20 highlights a critical. For the total, use `d20`"),
        ("2d20kh1cs>=19+5", "`2d20kh1`"),
    ],
)
def test_dialect_notes(typed, mention):
    [note] = parse(typed).notes
    assert mention in note


@pytest.mark.parametrize(
    "typed", ["d20>7", "5d10>27", "2d6+1>5", "2d6>=6", "2d20kh1>7", "2d6ro<=2", "4d6!!kh3", "4d6kh3!", "5d6cs6"]
)
def test_no_note_where_tools_agree(typed):
    assert parse(typed).notes == ()


@pytest.mark.parametrize(
    ("typed", "mentions"),
    [
        ("2d6r2", ["ambiguous", "`2d6ro2`", "`2d6rr2`"]),
        ("d6e6", ["ambiguous", "`d6!o6`", "`d6!6`"]),
        ("d6!=3", ["ambiguous", "`d6!3`", "`d6 != 3`"]),
        ("4dF!=-1", ["ambiguous", "`4df!==-1`"]),
        ("3d6!>2d6", ["ambiguous", "`3d6! > 2d6`"]),
        ("4d6k>3", ["ambiguous", "Roll20", "`4d6kh1 > 3`"]),
        ("4d6k<=3", ["ambiguous", "`4d6kh1 <= 3`"]),
        ("2d6rr7", ["No face meets the condition to reroll in `2d6rr7`"]),
        ("2d6ro>=7", ["No face meets"]),
        ("d6rr1rr7", ["No face meets"]),
        ("d{1,9}ro5", ["No face meets"]),
        ("3x(2d6)rr13", ["No face meets"]),
        ("3d6!>=15kh1", ["No face meets the condition to explode"]),
        ("d10!>10", ["No face meets", "`>=10` includes it", "`d10! > 10`"]),
        ("2d6, d12", ["`;`", "`2d6 > d12`"]),
        ("2d6 vs d12", ["`;`", "`2d6 > d12`"]),
        ("d20+5 vs 1d20+3", ["`;`", "`d20+5 > 1d20+3`"]),
        ("2d6,2d8,2d10", ["`;`", "higher"]),
        ("round(d6/2+d4)", ["rounds down"]),
        ("2d6x2", ["`2d6*2`", "`2d6!`"]),
        ("2d6 rolled", ["Try `2d6+3`"]),
        ("/r 100d100kh50", ["Try `2d6+3`"]),
        ("d1!", ["never ends"]),
        ("d6!!>=1", ["never ends"]),
        ("d{3,3}!p", ["never ends"]),
        ("d6rr<7", ["no face can stand"]),
        ("d4rr<=2rr>2", ["no face can stand"]),
        ("d{1,9}rr1rr9", ["no face can stand"]),
        ("d6/(d2-1)", ["divide by zero", "`max(d2-1,1)`"]),
        ("d6/(d3-2)", ["divide by zero"]),
        ("d6/(d6!-200)", ["divide by zero"]),
        ("d6/0", ["divide by zero"]),
        ("4d6kh5", ["keep 5 of 4"]),
        ("4d6kh2dl3", ["drop 3 of 2"]),
        ("(d4-2)d6", ["fewer than no dice"]),
        ("d0", ["at least one side"]),
        ("5d10cs>=8kh3", ["already a count"]),
        ("5d10f1", ["after `cs`"]),
        ("2d6adv", ["`2x(2d6)kh1`"]),
        ("3x(d6)!", ["Only dice can explode"]),
        ("999999d999999", ["too large", "10 seconds"]),
        ("100d100kh50", ["too large"]),
        ("d1000*d1000*d1000", ["too large"]),
        ("20000d6", ["too large", "MB"]),
        ("d6*999999999999999", ["15 digits"]),
        ("9" * 150, ["15 digits"]),
        ("d6+" * 2000, ["200 characters"]),
        ("(" * 30 + "d6" + ")" * 30, ["20 levels"]),
        ("d6" + "ro1" * 9, ["too many modifiers"]),
        ("+".join(["d6!"] * 16), ["30 dice terms"]),
        ("6x4d6", ["`4d6` after `6x`", "`6x(4d6kh3)`"]),
        ("max(d6)", ["`max(d6,d8)`"]),
        ("max(", ["unfinished", "`max(d6,d8)`"]),
        ("d6! >= 100000", ["too near to impossible"]),
        (" ", ["no roll"]),
        ("2d6 +", ["unfinished", "`2d6 + 1`"]),
        ("d6!>=", ["unfinished", "Try `2d6+3`"]),
        ("(2d6+1", ["closing bracket", "`(2d6+1)`"]),
        ("2d6 d8", ["`d8` after `2d6`", "`2d6+d8`"]),
        ("2d6+1kh1", ["`kh1` after `2d6+1`", "straight after its dice"]),
        ("2d6ro", ["which faces"]),
        ("1 < d6 < 4", ["one comparison"]),
        ("d6*1.5", ["whole numbers"]),
        ("@everyone `hi`", ["`@everyone 'hi'` at the start"]),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refusals_come_from_reading(typed, mentions):
    message = refusal_of(typed)
    assert [mention for mention in mentions if mention not in message] == []
    assert not re.search(r"[A-Z]{3,}|\n", message)


def refusal_of(typed):
    with pytest.raises(OddsError) as refusal:
        parse(typed)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "suggestion"),
    [
        ("3d6!>=15", "3d6! >= 15"),
        ("3d6!>15", "3d6! > 15"),
        ("d6!!>=8", "d6!! >= 8"),
        ("2d6!7", "2d6! = 7"),
        ("d6!>=5+d8min2!o>=15", "d6!>=5+d8min2!o >= 15"),
        ("/r 2d6", "2d6"),
        ("!roll 2d6", "2d6"),
        ("/r d6!>=5", "d6!>=5"),
        ("[[1d20+5]]", "d20+5"),
        ("2*[[d6+1]]", "2*(d6+1)"),
        ("2d6[fire]+1d8[cold]", "2d6+d8"),
        ("1d20+5 # attack", "d20+5"),
        ("d20+5 vs 15", "d20+5 >= 15"),
        ("d20+5 dc 15", "d20+5 >= 15"),
        ("2d6 at least 7", "2d6 >= 7"),
        ("2d6 is less than 7", "2d6 < 7"),
        ("2d6 => 7", "2d6 >= 7"),
        ("2d6=<7", "2d6 <= 7"),
        ("d20 with advantage >= 15", "d20adv >= 15"),
        ("1d20+5 adv", "d20adv+5"),
        ("/roll 1d20+5[str] vs AC 15 with disadvantage # axe", "d20dis+5 >= 15"),
        ("4d6 drop lowest", "4d6dl"),
        ("4d6 keep the highest 3", "4d6kh3"),
        ("4d6pl1", "4d6dl1"),
        ("{1d8!,1d6!}kh1", "max(d8!,d6!)"),
        ("(1d8,1d6)kh1", "max(d8,d6)"),
        ("{d8,d6}kl1+2", "min(d8,d6)+2"),
        ("floor(d6/2)", "d6/2"),
        ("3*floor(d6/2)", "3*(d6/2)"),
        ("round(d6/2)", "(d6+1)/2"),
        ("ceil(2d6/3)", "(2d6+2)/3"),
        ("5d10>7f1", "5d10cs>=7f1"),
        ("10d6x", "10d6!"),
        ("10d6xo", "10d6!o"),
        ("10d6x>=5", "10d6!>=5"),
        ("/r " + "100+" * 20 + "d6", "100+" * 20 + "d6"),
    ],
)
def test_a_refusal_suggests_the_rewritten_roll(typed, suggestion):
    assert refusal_of(typed).endswith(f"Try `{suggestion}`.")
    parse(suggestion)


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("d6!=3", ["d6!3", "d6! = 3", "d6 != 3"]),
        ("2d6!=7", ["2d6! = 7", "2d6 != 7"]),
        ("3d6!>7d6", ["3d6! > 7d6"]),
        ("d6r<7+1", ["d6ro<7+1"]),
    ],
)
def test_only_choices_that_work_are_offered(typed, choices):
    assert re.findall("`(.*?)`", refusal_of(typed))[1:] == choices
