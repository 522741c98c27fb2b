"""Shapes. Each gives the bounds of what it drew."""

from __future__ import annotations

import math as _math
from typing import TYPE_CHECKING

from pygame.color import packed as _packed
from pygame.rect import Rect as _Rect
from pygame.rect import as_rect as _as_rect

if TYPE_CHECKING:
    from pygame._hints import ColorLike, Point, RectLike
    from pygame.rect import Rect
    from pygame.surface import Surface


def rect(
    surface: Surface,
    color: ColorLike,
    rect: RectLike,
    width: int = 0,
    border_radius: int = 0,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    if not isinstance(rect, _Rect):
        rect = _as_rect(rect)
    x, y, w, h = rect._x, rect._y, rect._w, rect._h
    color = _packed(color) | surface._opaque
    if w <= 0 or h <= 0 or width < 0:
        return _Rect(x, y, 0, 0)
    made = __host__.draw_box(x, y, w, h, surface._picture, color, width, border_radius)
    return surface._drawn(made, x, y, w, h)


def ellipse(surface: Surface, color: ColorLike, rect: RectLike, width: int = 0) -> Rect:
    rect = _as_rect(rect)
    x, y, w, h = rect._x, rect._y, rect._w, rect._h
    color = _packed(color) | surface._opaque
    if w <= 0 or h <= 0 or width < 0:
        return _Rect(x, y, 0, 0)
    made = __host__.draw_ellipse(x, y, w, h, surface._picture, color, width)
    return surface._drawn(made, x, y, w, h)


def circle(
    surface: Surface,
    color: ColorLike,
    center: Point,
    radius: float,
    width: int = 0,
    draw_top_right: bool = False,
    draw_top_left: bool = False,
    draw_bottom_left: bool = False,
    draw_bottom_right: bool = False,
) -> Rect:
    x, y, radius = int(center[0]), int(center[1]), int(radius)
    if radius < 1 or width < 0:
        return _Rect(x, y, 0, 0)
    left, top, side = x - radius, y - radius, 2 * radius
    if draw_top_right or draw_top_left or draw_bottom_left or draw_bottom_right:
        quarters = [draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right]
        drawn = [
            arc(
                surface,
                color,
                (left, top, side, side),
                at * _math.pi / 2,
                (at + 1) * _math.pi / 2,
                width or radius,
            )
            for at in range(4)
            if quarters[at]
        ]
        return drawn[0].unionall(drawn)
    color = _packed(color) | surface._opaque
    made = __host__.draw_circle(x, y, radius, radius, surface._picture, color, width)
    return surface._drawn(made, left, top, side, side)


def line(
    surface: Surface, color: ColorLike, start_pos: Point, end_pos: Point, width: int = 1
) -> Rect:
    x1, y1, x2, y2 = int(start_pos[0]), int(start_pos[1]), int(end_pos[0]), int(end_pos[1])
    color = _packed(color) | surface._opaque
    if width < 1:
        return _Rect(x1, y1, 0, 0)
    made = __host__.draw_line(x1, y1, x2, y2, surface._picture, color, width)
    x, y, w, h = min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1
    if w <= h:
        return surface._drawn(made, x - (width - 1) // 2, y, w + width - 1, h)
    return surface._drawn(made, x, y - (width - 1) // 2, w, h + width - 1)


def _through(
    surface: Surface, color: ColorLike, points: list[Point], width: int, is_closed: bool
) -> Rect:
    numbers = []
    for point in points:
        numbers.append(int(point[0]))
        numbers.append(int(point[1]))
    x1, y1, x2, y2 = numbers[:4]
    color = _packed(color) | surface._opaque
    if width < 0:
        return _Rect(x1, y1, 0, 0)
    made = __host__.draw_polygon(
        x1, y1, x2, y2, surface._picture, color, width, is_closed, numbers[4:]
    )
    xs, ys = numbers[::2], numbers[1::2]
    more = max(width, 1)
    x, y = min(xs), min(ys)
    back = (more - 1) // 2
    return surface._drawn(made, x - back, y - back, max(xs) - x + more, max(ys) - y + more)


def polygon(surface: Surface, color: ColorLike, points: list[Point], width: int = 0) -> Rect:
    if len(points) < (2 if width else 3):
        raise ValueError("a polygon needs at least three points")
    return _through(surface, color, points, width, True)


def lines(
    surface: Surface, color: ColorLike, closed: bool, points: list[Point], width: int = 1
) -> Rect:
    if len(points) < 2:
        raise ValueError("lines need at least two points")
    return _through(surface, color, points, width or -1, bool(closed))


def aaline(
    surface: Surface, color: ColorLike, start_pos: Point, end_pos: Point, blend: int = 1
) -> Rect:
    return line(surface, color, start_pos, end_pos)


def aalines(
    surface: Surface, color: ColorLike, closed: bool, points: list[Point], blend: int = 1
) -> Rect:
    return lines(surface, color, closed, points)


def arc(
    surface: Surface,
    color: ColorLike,
    rect: RectLike,
    start_angle: float,
    stop_angle: float,
    width: int = 1,
) -> Rect:
    rect = _as_rect(rect)
    if width < 1:
        return _Rect(rect._x, rect._y, 0, 0)
    sweep = min(stop_angle - start_angle + (_math.tau if stop_angle < start_angle else 0), 6.28)
    angles = [start_angle + sweep * step / 24 for step in range(25)]

    def edge(inset: float) -> list[Point]:
        across, down = max(rect._w / 2 - inset, 0), max(rect._h / 2 - inset, 0)
        x, y = rect._x + rect._w / 2, rect._y + rect._h / 2
        return [(x + across * _math.cos(angle), y - down * _math.sin(angle)) for angle in angles]

    if width < 4:
        return _through(surface, color, edge(width / 2), width, False)
    return _through(surface, color, edge(0.5) + edge(width)[::-1], 0, True)
