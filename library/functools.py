"""Functions that are made from functions."""

from collections.abc import Callable as _Function
from typing import Any as _Any


def partial(function: _Function, /, *first: _Any, **usual: _Any) -> _Function:
    return lambda *args, **named: function(*first, *args, **(usual | named))


def reduce(function: _Function, items: _Any, *start: _Any) -> _Any:
    total, *rest = *start, *items
    for item in rest:
        total = function(total, item)
    return total
