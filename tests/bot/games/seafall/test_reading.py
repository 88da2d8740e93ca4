import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reply import RefusalError
from gameodds import OddsError
from gameodds.seafall import Endeavour
from tests.bot.asking import read


@pytest.mark.parametrize(
    "text",
    [
        *["4v2", "4 vs 2", "4 VS. 2", "4,2", "4, 2", "4d 2", "4d6 vs 2", "4-2", "4:2", "four two", " 4\u00a0 2 "],
        *["raid 4 vs 2", "exploring with 4 dice against 2"],
        *["defense 2, 4 dice", "4 dice 2 blanks", "4 dice need 2", "4 dice against defense 2", "4 Dice, defence 2."],
        *["2 successes on 4 dice", "2 out of 4", "need 2 on 4 dice", "2+ successes, 4 dice", "4 2 no fortune"],
        *["What are the odds of no damage with four dice against a defense of two?", "4 2 reroll weak", "**4** **2**"],
    ],
)
def test_spellings_of_a_roll(text):
    assert read(f"/tahiti {text}").endeavour == Endeavour(4, 2, island="tahiti")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("6 dice 1 fortune 5 defense", {"fortune": 1}),
        ("6\n5\nfortune\n1", {"fortune": 1}),
        ("1 fortune 6 5", {"fortune": 1}),
        ("6 fortune 1 def 5", {"fortune": 1}),
        ("2 damage 6v5", {"damage_taken": 2}),
        ("6 5 with a fortune token", {"fortune": 1}),
        ("6 5 +1 +2 fortune", {"bonus": 1, "fortune": 2}),
        ("6 5 +1 fortune 2", {"bonus": 1, "fortune": 2}),
        ("6 5 2 damage 1 fortune", {"damage_taken": 2, "fortune": 1}),
        ("6 5 damage 2 fortune 1", {"damage_taken": 2, "fortune": 1}),
        ("6 5 sinks at 4 damage", {"sinks_at": 4}),
        ("6 5 sinks at 4 damage 2", {"sinks_at": 4, "damage_taken": 2}),
        ("on Macy’s Paradise 6v5 with 1 fortune, sinks-at=2", {"island": "macys", "fortune": 1, "sinks_at": 2}),
        ("6 5 --sinks-at 2 Macys island", {"island": "macys", "sinks_at": 2}),
        ("6 5 weak successes count as blanks", {"island": "macys"}),
        ("6 5 weak successes count", {"island": "normal"}),
    ],
)
def test_each_label_finds_its_own_number(text, options):
    assert read(f"/seafall {text}").endeavour == Endeavour(6, 5, **options)


ROLLS = [
    "7 6",
    "7v6",
    "7 defense 6",
    "seven dice vs six",
    "7 dice, 6 defense",
    "dice: 7 defense: 6",
    "6 successes from 7 dice",
]
OPTIONS = {
    "fortune": (4, ["fortune 4", "4 fortune", "+4 fortune", "four fortune tokens", "fortune:4"]),
    "strong": (2, ["strong double", "double strong", "strong faces count twice", "strong x2", "strong:2"]),
    "bonus": (3, ["+3", "bonus 3", "3 automatic successes", "plus three", "bonus=3"]),
    "damage_taken": (1, ["already 1 damage", "damage 1", "1 damage taken", "damage:1"]),
    "sinks_at": (5, ["sinks at 5", "ship sinks at 5 damage", "sinks_at:5"]),
    "island": ("macys", ["no weak", "on Macy's", "weak successes don't count", "island:macys"]),
}


@st.composite
def typed_endeavours(draw):
    names = draw(st.lists(st.sampled_from(sorted(OPTIONS)), unique=True))
    parts = [draw(st.sampled_from(ROLLS)), *(draw(st.sampled_from(OPTIONS[name][1])) for name in names)]
    text = draw(st.sampled_from([", ", ",\n", " and ", "; ", ". "])).join(draw(st.permutations(parts)))
    text = draw(st.sampled_from(["{}", "{}.", "what are the odds for {}?"])).format(text)
    return draw(st.sampled_from([text, text.upper()])), Endeavour(7, 6, **{name: OPTIONS[name][0] for name in names})


