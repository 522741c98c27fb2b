"""Collections beyond the built-in ones."""

from typing import Any as _Any

OrderedDict = dict


class _Items:
    # What those that keep their items in one built-in collection have in common.

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> _Any:
        return iter(self._items)

    def __contains__(self, item: _Any) -> bool:
        return item in self._items

    def __getitem__(self, index: _Any) -> _Any:
        return self._items[index]

    def __eq__(self, other: _Any) -> bool:
        return self._items == (other._items if isinstance(other, _Items) else other)

    def __getattr__(self, name: str) -> _Any:
        return getattr(self._items, name) if hasattr(self._items, name) else _member(self, name)


class _Changeable(_Items):
    def __setitem__(self, index: _Any, item: _Any) -> None:
        self._items[index] = item

    def __delitem__(self, index: _Any) -> None:
        del self._items[index]

    def __copy__(self) -> _Any:
        made = _blank(type(self))
        for name, value in vars(self).items():
            setattr(made, name, value)
        made._items = self._items.copy()
        return made

    copy = __copy__


class deque(_Changeable):
    def __init__(self, iterable: _Any = (), maxlen: int | None = None) -> None:
        self._items, self.maxlen = [], maxlen
        self.extend(iterable)

    def append(self, item: _Any) -> None:
        self._items.append(item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            del self._items[0]

    def appendleft(self, item: _Any) -> None:
        self._items.insert(0, item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            del self._items[-1]

    def extend(self, items: _Any) -> None:
        for item in list(items):
            self.append(item)

    def extendleft(self, items: _Any) -> None:
        for item in list(items):
            self.appendleft(item)

    def pop(self) -> _Any:
        return self._items.pop()

    def popleft(self) -> _Any:
        return self._items.pop(0)

    def rotate(self, count: int = 1) -> None:
        split = -count % max(1, len(self._items))
        self._items[:] = self._items[split:] + self._items[:split]

    def __eq__(self, other: _Any) -> bool:
        return isinstance(other, deque) and self._items == other._items

    def __repr__(self) -> str:
        return f"deque({self._items}{'' if self.maxlen is None else f', maxlen={self.maxlen}'})"


class defaultdict(_Changeable):
    def __init__(self, default_factory: _Any = None, /, *args: _Any, **named: _Any) -> None:
        self._items, self.default_factory = dict(*args, **named), default_factory

    def __getitem__(self, key: _Any) -> _Any:
        if key not in self._items and self.default_factory is not None:
            self._items[key] = self.default_factory()
        return self._items[key]

    def __repr__(self) -> str:
        return f"defaultdict({self.default_factory}, {self._items})"


def namedtuple(typename: str, field_names: _Any, *, defaults: _Any = ()) -> type:
    is_text = isinstance(field_names, str)
    names = tuple(field_names.replace(",", " ").split() if is_text else field_names)
    fallbacks = dict(zip(names[::-1], list(defaults)[::-1]))  # noqa: B905

    class NamedTuple(_Items):
        __as_first__ = True
        __name__ = typename
        _fields = names

        def __init__(self, /, *args: _Any, **named: _Any) -> None:
            rest, given = names[len(args) :], fallbacks | named
            if len(args) > len(names) or not set(named) <= set(rest) <= set(given):
                raise TypeError(f"`{typename}` takes these, once each: {', '.join(names)}.")
            self._items = args + tuple([given[name] for name in rest])

        def __getattr__(self, name: str) -> _Any:
            return self._items[names.index(name)] if name in names else super().__getattr__(name)

        def __lt__(self, other: _Any) -> bool:
            return self._items < tuple(other)

        def __add__(self, other: _Any) -> tuple:
            return self._items + tuple(other)

        def _asdict(self) -> dict:
            return dict(zip(names, self._items, strict=True))

        def _replace(self, /, **changes: _Any) -> _Any:
            return type(self)(**(self._asdict() | changes))

        def __repr__(self) -> str:
            parts = [f"{name}={value!r}" for name, value in self._asdict().items()]
            return f"{typename}({', '.join(parts)})"

    return NamedTuple
