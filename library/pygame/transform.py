"""Surfaces made from others, in the sizes that pygame gives them."""

from __future__ import annotations

import math as _math
from typing import TYPE_CHECKING

from pygame.surface import NO_KEY

if TYPE_CHECKING:
    from pygame._hints import Point
    from pygame.surface import Surface


def _scaled(surface: Surface, size: Point, into: Surface | None, is_smooth: bool) -> Surface:
    w, h = size
    if w <= -1 or h <= -1:
        raise ValueError(f"a Surface cannot be scaled to {w} by {h}")
    made = surface._changed("scaled", int(w), int(h), is_smooth)
    if into is None:
        return made
    into._paste(made, 0, 0)
    return into


def _size_times(surface: Surface, factor: float | Point) -> Point:
    across, down = (factor, factor) if isinstance(factor, (int, float)) else factor
    return surface._w * across, surface._h * down


def scale(surface: Surface, size: Point, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, False)


def smoothscale(surface: Surface, size: Point, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, True)


def scale_by(
    surface: Surface, factor: float | Point, dest_surface: Surface | None = None
) -> Surface:
    return scale(surface, _size_times(surface, factor), dest_surface)


def smoothscale_by(
    surface: Surface, factor: float | Point, dest_surface: Surface | None = None
) -> Surface:
    return smoothscale(surface, _size_times(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return scale_by(surface, 2, dest_surface)


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    return surface._changed("flipped", surface._w, surface._h, bool(flip_x) + 2 * bool(flip_y))


def _turned_size(w: float, h: float, angle: float) -> tuple[float, float]:
    sine, cosine = abs(_math.sin(_math.radians(angle))), abs(_math.cos(_math.radians(angle)))
    return cosine * w + sine * h, sine * w + cosine * h


# Pictures turn by whole degrees, so that a spinning sprite has only so many.
def _degree(angle: float) -> int:
    return round(angle) % 360


def rotate(surface: Surface, angle: float) -> Surface:
    w, h = surface._w, surface._h
    if angle % 90 != 0:
        w, h = _turned_size(w, h, angle)
    elif angle % 180 != 0:
        w, h = h, w
    has_key = surface._key != NO_KEY
    pads_with_corner = not has_key and surface._opaque != 0
    padding = surface._key if has_key else 0
    return surface._changed("turned", int(w), int(h), pads_with_corner, padding, _degree(angle), 1)


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    scale = max(scale, 0.001)
    if abs(angle) <= 0.001:
        w, h = _size_times(surface, scale)
        made = smoothscale(surface, (max(w, 1), max(h, 1)))
    else:
        w, h = _turned_size(surface._w // 2 * scale, surface._h // 2 * scale, angle)
        w, h = 2 * max(_math.ceil(w), 1), 2 * max(_math.ceil(h), 1)
        made = surface._changed("turned", w, h, 0, surface._opaque, _degree(angle), scale)
    made._key, made._alpha = NO_KEY, 255
    return made
