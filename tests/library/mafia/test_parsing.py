import pickle
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameodds import OddsError
from gameodds.mafia import MafiaRange, Roles, Rule, Setup, SignUps, UnmodelledRoleError, parse_balance, parse_setup
from gameodds.mafia.parsing.vocabulary import MEANINGS
from tests.library.mafia.strategies import any_setup

SPELLINGS = {
    "7:2": [
        *["2:7", "7v2", "7 vs 2", "7 vs. 2", "7-2", "2-7", "7–2", "7 2", "7/2", "7 : 2", "7 to 2", "`7:2`", "7:2?"],
        *["9p 2 scum", "9 players, 2 mafia", "2 mafia in 9 players", "9-player game, two wolves", "9p: 2:7"],
        *["9p 7 VT", "Seven villagers and two werewolves", "7 town, 2 scum", "7 town v 2 mafia · day start", "7t 2m"],
        *["7 VTs 2 maf", "Town: 7, Mafia: 2", "Town: 7 Mafia: 2", "Town 7 Mafia 2", "Players: 9\nMafia: 2"],
        *["7v2 mafia", "\u0667:\u0662", "vanilla 7:2", "7:2 mountainous", "Vanilla Mafia 7:2", "9p 2 mafia vanilla"],
        *["vanilla, 7 town, 2 mafia", "7:2 no cop", "7:2, 0 doctors", "7 townies, goon, godfather"],
        *["6 VT, miller, 2 goons", "9p, 2 goons, townies", "9 players with 2 mafia", "7 citizens vs 2 mafiosi"],
        *["7:2 no roles", "2 mafia 7 vanilla", "9 players (2 mafia)", "7:2 daytalk", "is 7:2 balanced?"],
        *["2 of 9", "2 in 9", "2 mafia out of 9 players", "2 mafia out of 9", "2 of 9 are mafia", "7 of 9 town"],
        *["7 Simple Villagers, 2 wolves", "[b]Town[/b] 7 [b]Mafia[/b] 2", "7 good 2 evil", "7:2 no night start"],
        *["2 Mafia Goons\n1 Miller Townie\n6 VT", "2 Goons\nMiller Townie\n6 VT", "9p, 7 town, the rest mafia"],
    ],
    "7:2 cop": [
        *["cop+6:2", "6:2 + cop", "7-2 cop", "2-7 cop", "7 2 cop", "7:2 with a cop", "7:2 w/ sheriff", "7:2 Town Cop"],
        *["9p 2 mafia cop", "6 town, cop, 2 mafia", "7 town vs 2 mafia, cop", "7 town and 2 mafia including a cop"],
        *["2 Werewolves Seer 6 Villagers", "Werewolf Werewolf Seer" + " Villager" * 6, "cop + 6 VT + 2 goons"],
        *["9p: 7 town, 2 mafia, cop", "9p: 6 town, 2 mafia, cop", "9p cop+6:2", "7:2 cop, 6 VT, 2 goons"],
        *["2 wolves, 7 villagers including a seer", "Town\nCop\n6 Vanilla\nMafia\n2 Goons"],
        *["6+cop:2", "9 players: 2 mafia, 1 cop, the rest town", "9p 2 wolves, Fortune Teller, the rest are villagers"],
    ],
    "4:1 cop doc": ["Cop (Town), Doctor (Town), Goon (Mafia), VT (Town), VT (Town)"],
    "5:2 cop doc": ["Werewolf Seer Doctor Villager Villager Villager Werewolf", "3+cop+doc:2"],
    "7:2 IC": ["7:2 Confirmed Townie"],
    "7:2 nightless": ["7:2 no kills"],
    "8:1 cop": ["9p 1 mafia cop", "Werewolf Seer 7 Villagers", "9p, 1 mafia, cop", "9p 1 mafia cop, day start"],
    "7:2 masons": [
        "7:2 mason pair",
        "7:2 with a pair of masons",
        "7:2, 2 masons",
        "7 2 2 masons",
        "5 VT, mason, mason, 2 goons",
        "2 Town Masons, 5 VT, 2 scum",
    ],
    "7:2 cop doc": ["9p, 2 goons, cop, doc", "cop+doc+5:2", "7:2 cop+doc", "7:2 (Seer & Healer)", "7:2 COP DOC"],
    "7:2 roleblocker": [
        "Mafia Roleblocker (Mafia), Goon, 7 VT",
        "9p 2 mafia roleblocker",
        "9p goon rb",
        "7 VT, 1 mafia, 1 mafia role-blocker",
    ],
    "10:3 5 ICs": ["3:10 with 5 ICs", "13p, 3 scum, five innocent children", "10:3 IC x5"],
    "7:3 black flag nightless": ["Black Flag Nightless 3:7", "7:3 nightless, black-flag"],
    "7:2 cop night start": ["6 town 2 mafia cop with night start"],
    "4:2 lovers": ["Lovers Mafia, 4:2"],
    "7:2 n0 cop": ["7:2 cop N0", "7:2 cop, night 0"],
    "21:4": ["twenty-five players, four mafia"],
    "9999000:1000": ["10,000,000 players, 1,000 mafia", "10 million players, one thousand mafia"],
    "1000:120": ["a thousand townies, 120 goons", "1k townies, 120 goons"],
    "2 town v 7 mafia": ["7 mafia, 2 town"],
}
# Each is 7:2 with a cop, a doctor and a roleblocker.
ROLE_LISTS = [
    "1 Mafia Goon\n1 Mafia Roleblocker\n1 Town Cop\n1 Town Doctor\n5 Vanilla Townies",
    "1x Mafia Goon\n1x Mafia Roleblocker\n1x Town Cop\n1x Town Doctor\n5x Vanilla Townie",
    "1 x Goon\n1 x Roleblocker\n1 x Cop\n1 x Doctor\n5 x VT",
    "Mafia Goon\nMafia Roleblocker\nTown Cop\nTown Doctor\nVanilla Townie x5",
    "Vanilla Townie ×5\nGoon\nRoleblocker\nCop\nDoctor",
    "Goon x 1\nRoleblocker x 1\nCop x 1\nDoctor x 1\nVT x 5",
    "VT (5)\nGoon (1)\nRoleblocker\nCop\nDoctor",
    "Goon: 1\nRoleblocker: 1\nCop: 1\nDoctor: 1\nVillager: 5",
    "Goon - 1\nRoleblocker - 1\nCop - 1\nDoctor - 1\nVillager - 5",
    "- Goon\n- Roleblocker\n- Cop\n- Doctor\n- 5 Townies",
    "- 1 Goon\n- 1 Roleblocker\n- 1 Cop\n- 1 Doctor\n- 5 Townies",
    "• Goon\n• Roleblocker\n• Cop\n• Doctor\n• VT x5",
    "* **Goon**\n* **Roleblocker**\n* Cop\n* Doctor\n* 5 VT",
    "🐺 Werewolf\n🚫 Roleblocker\n🔮 Seer\n💉 Healer\n🧑 5 Villagers",
    "1. Goon\n2. Roleblocker\n3. Cop\n4. Doctor\n5. VT\n6. VT\n7. VT\n8. VT\n9. VT",
    "1) Goon\n2) Roleblocker\n3) Cop\n4) Doctor\n5) 5 VT",
    "Goon\nRoleblocker\nCop\nDoctor" + "\nVanilla" * 5,
    "Town:\nCop\nDoctor\n5 VT\nMafia:\nGoon\nRoleblocker",
    "**Town**\nCop\nDoctor\n5 VT\n\n**Mafia**\nRoleblocker\nGoon",
    "Town\n5 VT\nCop\nDoctor\nMafia\n1 Goon\n1 Roleblocker",
    "Town (7)\nCop\nDoctor\n5 VT\nMafia (2)\nGoon\nRoleblocker",
    "Town (7):\nCop\nDoctor\nMafia (2):\nRoleblocker",
    "Mafia: 1 Goon, 1 Roleblocker\nTown: 1 Cop, 1 Doctor, 5 Vanilla",
    "9 players\n7 Town: cop, doc, 5 VT\n2 Mafia: goon, roleblocker",
    "Town (7)\nCop\nDoctor\nMafia (2)\nRoleblocker",
    "Town\nCop\nDoctor\n5 Vanillas\nMafia\nRoleblocker\nGoon",
    "2 mafia (1 roleblocker)\n7 town (cop, doc)",
    "Mafia: 2 (roleblocker)\nTown: 7 (cop, doc)",
    "Town (5)\nCop (1)\nDoctor (1)\nMafia (1)\nRoleblocker (1)",
    "Setup: 9 players\nRoles: cop, doc, goon, roleblocker, 5 VT",
    "1 Cop (Town)\n1 Doctor (Town)\n5 VT (Town)\n1 Goon (Mafia)\n1 Roleblocker (Mafia)",
    "Cop [Town]\nDoctor [Town]\nGoon [Mafia]\nRoleblocker [Mafia]\n5 VT",
    "Seer (Village)\nHealer (Village)\nVillager (Village) x5\nWerewolf (Evil)\nRoleblocker (Evil)",
    "Cop - Town\nDoctor - Town\n5 VT - Town\nGoon - Mafia\nRoleblocker - Mafia",
    "Cop: Town\nDoctor: Town\n5 VT: Town\nGoon: Mafia\nRoleblocker: Mafia",
    "[Town] Cop\n[Town] Doctor\n[Mafia] Goon\n[Mafia] Roleblocker\n5 VT",
    "- Town Cop\n- Town Doctor\n- Mafia Goon\n- Mafia Roleblocker\n- 5 VT",
    "**Town**\nCop\nDoctor\n5 VT\n**Mafia**\n1 Goon\n1 Roleblocker",
    "Mafia\n1 Goon\n1 Roleblocker\nTown\nCop\nDoctor\n5 VT",
    "Village\n1 Seer\n1 Healer\n5 Villagers\nWerewolves\n1 Werewolf\n1 Roleblocker",
    "[list][*][color=green]Cop[/color]\n[*]Doctor\n[*]5 VT\n[*]Goon\n[*]Roleblocker[/list]",
]
REFUSALS = {
    "2/9": "`2 of 9` or `9:2`",
    "7 of 9": "which team",
    "Cop | Town\n6 VT | Town\n2 Goons | Mafia": "a player, a heading or a role's team",
    "Cop Doctor 5 VT Mafia 2 Goons": "a player, a heading or a role's team",
    "7 VT (Mafia), 2 goons": "townie on the mafia team",
    "7 VT, 2 goons (1 roleblocker)": "whether the brackets",
    "7:2 mountainous cop": "no roles, but names the cop",
    "7:2 no white flag": "leave out `no white flag`",
    "Matrix6": "Named setups such as `matrix6`",
    "C9": "Named setups",
    "9p 2 mafia, the rest masons": "needs a team",
    **dict.fromkeys(["7:2 Town Killing", "7:2 TI", "7:2 TP", "Random Town, 2 goons"], "random slot"),
    "5 VT, cop, goon, jester": "third side.*`6:1`",
    "13 players, 3 mafia, Jester (Neutral)": "third side.*`9:3`",
    "": "Say how many",
    "banana": "don't know `banana`",
    "7:2 docter": "Did you mean `doctor`",
    "7:2 whit flag": "Did you mean `white flag`",
    "7:2 innocent chlid": "Did you mean `innocent child`",
    "7²:2": "don't know",
    "9p 7:3": "make 10 players, not 9",
    "9p 6 VT 2 goons": "make 8 players, not 9",
    "9p 10p 2 mafia": "both 9 and 10",
    "7:2 8:3": "two different ratios",
    "7:2 cop 5 VT": "lists 6 town",
    "7:2 3 goons": "lists 3 mafia",
    "3:1 cop doc masons": "lists 4 town",
    "5p 6 mafia": "nobody for the other team",
    "2:2:8": "three teams",
    "2 2 8": "three teams",
    "8v2v2": "three teams",
    "7:2 0-1 cop": "range",
    "9p 2-3 mafia": "range",
    "9-13 players, 2 mafia": "range",
    "7:2 cop or doc": "choice",
    "9:2 serial killer": "third side",
    "9:2 jester approx": "third side",
    "9 players": "how many of the 9",
    "cop doc 2 goons townies": "how many town",
    "7:2 ICs": "Say how many",
    "7:2 mason": "lone mason",
    "13 3 mafia": "what `13` counts",
    "7.5:2": "what `7` counts",
    "7:-2": "can't tell",
    "7:0": "number of mafia",
    "5 Vanilla Mafia Goon": "one role or two",
    "7:2 macho": "needs a role",
    "7:2 nightless night start": "disagree",
    "7:2 day start night start": "disagree",
    "7:3 red flag white flag": "disagree",
    "7:1 white flag": "nothing to play for",
    "7:2 n0": "no cop",
    "7:2 cop nightless": "`nightless` isn't modelled",
    "30:5 cop": "to 25",
    "300:5 no skip": "to 200",
    "9" * 5_000 + ":2": "too large",
    "vt " * 1_001: "1,000 words",
    "vt " * 2_001: "6,000 characters",
}