@given(typed_endeavours())
def test_an_endeavour_in_any_style_is_the_same_endeavour(typed):
    text, endeavour = typed
    assert read(f"/seafall {text}").endeavour == endeavour


@given(typed_endeavours(), st.data())
def test_every_nonsense_word_is_named(typed, data):
    words = typed[0].split(" ")
    for nonsense in "blorp", "🎲":
        words.insert(data.draw(st.integers(0, len(words))), nonsense)
    with pytest.raises(OddsError, match=r"know (?=.*`blorp`)(?=.*`🎲`)"):
        read(f"/seafall {' '.join(words)}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/tahiti 4 2 7", "a number too many"),
        ("/tahiti 4-6 dice", "a number too many"),
        ("/tahiti " + "4 " * 9, "too many numbers"),
        ("/tahiti 4d2", "don't know `d2`"),
        ("/tahiti 4.5 2", "`4.5` isn't a whole number"),
        ("/tahiti 4 -2", "`-2` isn't a whole number"),
        ("/tahiti 4 2 fortune 1.5", "`1.5` isn't a whole number"),
        ("/tahiti 4 2 strong", "can't match each word with its number"),
        ("/tahiti defense 2", "how many dice"),
        ("/tahiti 101 2", "from 1 to 100"),
        ("/tahiti 4 sinks at 2", "depends on the defense"),
        ("/tahiti 4, already 2 damage", "depends on the defense"),
        ("/tahiti 4 2 damage 3", "can't already have 3"),
        ("/tahiti 4 2 fortune 1 fortune 2", "both `1` and `2`"),
        ("/tahiti 4 2 +1 bonus:2", "both `1` and `2`"),
        ("/seafall 4 2 normal macys", "both `normal` and `macys`"),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    with pytest.raises(OddsError, match=cause):
        read(line)


@pytest.mark.parametrize(
    ("line", "cause", "offers"),
    [
        ("/seafall 4 2 tahti", "Did you mean `tahiti`", [Endeavour(4, 2, island="tahiti")]),
        ("/tahiti 4 2 no weak", "only for Tahiti", [Endeavour(4, 2, island="macys")]),
        ("/seafall 3 bonus 4 2", "could mean", [Endeavour(3, 2, bonus=4), Endeavour(4, 2, bonus=3)]),
        ("/seafall chance of 2 damage with 5 dice vs 4", "leave out `chance of 2 damage`", [Endeavour(5, 4)]),
        ("/seafall 4 2 odds of getting 1 damage", "leave out `getting 1 damage`", [Endeavour(4, 2)]),
        ("/seafall 4 2, 1 damage or more", "leave out `1 damage or more`", [Endeavour(4, 2)]),
        ("/seafall 4 2 fortune", "defense or the fortune", [Endeavour(4, 2, fortune=1), Endeavour(4, 0, fortune=2)]),
    ],
)
def test_a_refusal_offers_what_may_have_been_meant(line, cause, offers):
    with pytest.raises(RefusalError, match=cause) as refusal:
        read(line)
    assert [read(offer.line).endeavour for offer in refusal.value.offers] == offers


@pytest.mark.parametrize(
    ("text", "endeavour"),
    [
        ("4 2 sinks at 4 or more damage", Endeavour(4, 2, sinks_at=4)),
        ("4 2 sinks at 3+ damage", Endeavour(4, 2, sinks_at=3)),
        ("5 dice vs 3+ damage 1", Endeavour(5, 3, damage_taken=1)),
        ("chance of 0 damage with 5 dice vs 3", Endeavour(5, 3)),
    ],
)
def test_damage_that_is_not_asked_about_is_read(text, endeavour):
    assert read(f"/seafall {text}").endeavour == endeavour
