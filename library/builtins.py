"""The built-ins that are written in Python.

Those whose names start with an underscore do what the interpreter's own cannot, since it would have
to call the special methods of objects. `_member`, `_special` and the like are in
src/script/library/objects.cpp.
"""

_Any = None  # For hints, since anything imported here would be a built-in too.


class object:
    def __init__(self) -> None:
        pass

    def __init_subclass__(cls) -> None:
        pass


class _Unique:
    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return self._name


NotImplemented = _Unique("NotImplemented")
_missing = _Unique("missing")


class slice:
    def __init__(self, start: _Any, stop: _Any = _missing, step: _Any = None) -> None:
        self.start, self.stop = (None, start) if stop is _missing else (start, stop)
        self.step = step

    def __repr__(self) -> str:
        return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"


# Exceptions


class BaseException:
    args = ()
    _site = None
    _message = None

    def __init__(self, *args: _Any) -> None:
        self.args = args

    def __str__(self) -> str:
        return str(self.args if len(self.args) > 1 else self.args[0]) if self.args else ""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(each) for each in self.args])})"


class SystemExit(BaseException):
    @property
    def code(self) -> _Any:
        return self.args[0] if self.args else None


class KeyboardInterrupt(BaseException): ...


class Exception(BaseException): ...


class ArithmeticError(Exception): ...


class ZeroDivisionError(ArithmeticError): ...


class OverflowError(ArithmeticError): ...


class AssertionError(Exception): ...


class AttributeError(Exception): ...


class EOFError(Exception): ...


class ImportError(Exception): ...


class ModuleNotFoundError(ImportError): ...


class LookupError(Exception): ...


class IndexError(LookupError): ...


class NameError(Exception): ...


class UnboundLocalError(NameError): ...


class OSError(Exception): ...


class FileNotFoundError(OSError): ...


class PermissionError(OSError): ...


class RuntimeError(Exception): ...


class NotImplementedError(RuntimeError): ...


class RecursionError(RuntimeError): ...


class StopIteration(Exception): ...


class TypeError(Exception): ...


class ValueError(Exception): ...


class KeyError(LookupError):
    def __str__(self) -> str:
        return repr(self.args[0]) if len(self.args) == 1 else super().__str__()


IOError = OSError


def exit(code: _Any = None) -> None:
    raise SystemExit(code)


quit = exit


def _to_raise(value: _Any) -> BaseException:
    if isinstance(value, BaseException):
        return value
    if isinstance(value, type) and issubclass(value, BaseException):
        return value()
    raise TypeError(
        f"`raise` needs an exception, but this is {_describe(value)}. "
        'Write `raise ValueError("...")`.'
    )


def _nothing_to_raise() -> BaseException:
    return RuntimeError("`raise` on its own belongs under an `except`. Say what to raise.")


def _fail_to_import(message: str) -> None:
    raise ModuleNotFoundError(message)


def _method(value: _Any, name: str, need: str) -> _Any:
    found = _special(value, name)
    if found is None:
        raise TypeError(f"{need}, but this is {_describe(value)}.")
    return found


def _enter(manager: _Any) -> _Any:
    _method(manager, "__exit__", "`with` needs an object that has `__exit__`")
    return _method(manager, "__enter__", "`with` needs an object that has `__enter__`")(manager)


def _leave(manager: _Any, error: BaseException | None) -> BaseException | None:
    if error is None:
        manager.__exit__(None, None, None)
    elif manager.__exit__(type(error), error, None):
        return None
    return error


# Files and the keyboard


class _Nowhere:
    # A file that forgets what is written to it.

    def write(self, text: str) -> int:
        return len(text)

    def writelines(self, lines: _Any) -> None:
        pass

    def flush(self) -> None:
        pass

    close = flush

    def __enter__(self) -> _Any:
        return self

    def __exit__(self, *error: _Any) -> None:
        pass


def open(file: _Any, mode: str = "r", *others: _Any, **named: _Any) -> _Nowhere:
    if "r" in mode:
        raise FileNotFoundError(f"Code here cannot reach files, so `{file}` is not found.")
    return _Nowhere()


def input(prompt: str = "") -> str:
    raise NotImplementedError("Hitbox Lab does not have input(). Put the value in the code.")


# Members by name