@pytest.mark.parametrize(("text", "short"), [(text, short) for short, texts in SPELLINGS.items() for text in texts])
def test_spellings(text, short):
    assert parse_setup(text).setup == parse_setup(short).setup


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " ", ", "])
@pytest.mark.parametrize("text", ROLE_LISTS)
def test_pasted_role_lists(text, line_break):
    assert str(parse_setup(text.replace("\n", line_break)).setup) == "7:2 cop doc roleblocker"


@pytest.mark.parametrize(("text", "cause"), REFUSALS.items(), ids=lambda text: text[:30])
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(OddsError, match=cause):
        parse_setup(text)


@pytest.mark.parametrize(
    ("text", "roles", "approximation"),
    [
        ("7:2 cop godfather", ("godfather",), "7:2 cop"),
        ("6 VT, vig, tracker, goon, framer", ("vigilante", "tracker", "framer"), "8:2"),
        ("7 VT, Goon, Mafia Doctor", ("mafia doctor",), "7:2"),
        ("6 VT Town Cop Mafia Goon Mafia Doctor", ("mafia doctor",), "7:2 cop"),
        ("Mafia Doctor\nCop\n5 VT", ("mafia doctor",), "6:1 cop"),
        ("7:2 town roleblocker", ("town roleblocker",), "7:2"),
        ("Town: 6 VT, Roleblocker\nMafia: Goon, Cop", ("town roleblocker", "mafia cop"), "7:2"),
        ("Mafia\nGoon\nDoctor\nTown\nCop\n6 VT", ("mafia doctor",), "7:2 cop"),
        ("7:2 1-shot cop, macho doc", ("1-shot cop", "macho doctor"), "7:2"),
        ("9:2, 2 masons, 2 masons", ("extra mason",), "9:2 masons"),
        ("7:2, 2x mason pair", ("extra mason",), "7:2 masons"),
        ("Roleblocker (Town)\nCop\n2 Goons\n5 VT", ("town roleblocker",), "7:2 cop"),
        ("3 Mafia Goons\n2 Town Lovers\n8 Vanilla Townies", ("lover",), "10:3"),
        ("9 players, 2 werewolves, lovers, seer", ("lover",), "7:2 cop"),
        ("2 Werewolves, Lovers, 5 Villagers", ("lover",), "7:2"),
        ("2 werewolves, 2 lovers, 5 villagers", ("lover",), "7:2"),
        ("2 Goons\n2 Mafia Lovers\n9 VT", ("mafia lover",), "9:4"),
        ("2 Mafia Goons, 2 Mafia Masons, 5 Vanilla Townies", ("mafia mason",), "5:4"),
        ("5 VT, 2 cops, 2 goons", ("extra cop",), "7:2 cop"),
        ("2 wolves, seer, witch, hunter, 4 villagers", ("witch", "hunter"), "7:2 cop"),
    ],
)
def test_a_role_outside_the_model_offers_a_labelled_approximation(text, roles, approximation):
    with pytest.raises(UnmodelledRoleError) as caught:
        parse_setup(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.roles, str(error.approximation.setup)) == (roles, approximation)
    assert f"`{error.approximation}`" in str(error)
    assert parse_setup(str(error.approximation)) == parse_setup(text + " approx") == error.approximation
    assert "approximation" in error.approximation.notes[0]


