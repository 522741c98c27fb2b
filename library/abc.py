"""Abstract classes. Nothing stops one from being made."""

from collections.abc import Callable


class ABCMeta: ...


class ABC: ...


def abstractmethod(method: Callable) -> Callable:
    return method
