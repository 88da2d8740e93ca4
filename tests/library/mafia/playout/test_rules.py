"""Limits, what follows a vote, and how a game ends."""

import numpy as np
import pytest

from gameodds.mafia.playout.actions import choose_actions
from gameodds.mafia.playout.claims import Hearing, liars_needed, settle
from gameodds.mafia.playout.deaths import die
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import CONFIRMED, EXPOSED
from gameodds.mafia.playout.play import play_day, resolve_night
from tests.library.mafia.playout.table import Scripted, Table, dealt


def targets_by_night(text, strategies, nights=5, count=1):
    """For each night, the targets of the first role's abilities. Nobody dies."""
    games, found = dealt(text, count), []
    games.is_night = True
    for _ in range(nights):
        games.night += 1
        games.last_night, games.tonight = games.tonight, {use: games.nobody() for use in games.tonight}
        found.append([action.target for action in choose_actions(games, strategies) if action.use])
    return found


@pytest.mark.parametrize(
    ("role", "nights"),
    [
        ("vig", [1, 2, 3, 4, 5]),
        ("2-shot vig", [1, 2]),
        ("odd-night vig", [1, 3, 5]),
        ("even-night vig", [2, 4]),
        ("night 3 vig", [3]),
        ("non-consecutive vig", [1, 3, 5]),
        ("novice 2-shot vig", [2, 3]),
        ("vig, semi-nightless", [3, 4, 5]),
        ("jack of all trades", [1, 2, 3]),
        ("witch", [1, 2]),
        ("cupid", [1]),
        ("even-night cupid", [2]),
        ("nurse", []),
    ],
)
def test_the_nights_on_which_an_eager_player_acts(role, nights):
    acted = [sum(target[0] != 0 for target in targets) for targets in targets_by_night(f"9:1, {role}", Scripted())]
    assert acted == [night in nights for night in range(1, 6)]


@pytest.mark.parametrize(("role", "acts"), [("vig", False), ("compulsive vig", True)])
def test_only_a_compulsive_player_cannot_stay_home(role, acts):
    [[target]] = targets_by_night(f"9:1, {role}", Scripted(last=False), nights=1)
    assert bool(target[0]) is acts


@pytest.mark.parametrize(
    ("rule", "repeats", "guards_himself"),
    [("", True, False), ("no repeat", False, False), ("self protect", True, True)],
)
def test_whom_a_protector_may_choose(rule, repeats, guards_himself):
    [first], [second] = targets_by_night(f"4:1, doc, {rule}", Strategies(), nights=2, count=500)
    assert ((first & second).any(), (first & 1).any()) == (repeats, guards_himself)


def test_a_witch_is_offered_the_victim_unless_it_is_herself():
    games = dealt("3:1, witch", 500)
    games.night, games.is_night = 1, True
    kill, cure, poison = choose_actions(games, Scripted())
    assert (cure.target == kill.target & ~1).all()
    assert ((poison.target != 0) == (kill.target == 1)).all()


@pytest.mark.parametrize(
    ("roles", "backup", "abilities"),
    [("cop, doc, nurse", "nurse", [[], ["PROTECT"]]), ("cop, doc, universal backup", "backup", [["CHECK_SIDE"]] * 2)],
)
def test_a_backup_takes_over(roles, backup, abilities):
    table = Table(f"9:3, {roles}")

    def ready():
        return [use.power.name for use in table.players[backup].uses[-2:] if table.games.ready(use)[0]]

    assert "PROTECT" not in ready()
    for victim, expected in zip(["cop", "doctor"], abilities, strict=True):
        table.night(f"goon kills {victim}")
        assert ready() == expected


def test_n0_is_a_check_and_nothing_else():
    games = dealt("7:2, cop, vig, n0", 200)
    assert not resolve_night(games, Scripted()).any()
    assert games.notes[0].any()


@pytest.mark.parametrize(("role", "by_night", "by_vote"), [("hunter", 2, 2), ("vengeful", 1, 2), ("mayor", 1, 1)])
def test_who_shoots_as_he_dies(role, by_night, by_vote):
    assert len(Table(f"9:3, 1x {role}").night(f"goon kills {role}").dead) == by_night
    assert len(Table(f"9:3, 1x {role}").vote(role).dead) == by_vote