@pytest.mark.parametrize("line_break", ["\n", " ", ", "])
@pytest.mark.parametrize(
    "text",
    [
        "2 Mafia Goons\n1 Bulletproof Townie\n6 VT",
        "2 Mafia Goons\n1 Miller Townie\n6 VT",
        "1 Mafia Goon\n1 Mafia Godfather Roleblocker\n7 VT",
        "9p\n1 Goon\n1 Godfather Roleblocker",
        "2 Goons\n1 Town Mason Doctor\n1 Town Mason\n5 VT",
    ],
)
def test_a_two_word_role_is_one_player(text, line_break):
    parsed = parse_setup(f"{text}\napprox".replace("\n", line_break))
    assert parsed.setup == Setup(7, 2)
    assert any("one role" in note for note in parsed.notes)


@pytest.mark.parametrize(
    ("text", "teams", "note"),
    [
        ("7 town 2 mafia cop doc", (9, 2), "on top of the townies"),
        ("7 town vs 2 mafia, 1 cop", (7, 2), "among the 7 town"),
        ("7 VT, 2 mafia, roleblocker", (7, 3), "on top of the mafia"),
        ("12 players: 2 werewolves, 1 alpha wolf, approx", (10, 2), "among the 2 mafia"),
        ("10 players, 2 werewolves, 1 minion, 1 seer approx", (8, 2), "among the 2 mafia"),
    ],
)
def test_a_note_says_whether_a_count_includes_the_roles(text, teams, note):
    parsed = parse_setup(text)
    assert (parsed.setup.town, parsed.setup.mafia) == teams
    assert note in parsed.notes[-1]


