"""The little of numpy that a collision test uses, on numbers and on pairs."""

import builtins
import math
from typing import Any

from pygame.math import Vector2

pi = math.pi
sqrt = math.sqrt
hypot = math.hypot
power = pow
minimum = min
maximum = max


def array(pair: tuple[float, float], dtype: object = None) -> Vector2:
    return Vector2(pair)


asarray = array


def abs(value: Any) -> Any:
    if isinstance(value, Vector2):
        return Vector2(builtins.abs(value.x), builtins.abs(value.y))
    return builtins.abs(value)


def square(value: Any) -> Any:
    if isinstance(value, Vector2):
        return Vector2(value.x * value.x, value.y * value.y)
    return value * value


def sum(pair: Vector2) -> float:
    return pair[0] + pair[1]


def dot(a: Vector2, b: Vector2) -> float:
    return a[0] * b[0] + a[1] * b[1]


def subtract(a: Vector2, b: Vector2) -> Vector2:
    return Vector2(a) - Vector2(b)


def clip(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


class linalg:
    @staticmethod
    def norm(pair: Vector2) -> float:
        return math.hypot(pair[0], pair[1])
