"""Mafia with any role: many games are played at once, with strategies that the sides learn by playing each other."""

from gameodds.mafia.playout.budget import seconds
from gameodds.mafia.playout.estimates import FIRST_VOTE_EFFORT, Estimate, first_votes, play_out

__all__ = ["FIRST_VOTE_EFFORT", "Estimate", "first_votes", "play_out", "seconds"]