@pytest.mark.parametrize("words", ["skip allowed", "no lynch", "pairs", "forest ranger", "no double start"])
def test_only_a_slip_gets_a_suggestion(words):
    with pytest.raises(OddsError, match=r"as a role or a rule\. Try `7:2`"):
        parse_setup(f"7:2 {words}")


def test_a_team_before_two_role_words_makes_them_one_player():
    assert parse_setup("Goon\nMafia Godfather Roleblocker\n7 VT\napprox").setup == Setup(7, 2)


def test_the_label_survives_when_the_names_do_not_fit():
    parsed = parse_setup("7:2 cop roleblocker godfather approx")
    smaller = replace(parsed, setup=replace(parsed.setup, mafia=1))
    assert str(smaller) == "7:1 cop roleblocker approx"
    assert parse_setup(str(smaller)).is_approximate


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("7:2 godfather", "exactly a plain player"),
        ("4:2 lovers", "first mafia elimination"),
        ("Mafia Goon Doctor Town Cop 6 VT", "doctor is read as town"),
        ("2 of 9", "2 mafia among 9"),
        ("2 mafia, 2 werewolves, 9 town", "one team"),
        ("Cop Doctor\n5 VT\n2 Goons", "separate players"),
        ("cop+6:2", "makes it 7:2"),
        ("7 town, 2 mafia, cop", "on top of the townies"),
        ("Werewolf Seer 7 Villagers", "separate players"),
    ],
)
def test_notes(text, note):
    [found] = parse_setup(text).notes
    assert note in found


