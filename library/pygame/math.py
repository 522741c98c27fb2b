"""Vectors. Angles are in degrees, and turn from x towards y."""

from __future__ import annotations

import math as _math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pygame._hints import Point

_EPSILON = 1e-6


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(a: float, b: float, weight: float) -> float:
    if not 0 <= weight <= 1:
        raise ValueError("weight must be in range [0, 1]")
    return a * (1.0 - weight) + b * weight


def _vector(value: Point) -> Vector2:
    if isinstance(value, Vector2):
        return value
    if isinstance(value, (int, float)) or len(value) != 2:
        raise TypeError(f"this needs a Vector2 or a pair of numbers, but was given {value!r}")
    return Vector2(value[0], value[1])


class Vector2:
    epsilon = _EPSILON

    def __init__(self, x: float | Point = 0.0, y: float | None = None) -> None:
        if y is None:
            x, y = (x, x) if isinstance(x, (int, float)) else x
        self.x = x * 1.0
        self.y = y * 1.0

    def update(self, x: float | Point = 0.0, y: float | None = None) -> None:
        other = Vector2(x, y)
        self.x, self.y = other.x, other.y

    def copy(self) -> Vector2:
        return Vector2(self.x, self.y)

    @property
    def xy(self) -> Vector2:
        return Vector2(self.x, self.y)

    @xy.setter
    def xy(self, value: Point) -> None:
        self.update(value)

    @property
    def yx(self) -> Vector2:
        return Vector2(self.y, self.x)

    def __repr__(self) -> str:
        return f"<Vector2({self.x:g}, {self.y:g})>"

    def __str__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, index: int) -> float:
        return self.x if index == 0 else self.y if index == 1 else [self.x, self.y][index]

    def __setitem__(self, index: int, value: float) -> None:
        numbers = [self.x, self.y]
        numbers[index] = value
        self.update(numbers)

    def __bool__(self) -> bool:
        return self.x != 0 or self.y != 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (Vector2, tuple, list)) or len(other) != 2:
            return False
        return abs(self.x - other[0]) < _EPSILON and abs(self.y - other[1]) < _EPSILON

    def __neg__(self) -> Vector2:
        return Vector2(-self.x, -self.y)

    __pos__ = copy

    def __round__(self, digits: int = 0) -> Vector2:
        return Vector2(round(self.x, digits), round(self.y, digits))

    def __add__(self, other: Point) -> Vector2:
        other = _vector(other)
        return Vector2(self.x + other.x, self.y + other.y)

    __radd__ = __add__

    def __iadd__(self, other: Point) -> Vector2:
        other = _vector(other)
        self.x += other.x
        self.y += other.y
        return self

    def __sub__(self, other: Point) -> Vector2:
        other = _vector(other)
        return Vector2(self.x - other.x, self.y - other.y)

    def __rsub__(self, other: Point) -> Vector2:
        return _vector(other) - self

    def __isub__(self, other: Point) -> Vector2:
        other = _vector(other)
        self.x -= other.x
        self.y -= other.y
        return self

    def __mul__(self, other: float | Point) -> Vector2 | float:
        if isinstance(other, (int, float)):
            return Vector2(self.x * other, self.y * other)
        return self.dot(other)

    __rmul__ = __mul__

    def __imul__(self, other: float | Point) -> Vector2 | float:
        if not isinstance(other, (int, float)):
            return self.dot(other)
        self.x *= other
        self.y *= other
        return self

    def __truediv__(self, divisor: float) -> Vector2:
        return self * (1 / divisor)

    def __itruediv__(self, divisor: float) -> Vector2:
        return self.__imul__(1 / divisor)

    def __floordiv__(self, divisor: float) -> Vector2:
        return Vector2(_math.floor(self.x * (1 / divisor)), _math.floor(self.y * (1 / divisor)))

    def __ifloordiv__(self, divisor: float) -> Vector2:
        self.update(self // divisor)
        return self

    def elementwise(self) -> None:
        raise NotImplementedError("`elementwise` is not here. Work on `x` and `y` one at a time.")

    def dot(self, other: Point) -> float:
        other = _vector(other)
        return self.x * other.x + self.y * other.y

    def cross(self, other: Point) -> float:
        other = _vector(other)
        return self.x * other.y - self.y * other.x

    def length_squared(self) -> float:
        return self.x * self.x + self.y * self.y

    def length(self) -> float:
        return _math.sqrt(self.x * self.x + self.y * self.y)

    magnitude = length
    magnitude_squared = length_squared

    def distance_squared_to(self, other: Point) -> float:
        other = _vector(other)
        dx = other.x - self.x
        dy = other.y - self.y
        return dx * dx + dy * dy

    def distance_to(self, other: Point) -> float:
        return _math.sqrt(self.distance_squared_to(other))

    def is_normalized(self) -> bool:
        return abs(self.length_squared() - 1) < _EPSILON

    def normalize(self) -> Vector2:
        length = self.length()
        if length == 0:
            raise ValueError("Can't normalize Vector of length Zero")
        return Vector2(self.x / length, self.y / length)

    def normalize_ip(self) -> None:
        self.update(self.normalize())

    def scale_to_length(self, length: float) -> None:
        if self.length() < _EPSILON:
            raise ValueError("Cannot scale a vector with zero length")
        self.__imul__(length / self.length())

    def clamp_magnitude(self, *limits: float) -> Vector2:
        least, most = limits if len(limits) == 2 else (0, limits[0])
        if not 0 <= least <= most:
            raise ValueError("the lengths must be the least and then the most, and not negative")
        length = self.length()
        if length == 0:
            raise ValueError("Cannot clamp a vector with zero length")
        return self * (clamp(length, least, most) / length)

    def clamp_magnitude_ip(self, *limits: float) -> None:
        self.update(self.clamp_magnitude(*limits))

    def reflect(self, normal: Point) -> Vector2:
        normal = _vector(normal)
        if normal.length_squared() < _EPSILON:
            raise ValueError("Normal must not be of length zero.")
        normal = normal.normalize()
        along = self.dot(normal)
        return Vector2(self.x - 2 * normal.x * along, self.y - 2 * normal.y * along)

    def reflect_ip(self, normal: Point) -> None:
        self.update(self.reflect(normal))

    def project(self, other: Point) -> Vector2:
        other = _vector(other)
        if other.length_squared() < _EPSILON:
            raise ValueError("Cannot project onto a vector with zero length")
        return other * (self.dot(other) / other.length_squared())

    def lerp(self, other: Point, weight: float) -> Vector2:
        other = _vector(other)
        return Vector2(lerp(self.x, other.x, weight), lerp(self.y, other.y, weight))

    def move_towards(self, target: Point, distance: float) -> Vector2:
        step = _vector(target) - self
        length = step.length()
        if length == 0 or length <= distance:
            return Vector2(target)
        return self + step * (distance / length)

    def move_towards_ip(self, target: Point, distance: float) -> None:
        self.update(self.move_towards(target, distance))

    def rotate_rad(self, angle: float) -> Vector2:
        angle %= _math.tau
        quarter = _math.pi / 2
        x, y = self.x, self.y
        if (angle + _EPSILON) % quarter < 2 * _EPSILON:
            turned = [(x, y), (-y, x), (-x, -y), (y, -x)]
            return Vector2(turned[int((angle + _EPSILON) / quarter) % 4])
        sine, cosine = _math.sin(angle), _math.cos(angle)
        return Vector2(cosine * x - sine * y, sine * x + cosine * y)

    def rotate(self, angle: float) -> Vector2:
        return self.rotate_rad(angle * _math.pi / 180)

    def rotate_ip(self, angle: float) -> None:
        self.update(self.rotate(angle))

    def rotate_rad_ip(self, angle: float) -> None:
        self.update(self.rotate_rad(angle))

    def angle_to(self, other: Point) -> float:
        other = _vector(other)
        return (_math.atan2(other.y, other.x) - _math.atan2(self.y, self.x)) * 180 / _math.pi

    def as_polar(self) -> tuple[float, float]:
        return self.length(), _math.atan2(self.y, self.x) * 180 / _math.pi

    def from_polar(self, polar: Point) -> None:
        length, angle = polar[0], polar[1] * _math.pi / 180
        self.update(length * _math.cos(angle), length * _math.sin(angle))
