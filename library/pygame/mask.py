"""Masks. Each row is an int, whose lowest bit is the leftmost pixel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame.color import Color, packed
from pygame.constants import SRCALPHA
from pygame.rect import Rect
from pygame.surface import NO_KEY, SCREEN, Surface

if TYPE_CHECKING:
    from pygame._hints import ColorLike, Point

_NEIGHBOURS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))  # Clockwise.

_known_rows = {}


def overlap(a: Mask, b: Mask, x: int, y: int) -> tuple[int, int] | None:
    """A pixel that is set in both masks, when b's corner is at (x, y) on a; or None."""
    if x >= a.width or x + b.width <= 0:
        return None
    if y >= a.height or y + b.height <= 0:
        return None
    for row in range(max(y, 0), min(y + b.height, a.height)):
        shared = pixels_in_both(a, b, x, y, row)
        if shared > 0:
            return first_pixel_in_both(a, b, x, y)
    return None


def _moved(bits: int, by: int) -> int:
    return bits << by if by >= 0 else bits >> -by


def _count(bits: int) -> int:
    return f"{bits:b}".count("1")


def _columns(bits: int) -> list[int]:
    return [at for at, digit in enumerate(f"{bits:b}"[::-1]) if digit == "1"]


def pixels_in_both(a: Mask, b: Mask, x: int, y: int, row: int) -> int:
    bits = a._rows[row] & _moved(b._rows[row - y], x)
    return _count(bits) if bits else 0


# pygame looks down one strip after another, which end at every 64th column of either mask.
def first_pixel_in_both(a: Mask, b: Mask, x: int, y: int) -> tuple[int, int] | None:
    rows = a.overlap_mask(b, (x, y))._rows
    end = max(x, 0)
    while end < a.width:
        end += min(64 - end % 64, 64 - (end - x) % 64)
        strip = (1 << end) - 1
        for row, bits in enumerate(rows):
            if bits & strip:
                return _count((bits & -bits) - 1), row
    return None