def test_a_plain_reading_has_no_notes():
    assert parse_setup("9p 2 mafia cop").notes == ()


@settings(max_examples=300)
@given(any_setup)
def test_a_setup_reads_back_from_its_text(setup):
    assert parse_setup(str(setup)).setup == setup
    assert len(str(setup)) <= 70


COMMON = "( ) of no lovers 1 2 7 9p 7:2 x2 2x (2) 1. 2. : , - + / v \n town mafia cop goon vt masons"
words = st.sampled_from(sorted(MEANINGS)) | st.sampled_from(COMMON.split(" "))


@settings(max_examples=400)
@given(st.text() | st.lists(words, max_size=8).map(" ".join))
def test_any_text_is_read_or_refused(text):
    for parse in (parse_setup, parse_balance):
        with suppress(OddsError):
            assert str(parse(str(parse(text)))) == str(parse(text))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("3 mafia", MafiaRange(3, 3)),
        ("three wolves", MafiaRange(3, 3)),
        ("1-1000 mafia", MafiaRange(1, 1_000)),
        ("1 to 1,000 scum", MafiaRange(1, 1_000)),
        ("13 players", SignUps(13)),
        ("13p cop doc", SignUps(13, roles=Roles(cop=True, doctor=True))),
        ("13 players nightless", SignUps(13, rules={Rule.NIGHTLESS})),
        ("13p 3 mafia cop", SignUps(13, 3, Roles(cop=True))),
        ("13p 1 mafia cop", SignUps(13, 1, Roles(cop=True))),
        ("13p 3 mafia roleblocker", SignUps(13, 3, Roles(roleblocker=True))),
        ("13p n0", SignUps(13, roles=Roles(cop=True), rules={Rule.N0})),
        ("I have 9 players", SignUps(9)),
        ("9 players no cop", SignUps(9, ruled_out=("cop",))),
        ("13p no masons", SignUps(13, ruled_out=("masons",))),
        ("13p 3 mafia cop, no ICs or doc", SignUps(13, 3, Roles(cop=True), ruled_out=("doctor", "innocent children"))),
        ("10:3", SignUps(13, 3)),
        ("13p vanilla", SignUps(13, no_other_roles=True)),
        ("13p cop, no other roles", SignUps(13, roles=Roles(cop=True), no_other_roles=True)),
    ],
)
def test_balance_questions(text, question):
    assert parse_balance(text) == question == parse_balance(str(question))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("13", "`13 players` or `13 mafia`"),
        ("3 mafia nightless", "how many players"),
        ("5-3 mafia", "backwards"),
        ("1001 mafia", "1 to 1,000"),
        ("2 players", "from 3"),
        ("30p cop", "to 25"),
        ("13p 7 mafia", "before the game began"),
        ("3p cop doc masons", "town roles"),
        ("13p vigilante", "no vigilante"),
        ("13p cop, no cop", "both needs and rules out the cop"),
        ("13p jester", "no jester"),
        ("9 players, 5 VT, cop", "how many townies are plain"),
        ("9-11 players", "range.*`13 players`"),
        ("13p docter", "Did you mean `doctor`.*`13 players`"),
    ],
)
def test_balance_refusals(text, cause):
    with pytest.raises(OddsError, match=cause):
        parse_balance(text)


def test_the_short_text():
    roles = Roles(cop=True, doctor=True, innocent_children=1, masons=2, roleblocker=True)
    assert str(Setup(10, 3, roles, {Rule.NO_SKIP})) == "10:3 cop doc IC masons roleblocker no skip"
