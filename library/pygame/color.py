"""Colours, and how any way of writing one becomes the device's 0xRRGGBBAA."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame._color_names import NAMED as _NAMED

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pygame._hints import ColorLike

_DIGITS = "0123456789abcdef"

_by_text = {}


class _Names:
    def __getitem__(self, name: str) -> tuple[int, ...]:
        return Color(name)[:]


THECOLORS = _Names()


def packed(color: ColorLike) -> int:
    if isinstance(color, (tuple, list)):
        if len(color) == 3:
            r, g, b = color
            a = 255
        elif len(color) == 4:
            r, g, b, a = color
        elif len(color) == 1:
            return packed(color[0])
        else:
            raise ValueError(f"a colour is three or four numbers, but this is {color!r}")
    elif isinstance(color, Color):
        r, g, b, a = color.r, color.g, color.b, color.a
    elif isinstance(color, str):
        if color not in _by_text:
            _by_text[color] = _from_text(color)
        return _by_text[color]
    elif isinstance(color, int):
        return (color & 0xFFFFFF) << 8 | 255  # As a pixel of the screen is stored.
    else:
        raise ValueError(f"a colour is a name or three numbers, but this is {color!r}")
    r, g, b, a = int(r), int(g), int(b), int(a)
    if (r | g | b | a) >> 8:
        raise ValueError(f"each part of a colour must be from 0 to 255, but this is {color!r}")
    return r << 24 | g << 16 | b << 8 | a


def _from_text(text: str) -> int:
    name = text.replace(" ", "").lower().replace("grey", "gray")
    at = _NAMED.find(" " + name + "=")
    if at >= 0:
        name = "#" + _NAMED[at + len(name) + 2 : at + len(name) + 8]
    digits = name[1:] if name.startswith("#") else name[2:] if name.startswith("0x") else ""
    if len(digits) not in (6, 8) or digits.strip(_DIGITS):
        raise ValueError(f"there is no colour called {text!r}")
    value = 0
    for digit in (digits + "ff")[:8]:
        value = value * 16 + _DIGITS.find(digit)
    return value


def _from_hue(hue: float, chroma: float, least: float, alpha: float) -> Color:
    def part(offset: int) -> float:
        place = (offset + hue / 60) % 6
        return (least + chroma * (1 - max(0, min(place, 4 - place, 1)))) * 255 + 1e-9

    return Color(part(5), part(3), part(1), alpha / 100 * 255)


class Color:
    def __init__(self, *parts: float | ColorLike) -> None:
        self.update(*parts)

    def update(self, *parts: float | ColorLike) -> None:
        is_number = len(parts) == 1 and isinstance(parts[0], int)
        value = parts[0] if is_number else packed(parts)
        if not 0 <= value <= 0xFFFFFFFF:
            raise ValueError(f"a colour's number must be from 0 to 0xFFFFFFFF, but this is {value}")
        self.r, self.g, self.b, self.a = (
            value >> 24,
            value >> 16 & 255,
            value >> 8 & 255,
            value & 255,
        )

    def __repr__(self) -> str:
        return f"({self.r}, {self.g}, {self.b}, {self.a})"

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter(self[:])

    def __getitem__(self, index: int) -> int:
        return (self.r, self.g, self.b, self.a)[index]

    def __setitem__(self, index: int, value: int) -> None:
        parts = list(self[:])
        parts[index] = value
        self.update(parts)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple) and len(other) == 3:
            other += (255,)
        return isinstance(other, (Color, tuple)) and self[:] == other[:]

    def _with_each(self, other: Color, mix: object) -> Color:
        return Color([max(0, min(mix(a, b), 255)) for a, b in zip(self[:], other[:])])  # noqa: B905

    def __add__(self, other: Color) -> Color:
        return self._with_each(other, lambda a, b: a + b)

    def __sub__(self, other: Color) -> Color:
        return self._with_each(other, lambda a, b: a - b)

    def __mul__(self, other: Color) -> Color:
        return self._with_each(other, lambda a, b: a * b)

    def __floordiv__(self, other: Color) -> Color:
        return self._with_each(other, lambda a, b: a // b if b else 0)

    def lerp(self, other: ColorLike, amount: float) -> Color:
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._with_each(Color(other), lambda a, b: a * (1 - amount) + b * amount + 0.5)

    def normalize(self) -> tuple[float, ...]:
        return tuple([part / 255 for part in self[:]])

    def _hue_and_range(self) -> tuple[float, float, float]:
        r, g, b, _ = self.normalize()
        least, most = min(r, g, b), max(r, g, b)
        if least == most:
            return 0.0, least, most
        start, rise = (0, g - b) if most == r else (120, b - r) if most == g else (240, r - g)
        return (start + 60 * rise / (most - least)) % 360, least, most

    @property
    def hsva(self) -> tuple[float, ...]:
        hue, least, most = self._hue_and_range()
        return hue, 100 * (most - least) / (most or 1), 100 * most, self.a / 255 * 100

    @hsva.setter
    def hsva(self, parts: tuple[float, ...]) -> None:
        hue, saturation, value, alpha = (tuple(parts) + (0,))[:4]
        chroma = value * saturation / 10000
        self.update(_from_hue(hue, chroma, value / 100 - chroma, alpha))

    @property
    def hsla(self) -> tuple[float, ...]:
        hue, least, most = self._hue_and_range()
        saturation = (most - least) / (1 - abs(most + least - 1) or 1)
        return hue, 100 * saturation, 50 * (most + least), self.a / 255 * 100

    @hsla.setter
    def hsla(self, parts: tuple[float, ...]) -> None:
        hue, saturation, lightness, alpha = (tuple(parts) + (0,))[:4]
        chroma = (1 - abs(lightness / 50 - 1)) * saturation / 100
        self.update(_from_hue(hue, chroma, lightness / 100 - chroma / 2, alpha))
