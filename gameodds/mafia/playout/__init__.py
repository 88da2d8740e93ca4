"""Mafia with any role: many games are played at once, with strategies that the sides learn by playing each other."""
