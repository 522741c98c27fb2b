import math

from hitbox import Box, Circle


def sweep(ball: Circle, wall: Box) -> float | None:
    #: The path enters the wider box at time {wide}.
    wide = box_time(ball, wall, ball.r, 0)
    #: The path enters the taller box at time {tall}.
    tall = box_time(ball, wall, 0, ball.r)
    #: The earlier of those is {t}.
    t = min(wide, tall)
    if t < 1:
        #: The ball first meets the wall at time {t}.
        return t
    #: The ball does not meet the wall in this move.
    return None


def box_time(ball: Circle, wall: Box, gx: float, gy: float) -> float:
    left = wall.left - gx - ball.x
    right = wall.right + gx - ball.x
    top = wall.top - gy - ball.y
    bottom = wall.bottom + gy - ball.y
    x_in, x_out = span(left, right, ball.vx)
    y_in, y_out = span(top, bottom, ball.vy)
    enter = max(0, x_in, y_in)
    if enter < min(x_out, y_out):
        return enter
    #: The path never enters this box.
    return math.inf


def span(low: float, high: float, v: float) -> tuple[float, float]:
    if v > 0:
        return low / v, high / v
    if v < 0:
        return high / v, low / v
    if low < 0 < high:
        return -math.inf, math.inf
    return math.inf, -math.inf