def getattr(value: _Any, name: str, default: _Any = _missing) -> _Any:
    getter = _accessor(value, name, 0)
    found = _member(value, name, _missing)
    if getter is None and found is not _missing:
        return found
    try:
        if getter is not None:
            return getter(value)
        getter = _special(value, "__getattr__")
        if getter is not None:
            return getter(value, name)
    except AttributeError:
        if default is _missing:
            raise
    return _member(value, name) if default is _missing else default


def hasattr(value: _Any, name: str) -> bool:
    return getattr(value, name, NotImplemented) is not NotImplemented


def setattr(value: _Any, name: str, new: _Any) -> None:
    setter = _accessor(value, name, 1)
    if setter is None:
        _set_member(value, name, new)
    else:
        setter(value, new)


def delattr(value: _Any, name: str) -> None:
    deleter = _accessor(value, name, 2)
    if deleter is None:
        _set_member(value, name)
    else:
        deleter(value)


class _Ids:
    # An address would differ in a copy of the run, so objects are numbered as they are asked for.
    by_key = None
    others = ()


def id(value: _Any) -> int:
    if _is_instance(value) and _special(value, "__eq__") is None:
        _Ids.by_key = _Ids.by_key or {}
        return _Ids.by_key.setdefault(value, 32 * len(_Ids.by_key) + 16)
    for index, known in enumerate(_Ids.others):
        if known is value:
            return 32 * (index + 1)
    _Ids.others += (value,)
    return 32 * len(_Ids.others)


def hash(value: _Any) -> int:
    method = _special(value, "__hash__")
    if method is not None:
        return method(value)
    if isinstance(value, (int, float)):  # noqa: UP038
        return int(value) if value % 1 == 0 else hash(str(value))
    if isinstance(value, (str, tuple)):  # noqa: UP038
        total = len(value)
        for part in value:
            total = (total * 1000003 + (ord(part) if type(value) is str else hash(part))) % 2**61
        return total
    if isinstance(value, (list, dict, set)) or _special(value, "__eq__"):  # noqa: UP038
        raise TypeError(f"This is {_describe(value)}, which can change, so it has no hash.")
    return id(value)


def _call_member(name: str, value: _Any, /, *args: _Any, **named: _Any) -> _Any:
    return getattr(value, name)(*args, **named)


def _subclassed(cls: type) -> None:
    hook = super(cls, cls).__init_subclass__
    if type(hook) is function:
        hook(cls)
    else:
        hook()


# Going through items


def _by_next(iterator: _Any) -> _Any:
    while True:
        try:
            item = iterator.__next__()
        except StopIteration:
            return
        yield item


def _by_index(items: _Any) -> _Any:
    index = 0
    while True:
        try:
            item = items[index]
        except IndexError:
            return
        yield item
        index += 1


def _list_of(items: _Any) -> list:
    return [item for item in items]


def _with_items(native: _Any, /, *args: _Any, **named: _Any) -> _Any:
    def plain(value: _Any) -> _Any:
        if native is dict and hasattr(value, "keys"):
            return {key: value[key] for key in value.keys()}
        return _list_of(value)

    return native(*[plain(each) if _has_methods(each) else each for each in args], **named)


def _iter(items: _Any) -> _Any:
    method = _special(items, "__iter__")
    return (item for item in items) if method is None else method(items)


def _next(iterator: _Any, default: _Any = _missing) -> _Any:
    try:
        if not _has_methods(iterator):
            return next(iterator)
        return _method(iterator, "__next__", "next() needs what iter(...) gives")(iterator)
    except StopIteration:
        if default is _missing:
            raise
        return default


def _reversed(items: _Any) -> _Any:
    method = _special(items, "__reversed__")
    if method is not None:
        return method(items)
    _method(items, "__getitem__", "reversed() needs a list or the like")
    return (items[index] for index in range(len(items) - 1, -1, -1))


def _enumerate(items: _Any, start: int = 0) -> _Any:
    for item in items:
        yield start, item
        start += 1


def _zip(*sources: _Any, strict: bool = False) -> _Any:
    if strict:
        yield from zip(*[_list_of(source) for source in sources], strict=True)
        return
    iterators = [(item for item in source) for source in sources]
    while True:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                return
        yield tuple(row)


def map(function: _Any, items: _Any, *others: _Any) -> _Any:
    if others:
        return (function(*row) for row in zip(items, *others))  # noqa: B905
    return (function(item) for item in items)


