"""What stands in for a member of a module that we lack, so that a game stops only on using it."""

from typing import Any, NoReturn


class Lacking:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        return Lacking(self._name + "." + name)

    def __call__(self, *given: object, **named: object) -> NoReturn:
        raise NotImplementedError(f"Hitbox Lab does not have `{self._name}`.")

    __getitem__ = __iter__ = __bool__ = __add__ = __radd__ = __sub__ = __rsub__ = __call__
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __eq__ = __lt__ = __gt__ = __call__
