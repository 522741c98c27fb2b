"""Ways of going through items."""

from collections.abc import Iterable as _Items
from typing import Any as _Any


def count(start: float = 0, step: float = 1) -> _Items:
    while True:
        yield start
        start += step


def cycle(items: _Items) -> _Items:
    seen = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(item: _Any, times: int | None = None) -> _Items:
    return (item for _ in (count() if times is None else range(times)))


def chain(*sources: _Items) -> _Items:
    return (item for source in sources for item in source)


def islice(items: _Items, *bounds: int | None) -> _Items:
    start, stop, step = ((None, *bounds, None) if len(bounds) == 1 else (*bounds, None))[:3]
    start, step = start or 0, step or 1
    for index, item in zip(count() if stop is None else range(stop), (it for it in items)):  # noqa: B905
        if index >= start and (index - start) % step == 0:
            yield item


def pairwise(items: _Items) -> _Items:
    last = ()
    for item in items:
        if last:
            yield last[0], item
        last = (item,)


def _products(pools: list, row: tuple) -> _Items:
    if len(row) == len(pools):
        yield row
        return
    for item in pools[len(row)]:
        yield from _products(pools, (*row, item))


def product(*sources: _Items, repeat: int = 1) -> _Items:
    return _products([tuple(source) for source in sources] * repeat, ())


def _choices(pool: tuple, size: int, in_any_order: bool) -> _Items:
    if size == 0:
        yield ()
        return
    for index, item in enumerate(pool):
        others = (pool[:index] if in_any_order else ()) + pool[index + 1 :]
        for rest in _choices(others, size - 1, in_any_order):
            yield item, *rest


def combinations(items: _Items, r: int) -> _Items:
    return _choices(tuple(items), r, False)


def permutations(items: _Items, r: int | None = None) -> _Items:
    pool = tuple(items)
    return _choices(pool, len(pool) if r is None else r, True)
