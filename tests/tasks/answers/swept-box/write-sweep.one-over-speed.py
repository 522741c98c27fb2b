import math
from hitbox import Box


def times(start, end, v):
    if v == 0:
        return (-math.inf, math.inf) if start < 0 < end else (math.inf, -math.inf)
    per_unit = 1 / v
    return sorted([start * per_unit, end * per_unit])


def sweep(ball, wall):
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    x_in, x_out = times(wall.left - ball.right, wall.right - ball.left, ball.vx)
    y_in, y_out = times(wall.top - ball.bottom, wall.bottom - ball.top, ball.vy)
    t = max(0, x_in, y_in)
    if t >= min(1, x_out, y_out):
        return None
    if x_in > y_in:
        return t, "left" if ball.vx > 0 else "right"
    return t, "top" if ball.vy > 0 else "bottom"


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
