import math
from hitbox import Box


def sweep(ball, wall):
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    half_w, half_h = (ball.w + wall.w) / 2, (ball.h + wall.h) / 2
    dx, dy = wall.center_x - ball.center_x, wall.center_y - ball.center_y
    across = times(dx - half_w, dx + half_w, ball.vx)
    down = times(dy - half_h, dy + half_h, ball.vy)
    t, side = max([(down[0], "top" if ball.vy > 0 else "bottom"), (across[0], "left" if ball.vx > 0 else "right")],
                  key=lambda pair: pair[0])
    if 0 <= t < min(1, across[1], down[1]):
        return [t, side]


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
