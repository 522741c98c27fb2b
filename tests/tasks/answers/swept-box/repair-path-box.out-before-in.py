import math

from hitbox import Box


def sweep(ball: Box, wall: Box) -> tuple[float, str] | None:
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    left = ball.left + min(0, ball.vx)
    right = ball.right + max(0, ball.vx)
    top = ball.top + min(0, ball.vy)
    bottom = ball.bottom + max(0, ball.vy)
    if (
        right > wall.left
        and left < wall.right
        and bottom > wall.top
        and top < wall.bottom
    ):
        return arrival(ball, wall)
    return None


def arrival(ball: Box, wall: Box) -> tuple[float, str]:
    left = wall.left - ball.right
    right = wall.right - ball.left
    x_in, x_out = times(left, right, ball.vx)
    top = wall.top - ball.bottom
    bottom = wall.bottom - ball.top
    y_in, y_out = times(top, bottom, ball.vy)
    if x_out <= y_in or y_out <= x_in:
        return None
    t = max(0, x_in, y_in)
    if x_in > y_in:
        side = "left" if ball.vx > 0 else "right"
    else:
        side = "top" if ball.vy > 0 else "bottom"
    return t, side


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