def test_a_prince_survives_one_vote_and_is_cleared():
    table = Table("9:3, prince").vote("prince")
    assert (table.dead, table.names(table.games.known[CONFIRMED])) == (set(), {"prince"})
    assert table.vote("prince").dead == {"prince"}


def test_a_cop_who_is_voted_out_gives_his_results_and_one_who_is_killed_does_not():
    voted, killed = (Table("9:3, cop").night("cop goon") for _ in range(2))
    assert voted.names(voted.vote("cop").games.known[EXPOSED]) == {"goon"}
    assert not killed.night("goon kills cop").games.known.any()


def test_an_innocent_child_is_known_from_the_start():
    table = Table("9:3, IC, cop")
    assert table.names(table.games.known[CONFIRMED]) == {"child"}


def test_a_day_shot_comes_before_the_vote_and_clears_the_shooter():
    games = dealt("9:1, compulsive day vig", 300)
    play_day(games, Scripted(last=False))
    assert (np.bitwise_count(games.alive) == 9).all()
    assert (games.known[CONFIRMED] == 1).all()


def test_a_role_that_two_sides_hold_clears_nobody_while_both_live():
    games = dealt("9:3, doc, mafia doctor", 300)
    play_day(games, Scripted())
    assert not games.known[CONFIRMED].any()


def test_masons_and_a_vouched_for_player_take_more_liars_to_dispute():
    table = Table("9:3, 3 masons, friendly neighbor, mayor").night("neighbor townie")
    hearing = Hearing(np.zeros(3, int), np.arange(3))
    assert list(liars_needed(table.games, hearing)) == [3, 2, 1]


@pytest.mark.parametrize(
    ("text", "votes", "winners"),
    [
        ("3:2", "townie", {"mafia"}),
        ("3:2 majority", "townie", None),
        ("3:2 majority", "townie townie2", {"mafia"}),
        ("3:2, traitor", "townie", {"mafia"}),
        ("3:2, minion", "townie", None),
        ("3:2, traitor", "goon", {"town"}),
        ("3:2, sk", "townie townie2", None),
        ("3:2, sk", "townie killer", {"mafia"}),
        ("2:1, sk", "goon townie", {"serial killer"}),
        ("2:1, sk", "goon killer", {"town"}),
        ("4:1, jester", "jester", None),
        ("4:1, jester, survivor", "jester goon", {"town", "jester", "survivor"}),
        ("4:1, jester, survivor", "survivor goon", {"town"}),
        ("9:4, 4 mafia lovers", "lover2", {"town"}),
        ("9:3 white flag, vig", "goon goon2", {"town"}),
        ("Vengeful", "godfather", {"town"}),
        ("Vengeful", "goon", None),
    ],
)
def test_who_has_won(text, votes, winners):
    table = Table(text)
    for name in votes.split():
        table.vote(name)
    assert table.winners == winners


def test_nobody_left_is_a_draw():
    assert Table("1:1, sk").vote("townie").night("goon kills killer, killer kills goon").winners == set()


def test_a_backup_with_overlapping_sources_waits_for_one_of_them():
    table = Table("9:2, witch, vig, backup witch")
    backup = next(player for player in table.players.values() if "backup" in player.role.name)
    witch = next(name for name, player in table.players.items() if player.role.name == "witch")
    assert not table.night("vigilante goon").games.took_over[backup].any()
    assert table.names(table.night(f"goon2 kills {witch}").games.took_over[backup]) == {witch}


def test_an_ally_who_was_confirmed_can_still_be_exposed():
    table = Table("7:3, cop, traitor").night("cop traitor")
    settle(table.games, Hearing(np.zeros(1, int), np.zeros(1, int)), table.seats("traitor"), np.zeros(1, bool))
    assert table.names(table.games.classes().exposed) == {"traitor"}


@pytest.mark.parametrize(("role", "dead"), [("hunter", 1), ("compulsive hunter", 2)])
def test_only_a_compulsive_hunter_cannot_hold_fire(role, dead):
    table = Table(f"9:3, {role}")
    die(table.games, Scripted(last=False), table.seats("hunter"))
    assert len(table.dead) == dead


def test_a_novice_has_no_n0():
    games = dealt("7:2, novice cop, n0", 50)
    resolve_night(games, Scripted())
    assert not games.notes.any()
