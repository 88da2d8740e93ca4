"""Mafia with any role: many games are played at once, with strategies that the sides learn by playing each other."""

from gameodds.mafia.playout.budget import seconds
from gameodds.mafia.playout.estimates import Estimate, first_votes, play_out

__all__ = ["Estimate", "first_votes", "play_out", "seconds"]
