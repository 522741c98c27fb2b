import math
from hitbox import Box


def sweep(ball, wall):
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    x_in, x_out = times(wall.x - ball.x - ball.w, wall.x + wall.w - ball.x, ball.vx)
    y_in, y_out = times(wall.y - ball.y - ball.h, wall.y + wall.h - ball.y, ball.vy)
    answer = None
    if 0 <= y_in < 1 and x_in <= y_in < x_out:
        answer = (y_in, ["bottom", "top"][ball.vy > 0])
    elif 0 <= x_in < 1 and y_in < x_in < y_out:
        answer = (x_in, ["right", "left"][ball.vx > 0])
    return answer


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
