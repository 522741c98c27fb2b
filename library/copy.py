"""Copies of objects and collections."""

from typing import Any as _Any


def _with_fields(made: _Any, fields: dict) -> _Any:
    for name, value in fields.items():
        _set_member(made, name, value)
    return made


def copy(value: _Any) -> _Any:
    if not _is_instance(value):
        return value.copy() if type(value) in (list, dict, set) else value
    if hasattr(value, "__copy__"):
        return value.__copy__()
    return _with_fields(_blank(type(value)), vars(value))


def deepcopy(value: _Any, memo: dict | None = None) -> _Any:
    kind = type(value)
    if kind not in (list, tuple, dict, set) and not _is_instance(value):
        return value
    memo = {} if memo is None else memo
    pairs = memo.setdefault(kind, [])
    for original, made in pairs:
        if original is value:
            return made
    if kind in (tuple, set):
        return kind([deepcopy(item, memo) for item in value])
    if hasattr(value, "__deepcopy__"):
        return value.__deepcopy__(memo)
    made = kind() if kind in (list, dict) else _blank(kind)
    pairs.append((value, made))
    if kind is list:
        made.extend([deepcopy(item, memo) for item in value])
    elif kind is dict:
        made.update({deepcopy(key, memo): deepcopy(value[key], memo) for key in value})
    else:
        _with_fields(made, {name: deepcopy(field, memo) for name, field in vars(value).items()})
    return made
