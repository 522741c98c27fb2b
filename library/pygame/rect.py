"""Rectangles of whole numbers. Making one cuts fractions off, and assigning to one rounds them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame._rect_tests as _tests

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pygame._hints import Point, RectLike


def _rounded(value: float) -> int:
    if not isinstance(value, float):
        raise TypeError(f"a Rect holds numbers, and cannot be given {value!r}")
    return int(value - 0.5) if value < 0 else int(value + 0.5)


# Towards zero, as in C.
def _divided(top: int, bottom: int) -> int:
    return int(top / bottom)


def as_rect(value: RectLike, more: tuple = ()) -> Rect:
    if more:
        value = (value,) + more
    if isinstance(value, Rect):
        return value
    if isinstance(value, (tuple, list)):
        if len(value) == 4 and value[3] is not None:
            return Rect(value[0], value[1], value[2], value[3])
        if len(value) == 2 and not any([isinstance(it, (int, float)) for it in value]):
            return Rect(value[0][0], value[0][1], value[1][0], value[1][1])
        if len(value) == 1:
            return as_rect(value[0])
    elif hasattr(value, "rect"):
        held = value.rect
        if held is value:  # A lesson's body.
            return Rect(held.left, held.top, held.width, held.height)
        return as_rect(held() if callable(held) else held)
    raise TypeError(f"this needs a Rect, or x, y, width and height, but was given {value!r}")


# A game's own kind of Rect often has its own `update`, so these call `Rect.update` in full.
class Rect:
    _x = _y = _w = _h = 0  # For those that never call its `__init__`.

    def __init__(
        self,
        x: float | RectLike,
        y: float | Point | None = None,
        w: float | None = None,
        h: float | None = None,
    ) -> None:
        if h is None:
            other = as_rect(x if y is None else (x, y) if w is None else (x, y, w))
            x, y, w, h = other._x, other._y, other._w, other._h
        self._x = int(x)
        self._y = int(y)
        self._w = int(w)
        self._h = int(h)

    @property
    def x(self) -> int:
        return self._x

    @x.setter
    def x(self, value: float) -> None:
        self._x = value if isinstance(value, int) else _rounded(value)

    @property
    def y(self) -> int:
        return self._y

    @y.setter
    def y(self, value: float) -> None:
        self._y = value if isinstance(value, int) else _rounded(value)

    @property
    def w(self) -> int:
        return self._w

    @w.setter
    def w(self, value: float) -> None:
        self._w = value if isinstance(value, int) else _rounded(value)

    @property
    def h(self) -> int:
        return self._h

    @h.setter
    def h(self, value: float) -> None:
        self._h = value if isinstance(value, int) else _rounded(value)

    left = x
    top = y
    width = w
    height = h

    @property
    def right(self) -> int:
        return self._x + self._w

    @right.setter
    def right(self, value: float) -> None:
        self._x = (value if isinstance(value, int) else _rounded(value)) - self._w

    @property
    def bottom(self) -> int:
        return self._y + self._h

    @bottom.setter
    def bottom(self, value: float) -> None:
        self._y = (value if isinstance(value, int) else _rounded(value)) - self._h

    @property
    def centerx(self) -> int:
        return self._x + self._w // 2

    @centerx.setter
    def centerx(self, value: float) -> None:
        self._x = (value if isinstance(value, int) else _rounded(value)) - self._w // 2

    @property
    def centery(self) -> int:
        return self._y + self._h // 2

    @centery.setter
    def centery(self, value: float) -> None:
        self._y = (value if isinstance(value, int) else _rounded(value)) - self._h // 2

    @property
    def topleft(self) -> tuple[int, int]:
        return self._x, self._y

    @topleft.setter
    def topleft(self, value: Point) -> None:
        self.x, self.y = value

    @property
    def midtop(self) -> tuple[int, int]:
        return self._x + self._w // 2, self._y

    @midtop.setter
    def midtop(self, value: Point) -> None:
        self.centerx, self.y = value

    @property
    def topright(self) -> tuple[int, int]:
        return self._x + self._w, self._y

    @topright.setter
    def topright(self, value: Point) -> None:
        self.right, self.y = value

    @property
    def midleft(self) -> tuple[int, int]:
        return self._x, self._y + self._h // 2

    @midleft.setter
    def midleft(self, value: Point) -> None:
        self.x, self.centery = value

    @property
    def center(self) -> tuple[int, int]:
        return self._x + self._w // 2, self._y + self._h // 2

    @center.setter
    def center(self, value: Point) -> None:
        self.centerx, self.centery = value

    @property
    def midright(self) -> tuple[int, int]:
        return self._x + self._w, self._y + self._h // 2

    @midright.setter
    def midright(self, value: Point) -> None:
        self.right, self.centery = value

    @property
    def bottomleft(self) -> tuple[int, int]:
        return self._x, self._y + self._h

    @bottomleft.setter
    def bottomleft(self, value: Point) -> None:
        self.x, self.bottom = value

    @property
    def midbottom(self) -> tuple[int, int]:
        return self._x + self._w // 2, self._y + self._h

    @midbottom.setter
    def midbottom(self, value: Point) -> None:
        self.centerx, self.bottom = value

    @property
    def bottomright(self) -> tuple[int, int]:
        return self._x + self._w, self._y + self._h

    @bottomright.setter
    def bottomright(self, value: Point) -> None:
        self.right, self.bottom = value

    @property
    def size(self) -> tuple[int, int]:
        return self._w, self._h

    @size.setter
    def size(self, value: Point) -> None:
        self.w, self.h = value

    def __repr__(self) -> str:
        return f"<rect({self._x}, {self._y}, {self._w}, {self._h})>"

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, index: int) -> int:
        return [self._x, self._y, self._w, self._h][index]

    def __setitem__(self, index: int, value: float) -> None:
        numbers = [self._x, self._y, self._w, self._h]
        numbers[index] = value
        Rect.update(self, numbers)

    def __bool__(self) -> bool:
        return self._w != 0 and self._h != 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rect):
            if not (isinstance(other, (tuple, list)) and len(other) == 4):
                return False
            other = as_rect(other)
        return (
            self._x == other._x
            and self._y == other._y
            and self._w == other._w
            and self._h == other._h
        )

    def copy(self) -> Rect:
        return Rect(self._x, self._y, self._w, self._h)

    def update(self, other: RectLike, *more: float) -> None:
        other = as_rect(other, more)
        self._x, self._y, self._w, self._h = other._x, other._y, other._w, other._h

    def move(self, x: float | Point, y: float | None = None) -> Rect:
        if y is None:
            x, y = x
        return Rect(self._x + int(x), self._y + int(y), self._w, self._h)

    def move_ip(self, x: float | Point, y: float | None = None) -> None:
        if y is None:
            x, y = x
        self._x += int(x)
        self._y += int(y)

    def inflate(self, x: float | Point, y: float | None = None) -> Rect:
        if y is None:
            x, y = x
        x, y = int(x), int(y)
        return Rect(self._x - _divided(x, 2), self._y - _divided(y, 2), self._w + x, self._h + y)

    def inflate_ip(self, x: float | Point, y: float | None = None) -> None:
        Rect.update(self, Rect.inflate(self, x, y))

    def scale_by(self, x: float | Point, y: float | None = None) -> Rect:
        if y is None:
            x, y = (x, x) if isinstance(x, (int, float)) else x
        w, h = self._w * abs(x), self._h * abs(y)
        return Rect(
            self._x + _divided(self._w, 2) - w / 2, self._y + _divided(self._h, 2) - h / 2, w, h
        )

    def scale_by_ip(self, x: float | Point, y: float | None = None) -> None:
        Rect.update(self, Rect.scale_by(self, x, y))

    def clamp(self, other: RectLike, *more: float) -> Rect:
        moved = Rect(self)
        moved.clamp_ip(other, *more)
        return moved

    def clamp_ip(self, other: RectLike, *more: float) -> None:
        other = as_rect(other, more)
        self._x = _clamped(self._x, self._w, other._x, other._w)
        self._y = _clamped(self._y, self._h, other._y, other._h)

    def clip(self, other: RectLike, *more: float) -> Rect:
        other = as_rect(other, more)
        across = _shared(self._x, self.right, other._x, other.right)
        down = _shared(self._y, self.bottom, other._y, other.bottom)
        if across is None or down is None:
            return Rect(self._x, self._y, 0, 0)
        return Rect(across[0], down[0], across[1] - across[0], down[1] - down[0])

    def clipline(self, *ends: float | Point) -> tuple:
        line = as_rect(ends)
        box = _upright(self)
        return _clipped_line(box, line._x, line._y, line._w, line._h) if box else ()

    def union(self, other: RectLike, *more: float) -> Rect:
        return self.unionall([as_rect(other, more)])

    def union_ip(self, other: RectLike, *more: float) -> None:
        Rect.update(self, Rect.union(self, other, *more))

    def unionall(self, others: list[RectLike]) -> Rect:
        rects = [self] + [as_rect(other) for other in others]
        x, y = min([it._x for it in rects]), min([it._y for it in rects])
        return Rect(x, y, max([it.right for it in rects]) - x, max([it.bottom for it in rects]) - y)

    def unionall_ip(self, others: list[RectLike]) -> None:
        Rect.update(self, Rect.unionall(self, others))

    def fit(self, other: RectLike, *more: float) -> Rect:
        other = as_rect(other, more)
        ratio = max(self._w / other._w, self._h / other._h)
        w, h = int(self._w / ratio + 1e-9), int(self._h / ratio + 1e-9)
        return Rect(
            other._x + _divided(other._w - w, 2), other._y + _divided(other._h - h, 2), w, h
        )

    def normalize(self) -> None:
        Rect.update(self, _upright(self))

    def contains(self, other: RectLike, *more: float) -> bool:
        return _tests.contains(self, as_rect(other, more))

    def __contains__(self, other: int | RectLike) -> bool:
        return other in self[:] if isinstance(other, int) else self.contains(other)

    def collidepoint(self, x: float | Point, y: float | None = None) -> bool:
        if y is None:
            x, y = x
        return _tests.collidepoint(self, int(x), int(y))

    def colliderect(
        self,
        other: float | RectLike,
        y: float | Point | None = None,
        w: float | None = None,
        h: float | None = None,
    ) -> bool:
        if not isinstance(other, Rect):
            other = Rect(other, y, w, h)
        if self._w > 0 and self._h > 0 and other._w > 0 and other._h > 0:
            return _tests.colliderect(self, other)
        a, b = _upright(self), _upright(other)
        return _tests.colliderect(a, b) and _tests.has_area(a) and _tests.has_area(b)

    def collidelist(self, others: list[RectLike]) -> int:
        return _tests.collidelist(self, others)

    def collidelistall(self, others: list[RectLike]) -> list[int]:
        return _tests.collidelistall(self, others)

    def collideobjects(self, objects: list, key: Callable | None = None) -> object:
        index = self.collidelist([key(it) for it in objects] if key else objects)
        return objects[index] if index >= 0 else None

    def collideobjectsall(self, objects: list, key: Callable | None = None) -> list:
        rects = [key(it) for it in objects] if key else objects
        return [objects[index] for index in self.collidelistall(rects)]

    def collidedict(self, rects: dict, values: bool = False) -> tuple | None:
        return self.collideobjects(list(rects.items()), lambda pair: pair[1 if values else 0])

    def collidedictall(self, rects: dict, values: bool = False) -> list[tuple]:
        return self.collideobjectsall(list(rects.items()), lambda pair: pair[1 if values else 0])


RectType = Rect


def _upright(rect: Rect) -> Rect:
    return Rect(min(rect._x, rect.right), min(rect._y, rect.bottom), abs(rect._w), abs(rect._h))


def _clamped(start: int, size: int, room_start: int, room: int) -> int:
    if size >= room:
        return room_start + _divided(room, 2) - _divided(size, 2)
    if start < room_start:
        return room_start
    return room_start + room - size if start + size > room_start + room else start


def _shared(start: int, end: int, other_start: int, other_end: int) -> tuple[int, int] | None:
    if not (other_start <= start < other_end or start <= other_start < end):
        return None
    if not (other_start < end <= other_end or start < other_end <= end):
        return None
    return max(start, other_start), min(end, other_end)


# Cohen and Sutherland's clipping, in whole numbers.
def _clipped_line(box: Rect, x1: int, y1: int, x2: int, y2: int) -> tuple:
    left, top, right, bottom = box._x, box._y, box.right - 1, box.bottom - 1
    ends = [(x1, y1), (x2, y2)]
    while True:
        (x1, y1), (x2, y2) = ends
        if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
            return ()
        outside = [
            at for at, (x, y) in enumerate(ends) if not (left <= x <= right and top <= y <= bottom)
        ]
        if not outside:
            return tuple(ends)
        x, y = ends[outside[0]]
        if not top <= y <= bottom:
            y = top if y < top else bottom
            x = x1 + _divided((x2 - x1) * (y - y1), y2 - y1)
        else:
            x = left if x < left else right
            y = y1 + _divided((y2 - y1) * (x - x1), x2 - x1)
        ends[outside[0]] = (x, y)
