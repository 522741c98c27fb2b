import math
from hitbox import Box


def sweep(ball, wall):
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    x_in, x_out = times(wall.left - ball.right, wall.right - ball.left, ball.vx)
    y_in, y_out = times(wall.top - ball.bottom, wall.bottom - ball.top, ball.vy)
    entry = max(x_in, y_in)
    if entry < 0 or entry >= 1:
        return None
    if entry >= x_out or entry >= y_out:
        return None
    if entry == y_in:
        return entry, "bottom" if ball.vy < 0 else "top"
    return entry, "right" if ball.vx < 0 else "left"


def times(start: float, end: float, v: float) -> tuple[float, float]:
    if v > 0:
        return start / v, end / v
    if v < 0:
        return end / v, start / v
    if start < 0 < end:
        return -math.inf, math.inf
    return math.inf, -math.inf


def nearest_side(a: Box, b: Box) -> str:
    left = a.right - b.left
    right = b.right - a.left
    top = a.bottom - b.top
    bottom = b.bottom - a.top
    if min(left, right) < min(top, bottom):
        return "left" if left < right else "right"
    return "top" if top < bottom else "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
