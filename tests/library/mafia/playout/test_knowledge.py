"""No choice uses what its chooser can't know, and what is called certain is true."""

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from gameodds import OddsError
from gameodds.mafia import Roles, Rule, Setup
from gameodds.mafia.catalog import ROLES
from gameodds.mafia.playout.actions import choose_actions
from gameodds.mafia.playout.deaths import is_undecided
from gameodds.mafia.playout.decisions import Strategies
from gameodds.mafia.playout.games import EXPOSED
from gameodds.mafia.playout.play import deal, play, play_day, play_night
from gameodds.mafia.playout.rng import Rng
from gameodds.mafia.playout.seating import Seating
from gameodds.mafia.playout.vote import VOTE_REST, Voting
from gameodds.mafia.roles import Limits, Side
from tests.library.mafia.playout.table import Scripted, Table, dealt

RICH = "14:4, cop, doc, 2-shot vig, tracker, jailkeeper, miller, godfather, role cop, roleblocker"


def under_way():
    """Games in which much has been found out."""
    games, strategies = dealt(RICH, 3_000), Strategies()
    for _ in range(2):
        play_night(games, strategies)
        play_day(games, Scripted(last=False) if games.day == 0 else strategies)
    return games.select(np.flatnonzero(np.bitwise_count(games.alive & games.seating.on_teams) > 1))


def with_other_secrets(games, chooser, one, other):
    """Games that `chooser` can't tell from these: two players have swapped cards, and others know other things."""
    changed, both = games.select(np.arange(len(games))), one | other
    mafia, is_mafia = games.seating.mafia, chooser and chooser.party.side is Side.MAFIA
    swappable = games.alive & ~games.claimed & ~(games.identified[mafia] * bool(is_mafia)) & both == both
    own_notes = changed.notes_of(chooser) if chooser else None
    for sets in changed.known, *([] if own_notes is None else [own_notes]):
        sets ^= both * (swappable & (np.bitwise_count(sets & both) == 1)).astype(sets.dtype)
    assert (changed.known != games.known).any()

    for claim in games.seating.claims:
        if not chooser or chooser.claim is not claim:
            changed.notes[claim.number] = 0
    for use, shots in changed.shots.items():
        shots[:] = shots if use.player is chooser else 1
    if not is_mafia:
        changed.team_notes[mafia][:] = changed.identified[mafia][:] = 0
    return changed


def shown(games, step, is_theirs):
    strategies = Scripted(last=False)
    step(games.select(np.arange(len(games))), strategies)
    return [facts for decision, facts in strategies.shown if is_theirs(decision)]


@pytest.mark.parametrize("name", ["cop", "doctor", "vigilante", "tracker", "jailkeeper"])
@pytest.mark.parametrize("other", ["goon", "godfather", "miller"])
def test_a_townie_at_night_cannot_see_cards_or_others_notes(name, other):
    games, seats = under_way(), Table(RICH).players
    chooser = next(player for player in games.seating.players if player.seat == seats[name].seat)
    changed = with_other_secrets(games, chooser, seats["townie"].seat, seats[other].seat)
    before, after = (shown(each, choose_actions, lambda d: d.name[0] == chooser.role) for each in (games, changed))
    assert before
    np.testing.assert_equal(after, before)


@pytest.mark.parametrize("other", ["cop", "doctor", "vigilante"])
def test_the_mafia_cannot_see_hidden_roles_or_their_notes(other):
    games, seats = under_way(), Table(RICH).players
    chooser = next(player for player in games.seating.players if player.seat == seats["goon"].seat)
    changed = with_other_secrets(games, chooser, seats["townie"].seat, seats[other].seat)
    before, after = (shown(each, choose_actions, lambda d: d.party.side is Side.MAFIA) for each in (games, changed))
    assert len(before) == 4  # The kill, who is sent, the check and the block.
    np.testing.assert_equal(after, before)


@pytest.mark.parametrize("other", ["goon", "godfather", "cop"])
def test_the_vote_goes_by_public_counts_alone(other):
    games, seats = under_way(), Table(RICH).players
    games.notes[:, EXPOSED] = 0  # Those would have to be spoken, and so be public.
    changed = with_other_secrets(games, None, seats["townie"].seat, seats[other].seat)

    def vote(games, strategies):
        Voting(games, strategies, np.ones(len(games), bool)).hold()

    before, after = (shown(each, vote, lambda d: d.name[0] == "vote")[0] for each in (games, changed))
    np.testing.assert_equal(after, before)


def test_nothing_in_a_day_goes_by_what_hidden_roles_keep_to_themselves():
    games = dealt("9:3, friendly neighbor, tracker, doc, hunter, traitor, sk", 2_000)
    play_night(games, Scripted())
    play_night(games, Strategies())
    games = games.select(np.flatnonzero(is_undecided(games.seating, games.alive)))
    games.notes[:, EXPOSED] = 0
    games.vouchers[:] = games.alive & games.seating.plain & games.seating.town
    forgetful = games.select(np.arange(len(games)))
    forgetful.notes[:] = forgetful.vouchers[:] = 0

    class HearsClaims(Scripted):
        def choose(self, games, at, decision, options, public, private=None):
            chosen = super().choose(games, at, decision, options, public, private)
            return np.where(options[VOTE_REST], VOTE_REST, chosen) if decision.name[0] == "vote" else chosen

    def up_to_the_first_claim(games):
        games.rng, strategies = Rng(1), HearsClaims(last=False)
        play_day(games, strategies)
        return [facts for decision, facts in strategies.shown if decision.name in (("vote", False), "fake claim")][:3]

    before, after = up_to_the_first_claim(games), up_to_the_first_claim(forgetful)
    assert len(before) == 3  # The vote, and a fake claim by each team.
    np.testing.assert_equal(after, before)


LIMITS = [Limits(shots=1), Limits(odd_nights=True), Limits(non_consecutive=True), Limits(compulsive=True)]
named = st.sampled_from(ROLES)
any_role = st.one_of(
    named,
    named,
    st.builds(lambda role, limits: role.limited(limits), named, st.sampled_from([*LIMITS, Limits(backup=True)])),
    st.builds(lambda role, side: role.on(side), named, st.sampled_from(Side)),
    st.builds(lambda role, other: role.combined_with(other), named, named),
)


@settings(max_examples=120)
@given(st.sampled_from([7, 10, 15, 28]), st.lists(any_role, max_size=7), st.sets(st.sampled_from(Rule), max_size=2))
def test_any_setup_plays_to_one_end_and_its_certainties_are_true(town, roles, rules):
    try:
        seating = Seating(Setup(town, 3, Roles.of(roles), rules))
    except OddsError:
        reject()

    def check(games):
        classes = games.classes()
        assert not (classes.confirmed & seating.on_teams).any()
        assert not (classes.exposed & seating.town).any()
        assert games.day <= 3 * town

    results = play(deal(seating, 100, Rng(0), reads=1.3), Strategies(), check)
    rivals = [seating.parties[0], *seating.teams]
    assert results[[party.number for party in rivals]].sum(0).max() <= 1
