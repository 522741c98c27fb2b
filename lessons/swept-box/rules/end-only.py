import math

from hitbox import Box


def sweep(ball: Box, wall: Box) -> tuple[float, str] | None:
    if overlaps(ball, wall):
        #: The ball starts inside the wall, so the time is 0.
        return 0, nearest_side(ball, wall)
    if (
        ball.right + ball.vx > wall.left
        and ball.left + ball.vx < wall.right
        and ball.bottom + ball.vy > wall.top
        and ball.top + ball.vy < wall.bottom
    ):
        #: The move ends inside the wall, so the code works out when it arrived.
        return arrival(ball, wall)
    #: The move ends clear of the wall, so the code says miss.
    return None


def arrival(ball: Box, wall: Box) -> tuple[float, str]:
    left = wall.left - ball.right
    right = wall.right - ball.left
    x_in, x_out = times(left, right, ball.vx)
    top = wall.top - ball.bottom
    bottom = wall.bottom - ball.top
    y_in, y_out = times(top, bottom, ball.vy)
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
        #: There is no movement on this axis, and the shadows overlap all the time.
        return -math.inf, math.inf
    #: There is no movement on this axis, and the shadows never overlap.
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
