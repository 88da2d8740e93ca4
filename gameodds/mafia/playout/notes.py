"""How a result is weighed.

The role list is open, so its finder knows who else could have given the same result. If he is looking for all of
them, or for none, it is certain. Otherwise it only suspects or clears, and learning decides how far to trust it.
"""

import numpy as np

from gameodds.mafia.playout.clues import Clues
from gameodds.mafia.playout.games import CLEARED, CONFIRMED, EXPOSED, SUSPECTED
from gameodds.mafia.playout.seating import Use
from gameodds.mafia.playout.seats import Flags, Seats, size


class Finder:
    """A player whose ability has reached `target`, and the notes that he keeps."""

    def __init__(self, clues: Clues, use: Use, target: Seats, notes: Seats) -> None:
        self.clues, self.use, self.player, self.target, self._notes = clues, use, use.player, target, notes
        seating = clues.seating
        # Town looks for the teams. A team looks for anybody who is more than a plain townie.
        self._wanted = seating.on_teams if use.player.claim else seating.everybody & ~seating.plain_townies
        self._unknown = clues.alive & ~use.player.friends & ~clues.games.claimed

    def note(self, seats: Seats, alike: Seats, suspicious: Flags | bool | None = None) -> None:
        """Note a result for `seats` that any of `alike` could have given. Unless told, the odds say how it points."""
        seats, alike = seats & self._unknown, alike & self._unknown
        wanted = alike & self._wanted
        self._notes[CONFIRMED] |= seats * (wanted == 0)
        self._notes[EXPOSED] |= seats * (wanted == alike)
        unsure = seats * ((wanted != 0) & (wanted != alike))
        if not np.count_nonzero(unsure):
            return
        if suspicious is None:
            unsure *= alike != self._unknown  # A result that everybody gives says nothing.
            before = size(self._unknown & self._wanted) * size(alike).astype(np.uint16)
            suspicious = size(wanted) * size(self._unknown).astype(np.uint16) > before
        self._notes[SUSPECTED] |= unsure * suspicious
        self._notes[CLEARED] |= unsure * np.logical_not(suspicious)
