"""How long work says how far it has got. The library never prints, so a caller who wants to know listens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=lambda _status: None)


@contextmanager
def reported_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Within the block, `listener` gets a short line now and then, each in place of the last."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(status: str) -> None:
    _listener.get()(status)
