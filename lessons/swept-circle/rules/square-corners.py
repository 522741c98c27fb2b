import math

from hitbox import Box, Circle


def sweep(ball: Circle, wall: Box) -> float | None:
    r = ball.r
    #: The path enters the grown box at time {t}.
    t = box_time(ball, wall, r, r)
    if t < 1:
        #: The code stops the ball at time {t}.
        return t
    #: The ball does not meet the wall in this move.
    return None


def box_time(ball: Circle, wall: Box, gx: float, gy: float) -> float:
    left = wall.left - gx
    right = wall.right + gx
    top = wall.top - gy
    bottom = wall.bottom + gy
    xs = span(left, right, ball.x, ball.vx)
    ys = span(top, bottom, ball.y, ball.vy)
    enter = max(0, xs[0], ys[0])
    if enter < min(xs[1], ys[1]):
        #: The path enters this box at time {enter}.
        return enter
    #: The path never enters this box.
    return math.inf


def span(low: float, high: float, p: float, v: float) -> tuple[float, float]:
    # When p goes in, and when it comes out.
    if v > 0:
        return (low - p) / v, (high - p) / v
    if v < 0:
        return (high - p) / v, (low - p) / v
    if low < p < high:
        return -math.inf, math.inf
    return math.inf, -math.inf
