"""The refusal of one event."""


class ImpossibleEventError(Exception):
    """Its message is the cause, which a game puts after the event's place in the list."""


def require(condition: object, cause: str) -> None:
    if not condition:
        raise ImpossibleEventError(cause)
