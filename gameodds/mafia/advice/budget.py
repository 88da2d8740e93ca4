"""Share some seconds of play-outs between the steps of a job."""

from collections.abc import Iterator, Sequence

from gameodds.mafia.evaluate import Evaluator


class Budget:
    """Seconds by a count of work, never by the clock. What one step doesn't use is left for the next."""

    def __init__(self, evaluator: Evaluator, seconds: float) -> None:
        self._evaluator = evaluator
        self._deadline = evaluator.simulator.spent + seconds

    @property
    def seconds_left(self) -> float:
        """This can be negative, since a play-out has a least length."""
        return self._deadline - self._evaluator.simulator.spent

    def share(self, fraction: float) -> Evaluator:
        """An evaluator with this much of the time that is left."""
        return self._evaluator.within(max(self.seconds_left, 0) * fraction)

    def shares(self, weights: Sequence[int]) -> Iterator[Evaluator]:
        """An evaluator for each step in turn. Take the next only once the last has done its work."""
        for step, weight in enumerate(weights):
            yield self.share(weight / sum(weights[step:]) if weight else 0)
