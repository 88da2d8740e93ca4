"""A refusal whose cause is kept apart from its advice, since a setup and a balance question need different examples."""

from gameodds.errors import OddsError


class UnreadableError(OddsError):
    """Text that has no one safe reading. `advice` shows how to write a setup instead."""

    def __init__(self, cause: str, advice: str = "Try `7:2`, `9 players, 2 mafia` or `7 VT, 2 goons`.") -> None:
        super().__init__(cause, advice)
        self.cause = cause
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.cause} {self.advice}"
