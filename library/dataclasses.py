"""Classes whose methods are made from their hinted attributes."""

from typing import Any as _Any

MISSING = object()


class field:
    def __init__(
        self,
        *,
        default: _Any = MISSING,
        default_factory: _Any = None,
        init: bool = True,
        repr: bool = True,
        compare: bool = True,
    ) -> None:
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.compare = init, repr, compare


def _initialize(self: _Any, /, *args: _Any, **named: _Any) -> None:
    kind = type(self).__name__
    names = [it.name for it in fields(self) if it.init]
    if len(args) > len(names) or any(name not in names[len(args) :] for name in named):
        raise TypeError(f"`{kind}` takes these, once each: {', '.join(names)}.")
    named.update(zip(names, args))  # noqa: B905
    for it in fields(self):
        value = named.get(it.name, it.default)
        if value is MISSING and it.default_factory is not None:
            value = it.default_factory()
        if value is not MISSING:
            setattr(self, it.name, value)
        elif it.init:
            raise TypeError(f"`{kind}` needs a value for `{it.name}`. Add it to this call.")
    if hasattr(self, "__post_init__"):
        self.__post_init__()


def _show(self: _Any) -> str:
    parts = [f"{it.name}={getattr(self, it.name)!r}" for it in fields(self) if it.repr]
    return f"{type(self).__name__}({', '.join(parts)})"


def _compared(value: _Any) -> tuple:
    return tuple([getattr(value, it.name) for it in fields(value) if it.compare])


def _comparison(test: _Any) -> _Any:
    return lambda a, b: test(_compared(a), _compared(b)) if type(a) is type(b) else NotImplemented


def dataclass(
    cls: _Any = None,
    *,
    eq: bool = True,
    order: bool = False,
    frozen: bool = False,
    slots: bool = False,
) -> _Any:
    if cls is None:
        return lambda cls: dataclass(cls, eq=eq, order=order, frozen=frozen)
    own = vars(cls)
    by_name = {it.name: it for it in getattr(cls, "_fields", ())}
    for name in own.get("__annotations__", ()):
        given = own.get(name, MISSING)
        if type(given) in (list, dict, set):
            raise ValueError(f"All would share `{name}`. Write field(default_factory=...).")
        by_name[name] = given if isinstance(given, field) else field(default=given)
        by_name[name].name = name
    cls._fields = tuple(by_name.values())
    if "__init__" not in own:
        cls.__init__ = _initialize
    if "__repr__" not in own:
        cls.__repr__ = _show
    if eq and "__eq__" not in own:
        cls.__eq__ = _comparison(lambda a, b: a == b)
        if frozen and all(it.compare for it in cls._fields):
            cls.__by_fields__ = True
            cls.__hash__ = lambda self: hash(_compared(self))
    if order:
        cls.__lt__ = _comparison(lambda a, b: a < b)
        cls.__le__ = _comparison(lambda a, b: a <= b)
    return cls


def fields(value: _Any) -> tuple:
    return value._fields


def replace(value: _Any, /, **changes: _Any) -> _Any:
    kept = {it.name: getattr(value, it.name) for it in fields(value) if it.init}
    return type(value)(**(kept | changes))
