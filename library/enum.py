"""Classes whose attributes are named constants."""

from typing import Any as _Any


class auto: ...


class EnumType:
    def __iter__(cls) -> _Any:
        return iter(cls._members)

    def __len__(cls) -> int:
        return len(cls._members)

    def __getitem__(cls, name: str) -> _Any:
        return cls.__members__[name]

    def __call__(cls, value: _Any) -> _Any:
        for member in cls._members:
            if member is value or member.value == value:
                return member
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")


class Enum(metaclass=EnumType):
    def __init_subclass__(cls) -> None:
        members, by_name, last = [], {}, 0
        for name, value in vars(cls).items():
            if name[0] == "_" or type(value) in (function, property, staticmethod, classmethod):
                continue
            value = last + 1 if isinstance(value, auto) else value
            last = max(last, value) if isinstance(value, int) else last
            member = next((known for known in members if known.value == value), None)
            if member is None:
                member = _blank(cls)
                member.value, member.name = value, name
                member.__init__(*(value if isinstance(value, tuple) else (value,)))
                members.append(member)
            by_name[name] = member
            setattr(cls, name, member)
        cls._members, cls.__members__ = members, by_name

    def __init__(self, *value: _Any) -> None:
        pass

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self.name}: {self.value!r}>"

    def __deepcopy__(self, memo: _Any = None) -> _Any:
        return self

    __copy__ = __deepcopy__


def _on_value(operation: _Any) -> _Any:
    return lambda self, other: operation(self.value, getattr(other, "value", other))


class IntEnum(Enum):
    __as_first__ = True
    __eq__ = _on_value(lambda a, b: a == b)
    __lt__ = _on_value(lambda a, b: a < b)
    __le__ = _on_value(lambda a, b: a <= b)
    __gt__ = _on_value(lambda a, b: a > b)
    __ge__ = _on_value(lambda a, b: a >= b)
    __add__ = __radd__ = _on_value(lambda a, b: a + b)
    __mul__ = __rmul__ = _on_value(lambda a, b: a * b)
    __sub__ = _on_value(lambda a, b: a - b)
    __rsub__ = _on_value(lambda a, b: b - a)
    __mod__ = _on_value(lambda a, b: a % b)

    def __int__(self) -> int:
        return self.value

    def __bool__(self) -> bool:
        return self.value != 0

    def __str__(self) -> str:
        return str(self.value)


def unique(cls: type) -> type:
    if len(cls.__members__) != len(cls):
        raise ValueError(f"{cls.__name__} gives one value two names.")
    return cls