def filter(test: _Any, items: _Any) -> _Any:
    return (item for item in items if (item if test is None else test(item)))


def _any(items: _Any) -> bool:
    return any(item for item in items)


def _all(items: _Any) -> bool:
    return all(item for item in items)


def _bool(value: _Any) -> bool:
    return not not value


def _pow(base: _Any, exponent: _Any) -> _Any:
    return base**exponent


def _sum(items: _Any, start: _Any = 0) -> _Any:
    items = _list_of(items)
    if not _has_methods(start) and not any(_has_methods(item) for item in items):
        return sum(items, start)
    for item in items:
        start = start + item
    return start


def _extended(items: list, more: _Any) -> list:
    items.extend(more)
    return items


def _get_slice(items: _Any, start: _Any, stop: _Any, step: _Any) -> _Any:
    return items[slice(start, stop, step)]


def _set_slice(items: _Any, start: _Any, stop: _Any, step: _Any, new: _Any) -> None:
    items[slice(start, stop, step)] = new


def _fits(value: _Any, count: int, has_star: bool) -> bool:
    if not isinstance(value, (list, tuple, range)):  # noqa: UP038
        return False
    return len(value) >= count - 1 if has_star else len(value) == count


# Comparing items


def _contains(items: _Any, sought: _Any) -> bool:
    return any(item is sought or item == sought for item in items)


def _count(items: _Any, sought: _Any) -> int:
    return sum(1 for item in items if item is sought or item == sought)


def _index(items: _Any, sought: _Any, start: int = 0, stop: int | None = None) -> int:
    for index in range(len(items))[start:stop]:
        if items[index] is sought or items[index] == sought:
            return index
    raise ValueError(f"{sought!r} is not in this list. Check with `in` first.")


def _remove(items: list, sought: _Any) -> None:
    del items[_index(items, sought)]


def _compare(sign: str, left: _Any, right: _Any) -> bool:
    if sign == "!=":
        return not _compare("==", left, right)
    if isinstance(left, dict):
        return all(key in right and _contains([left[key]], right[key]) for key in left)
    for a, b in zip(left, right):  # noqa: B905
        if not (a is b or a == b):
            break
    else:
        a, b = len(left), len(right)
        if sign == "==":
            return a == b
    if sign in ("<", "<="):
        return a < b if sign == "<" else a <= b
    return sign != "==" and (a > b if sign == ">" else a >= b)


def _keys(items: list, key: _Any) -> list:
    # The interpreter may have worked them out already.
    if key is None or isinstance(key, list):
        return key or items
    return [key(item) for item in items]


def _best(args: tuple, key: _Any, default: _Any, is_largest: bool) -> _Any:
    items = _list_of(args if len(args) > 1 else args[0])
    if not items:
        return min(items) if default is _missing else default
    keys = _keys(items, key)
    best = 0
    for index in range(1, len(items)):
        if keys[index] > keys[best] if is_largest else keys[index] < keys[best]:
            best = index
    return items[best]


def _min(*args: _Any, key: _Any = None, default: _Any = _missing) -> _Any:
    return _best(args, key, default, False)


def _max(*args: _Any, key: _Any = None, default: _Any = _missing) -> _Any:
    return _best(args, key, default, True)


def _merge_sorted(order: list, keys: list) -> list:
    if len(order) < 2:
        return order
    left = _merge_sorted(order[: len(order) // 2], keys)
    right = _merge_sorted(order[len(order) // 2 :], keys)
    merged, a, b = [], 0, 0
    while a < len(left) and b < len(right):
        if keys[right[b]] < keys[left[a]]:
            merged.append(right[b])
            b += 1
        else:
            merged.append(left[a])
            a += 1
    return merged + left[a:] + right[b:]


def _sort(items: list, key: _Any = None, reverse: bool = False) -> None:
    way = -1 if reverse else 1
    order = _merge_sorted(list(range(len(items)))[::way], _keys(items, key))
    items[:] = [items[index] for index in order[::way]]


def _sorted(items: _Any, key: _Any = None, reverse: bool = False) -> list:
    items = _list_of(items)
    if isinstance(key, list):
        _sort(items, key, reverse)
    else:
        items.sort(key=key, reverse=reverse)
    return items
