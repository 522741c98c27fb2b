"""The shapes of `pygame.draw`, by other names."""

from __future__ import annotations

import math as _math
from typing import TYPE_CHECKING

import pygame.draw as _draw

if TYPE_CHECKING:
    from pygame._hints import ColorLike, Point, RectLike
    from pygame.surface import Surface


def pixel(surface: Surface, x: int, y: int, color: ColorLike) -> None:
    surface.set_at((x, y), color)


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: ColorLike) -> None:
    _draw.line(surface, color, (x1, y1), (x2, y2))


def hline(surface: Surface, x1: int, x2: int, y: int, color: ColorLike) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: ColorLike) -> None:
    line(surface, x, y1, x, y2, color)


def rectangle(surface: Surface, rect: RectLike, color: ColorLike) -> None:
    _draw.rect(surface, color, rect, 1)


def box(surface: Surface, rect: RectLike, color: ColorLike) -> None:
    _draw.rect(surface, color, rect)


def circle(surface: Surface, x: int, y: int, r: int, color: ColorLike) -> None:
    _draw.circle(surface, color, (x, y), r, 1)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: ColorLike) -> None:
    _draw.circle(surface, color, (x, y), r)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: ColorLike) -> None:
    _draw.ellipse(surface, color, (x - rx, y - ry, 2 * rx, 2 * ry), 1)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: ColorLike) -> None:
    _draw.ellipse(surface, color, (x - rx, y - ry, 2 * rx, 2 * ry))


def arc(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: ColorLike) -> None:
    bounds = (x - r, y - r, 2 * r, 2 * r)
    _draw.arc(surface, color, bounds, -_math.radians(stop), -_math.radians(start))


def polygon(surface: Surface, points: list[Point], color: ColorLike) -> None:
    _draw.polygon(surface, color, points, 1)


def filled_polygon(surface: Surface, points: list[Point], color: ColorLike) -> None:
    _draw.polygon(surface, color, points)


def trigon(surface: Surface, *given: int | ColorLike) -> None:
    polygon(surface, [given[0:2], given[2:4], given[4:6]], given[6])


def filled_trigon(surface: Surface, *given: int | ColorLike) -> None:
    filled_polygon(surface, [given[0:2], given[2:4], given[4:6]], given[6])


aacircle = circle
aaellipse = ellipse
aapolygon = polygon
aatrigon = trigon