class Mask:
    def __init__(self, size: Point, fill: bool = False) -> None:
        self.width, self.height = int(size[0]), int(size[1])
        if self.width < 0 or self.height < 0:
            raise ValueError(f"a Mask cannot be {self.width} wide and {self.height} high")
        self._rows = [(1 << self.width) - 1 if fill else 0] * self.height

    def __repr__(self) -> str:
        return f"<Mask({self.width}x{self.height})>"

    def copy(self) -> Mask:
        return _of_rows(self.width, self._rows)

    def get_size(self) -> tuple[int, int]:
        return self.width, self.height

    def get_rect(self, **places: float | Point) -> Rect:
        rect = Rect(0, 0, self.width, self.height)
        for name in places:
            setattr(rect, name, places[name])
        return rect

    def _has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self._rows[y] >> x & 1 == 1

    def _inside(self, pos: Point) -> tuple[int, int]:
        x, y = int(pos[0]), int(pos[1])
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"the pixel ({x}, {y}) is outside {self}")
        return x, y

    def get_at(self, pos: Point) -> int:
        x, y = self._inside(pos)
        return self._rows[y] >> x & 1

    def set_at(self, pos: Point, value: int = 1) -> None:
        x, y = self._inside(pos)
        self._rows[y] = self._rows[y] | 1 << x if value else self._rows[y] & ~(1 << x)

    def fill(self) -> None:
        self._rows = [(1 << self.width) - 1] * self.height

    def clear(self) -> None:
        self._rows = [0] * self.height

    def invert(self) -> None:
        full = (1 << self.width) - 1
        self._rows = [bits ^ full for bits in self._rows]

    def count(self) -> int:
        return sum([_count(bits) for bits in self._rows if bits])

    def _points(self) -> list[tuple[int, int]]:
        return [(x, y) for y, bits in enumerate(self._rows) for x in _columns(bits)]

    def centroid(self) -> tuple[int, int]:
        points = self._points()
        count = len(points) or 1
        return sum([x for x, _ in points]) // count, sum([y for _, y in points]) // count

    # Each of its own rows that the other lies on, and the other's pixels there.
    def _under(self, other: Mask, offset: Point) -> list[tuple[int, int]]:
        x, y = int(offset[0]), int(offset[1])
        if not -other.width < x < self.width:
            return []
        full = (1 << self.width) - 1
        rows = range(max(y, 0), min(y + other.height, self.height))
        return [(row, _moved(other._rows[row - y], x) & full) for row in rows]

    def overlap(self, other: Mask, offset: Point) -> tuple[int, int] | None:
        return overlap(self, other, int(offset[0]), int(offset[1]))

    def overlap_mask(self, other: Mask, offset: Point) -> Mask:
        shared = Mask((self.width, self.height))
        for row, bits in self._under(other, offset):
            shared._rows[row] = self._rows[row] & bits
        return shared

    def overlap_area(self, other: Mask, offset: Point) -> int:
        return self.overlap_mask(other, offset).count() if self.overlap(other, offset) else 0

    def draw(self, other: Mask, offset: Point) -> None:
        for row, bits in self._under(other, offset):
            self._rows[row] |= bits

    def erase(self, other: Mask, offset: Point) -> None:
        for row, bits in self._under(other, offset):
            self._rows[row] &= ~bits

    def scale(self, scale: Point) -> Mask:
        made = Mask(scale)
        if self.width and self.height:
            for y in range(made.height):
                bits = self._rows[y * self.height // made.height]
                for x in range(made.width):
                    made._rows[y] |= (bits >> x * self.width // made.width & 1) << x
        return made

    def connected_components(self, minimum: int = 0) -> list[Mask]:
        left = set(self._points())
        parts = []
        for start in self._points():
            if start not in left:
                continue
            left.remove(start)
            part = Mask((self.width, self.height))
            waiting = [start]
            while waiting:
                x, y = waiting.pop()
                part._rows[y] |= 1 << x
                for dx, dy in _NEIGHBOURS:
                    if (x + dx, y + dy) in left:
                        left.remove((x + dx, y + dy))
                        waiting.append((x + dx, y + dy))
            parts.append(part)
        return [part for part in parts if part.count() >= minimum]

    def get_bounding_rects(self) -> list[Rect]:
        rects = []
        for part in self.connected_components():
            points = part._points()
            xs, top, bottom = [x for x, _ in points], points[0][1], points[-1][1]
            rects.append(Rect(min(xs), top, max(xs) - min(xs) + 1, bottom - top + 1))
        return rects

    # Moore's tracing, round the first shape.
    def outline(self, every: int = 1) -> list[tuple[int, int]]:
        points = [(_columns(bits)[0], y) for y, bits in enumerate(self._rows) if bits][:1]
        way = 0
        while points:
            x, y = points[-1]
            ways = [(way + turn) % 8 for turn in range(8)]
            ways = [it for it in ways if self._has(x + _NEIGHBOURS[it][0], y + _NEIGHBOURS[it][1])]
            if not ways:
                break
            following = (x + _NEIGHBOURS[ways[0]][0], y + _NEIGHBOURS[ways[0]][1])
            if len(points) > 1 and [points[-1], following] == points[:2]:
                break
            points.append(following)
            way = ways[0] + 6
        return points[::every]

    def to_surface(
        self,
        surface: Surface | None = None,
        setcolor: ColorLike | None = (255, 255, 255),
        unsetcolor: ColorLike | None = (0, 0, 0),
        dest: Point = (0, 0),
    ) -> Surface:
        surface = surface or Surface((self.width, self.height), SRCALPHA)
        for y, bits in enumerate(self._rows):
            starts = _columns((bits ^ bits << 1) | 1 | 1 << self.width)
            for at, x in enumerate(starts[:-1]):
                color = setcolor if bits >> x & 1 else unsetcolor
                if color is not None:
                    surface.fill(color, (dest[0] + x, dest[1] + y, starts[at + 1] - x, 1))
        return surface


MaskType = Mask


def _of_rows(width: int, rows: list[int]) -> Mask:
    mask = Mask((width, 0))
    mask.height, mask._rows = len(rows), rows[:]
    return mask


# Of the pixels that are between two colours in every channel.
def _between(surface: Surface, key: int, least: int, most: int) -> Mask:
    if surface._w == 0:
        return Mask((0, surface._h))
    request = (surface._picture, key, least, most)
    if request not in _known_rows or surface._picture == SCREEN:
        if len(_known_rows) > 64:
            _known_rows.clear()
        words = __host__.mask(surface._picture, key, least, most)
        across = (surface._w + 59) // 60
        rows = words[::across]
        for word in range(1, across):
            for y in range(surface._h):
                rows[y] |= words[y * across + word] << 60 * word
        _known_rows[request] = rows
    return _of_rows(surface._w, _known_rows[request])


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    if threshold >= 255 and surface._key == NO_KEY:
        return Mask(surface.get_size())
    least = max(threshold + 1, 0) if surface._key == NO_KEY else 1
    return _between(surface, surface._key, least, 0xFFFFFFFF)


def from_threshold(surface: Surface, color: ColorLike, threshold: ColorLike = (0, 0, 0)) -> Mask:
    color, threshold = Color(packed(color)), Color(packed(threshold))
    if 0 in threshold[:3]:
        return Mask(surface.get_size())
    reach = threshold - Color(1, 1, 1)
    return _between(surface, NO_KEY, packed(color - reach) & ~255, packed(color + reach) | 255)
