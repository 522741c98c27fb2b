"""A surface holds the number of a picture in the device, and drawing on it gives it another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame.base import error, ignore
from pygame.color import Color, packed
from pygame.constants import BLEND_RGB_MAX, BLEND_RGBA_ADD, BLEND_RGBA_MAX, SRCALPHA, SRCCOLORKEY
from pygame.rect import Rect, as_rect

if TYPE_CHECKING:
    from pygame._hints import ColorLike, Point, RectLike

SCREEN = -1  # In place of a picture.
NO_KEY = -1
_REPLACE = 32  # A way of blending.


class Surface:
    def __init__(
        self,
        size: Point,
        flags: int = 0,
        depth: int = 32,
        masks: object = None,
        _picture: int | None = None,
    ) -> None:
        w, h = size
        if w < 0 or h < 0:
            raise error(f"a Surface cannot be {w} wide and {h} high")
        self._w = int(w)
        self._h = int(h)
        self._opaque = 0 if flags & SRCALPHA else 255  # The least alpha that it can hold.
        self._key = NO_KEY
        self._alpha = 255
        self._parent = None
        self._offset = (0, 0)
        if _picture is None:
            _picture = __host__.solid(self._w, self._h, self._opaque)
        self._picture = _picture

    def __repr__(self) -> str:
        return f"<Surface({self._w}x{self._h}x32 SW)>"

    # Takes what a drawing has made of it, and gives the part of the drawing's bounds that is on it.
    def _drawn(self, picture: int, x: int, y: int, w: int, h: int) -> Rect:
        self._picture = picture
        if self._parent is not None:
            self._parent._paste(self, self._offset[0], self._offset[1])
        if x >= 0 and y >= 0 and x + w <= self._w and y + h <= self._h:
            return Rect(x, y, w, h)
        return Rect(x, y, w, h).clip(Rect(0, 0, self._w, self._h))

    def _paste(self, source: Surface, x: int, y: int) -> None:
        w, h = source._w, source._h
        blend = 0 if self._opaque else _REPLACE
        made = __host__.draw_picture(x, y, w, h, self._picture, source._picture, NO_KEY, 255, blend)
        self._drawn(made, x, y, w, h)

    # A surface like this one, after a step of the device's. None if the step does not fit.
    def _changed(
        self, step: str, w: int, h: int, option: int = 0, color: int = 0, x: float = 0, y: float = 0
    ) -> Surface | None:
        picture = __host__.changed(self._picture, step, w, h, option, color, x, y)
        if picture is None:
            return None
        made = Surface((w, h), 0, 32, None, picture)
        made._opaque, made._key, made._alpha = self._opaque, self._key, self._alpha
        return made

    def _blend(self, flags: int) -> int:
        if self._opaque and BLEND_RGBA_ADD <= flags <= BLEND_RGBA_MAX:
            return min(flags - BLEND_RGB_MAX, BLEND_RGB_MAX)
        return flags

    def get_width(self) -> int:
        return self._w

    def get_height(self) -> int:
        return self._h

    def get_size(self) -> tuple[int, int]:
        return self._w, self._h

    def get_rect(self, **places: float | Point) -> Rect:
        rect = Rect(0, 0, self._w, self._h)
        for name in places:
            setattr(rect, name, places[name])
        return rect

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        return Rect(__host__.ink_bounds(self._picture, self._key, min_alpha))

    def fill(self, color: ColorLike, rect: RectLike | None = None, special_flags: int = 0) -> Rect:
        x, y, w, h = 0, 0, self._w, self._h
        if rect is not None:
            rect = as_rect(rect)
            x, y, w, h = rect._x, rect._y, max(rect._w, 0), max(rect._h, 0)
        blend = self._blend(special_flags) if special_flags else _REPLACE
        made = __host__.draw_fill(x, y, w, h, self._picture, packed(color) | self._opaque, blend)
        return self._drawn(made, x, y, w, h)

    def blit(
        self,
        source: Surface,
        dest: Point | RectLike,
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> Rect:
        if not isinstance(source, Surface):
            raise TypeError(f"blit draws a Surface, but was given {source!r}")
        if not isinstance(dest, Rect) and not _is_point(dest):
            dest = as_rect(dest)
        if isinstance(dest, Rect):
            x, y = dest._x, dest._y
        else:
            x, y = int(dest[0]), int(dest[1])
        if area is not None:
            area = as_rect(area)
            part = source._cropped(area)
            if part is None:
                seen = area.clip(source.get_rect())
                if seen._w <= 0 or seen._h <= 0:
                    return Rect(x, y, 0, 0)
                x, y = x + (seen._x - area._x), y + (seen._y - area._y)
                part = source._cropped(seen)
            source = part
        w, h = source._w, source._h
        blend = self._blend(special_flags) if special_flags else 0
        made = __host__.draw_picture(
            x, y, w, h, self._picture, source._picture, source._key, source._alpha, blend
        )
        return self._drawn(made, x, y, w, h)

    def blits(self, blit_sequence: list[tuple], doreturn: bool = True) -> list[Rect] | None:
        rects = [self.blit(*arguments) for arguments in blit_sequence]
        return rects if doreturn else None

    def scroll(self, dx: int = 0, dy: int = 0) -> None:
        self._paste(self.copy(), dx, dy)

    def copy(self) -> Surface:
        return self._changed("scaled", self._w, self._h)

    def convert(self, *format: object) -> Surface:
        made = self._changed("flattened", self._w, self._h)
        made._opaque = 255
        return made

    def convert_alpha(self, *format: object) -> Surface:
        if self._key == NO_KEY:
            made = self.copy()
        else:
            made = self._changed("keyed", self._w, self._h, 0, self._key)
        made._opaque, made._key = 0, NO_KEY
        return made

    def _cropped(self, area: Rect) -> Surface | None:
        if area._w < 0 or area._h < 0:
            return None
        return self._changed("cropped", area._w, area._h, 0, 0, area._x, area._y)

    def subsurface(self, rect: RectLike, *more: float) -> Surface:
        rect = as_rect(rect, more)
        part = self._cropped(rect)
        if part is None:
            raise ValueError(f"the subsurface {rect} is not all inside {self}")
        part._parent, part._offset = self, (rect._x, rect._y)
        return part

    def get_parent(self) -> Surface | None:
        return self._parent

    def get_offset(self) -> tuple[int, int]:
        return self._offset

    def set_colorkey(self, color: ColorLike | None = None, flags: int = 0) -> None:
        self._key = NO_KEY if color is None else packed(color) | 255

    def get_colorkey(self) -> tuple[int, ...] | None:
        return None if self._key == NO_KEY else Color(self._key)[:]

    def set_alpha(self, value: float | None = None, flags: int = 0) -> None:
        self._alpha = 255 if value is None else max(0, min(int(value), 255))

    def get_alpha(self) -> int:
        return self._alpha

    def get_at(self, position: Point) -> Color:
        x, y = int(position[0]), int(position[1])
        if not (0 <= x < self._w and 0 <= y < self._h):
            raise IndexError(f"the pixel ({x}, {y}) is outside {self}")
        return Color(__host__.color_at(self._picture, x, y))

    def set_at(self, position: Point, color: ColorLike) -> None:
        self.fill(color, Rect(position[0], position[1], 1, 1))

    def map_rgb(self, color: ColorLike) -> int:
        return packed(color) >> 8

    def get_flags(self) -> int:
        return (0 if self._opaque else SRCALPHA) | (0 if self._key == NO_KEY else SRCCOLORKEY)

    def get_bitsize(self) -> int:
        return 32

    def get_bytesize(self) -> int:
        return 4

    def get_clip(self) -> Rect:
        return self.get_rect()

    def set_clip(self, rect: RectLike | None = None, *more: float) -> None:
        if rect is not None and as_rect(rect, more).clip(self.get_rect()) != self.get_rect():
            raise NotImplementedError("`set_clip` is not here. Draw on a smaller Surface instead.")

    lock = unlock = ignore


def _is_point(value: object) -> bool:
    if isinstance(value, (tuple, list)):
        return len(value) == 2 and isinstance(value[0], (int, float))
    return not hasattr(value, "rect")
