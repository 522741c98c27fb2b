import math


def sweep(ball, wall):
    wide = box_time(ball, wall, ball.r, 0)
    tall = box_time(ball, wall, 0, ball.r)
    t = min(wide, tall)
    for x in [wall.left, wall.right]:
        for y in [wall.top, wall.bottom]:
            at = corner_time(ball, x, y)
            t = min(t, at)
    if t < 1:
        return t
    return None


def corner_time(ball, x, y):
    dx = x - ball.x
    dy = y - ball.y
    r = ball.r
    if dx * dx + dy * dy < r * r:
        return 0
    a = ball.vx ** 2 + ball.vy ** 2
    b = dx * ball.vx + dy * ball.vy
    under = b * b - a * (dx * dx + dy * dy - r * r)
    if b <= 0 or under <= 0:
        return math.inf
    return (b - math.sqrt(under)) / a


def box_time(ball, wall, gx, gy):
    left = wall.left - gx - ball.x
    right = wall.right + gx - ball.x
    top = wall.top - gy - ball.y
    bottom = wall.bottom + gy - ball.y
    x_in, x_out = span(left, right, ball.vx)
    y_in, y_out = span(top, bottom, ball.vy)
    enter = max(0, x_in, y_in)
    if enter < min(x_out, y_out):
        return enter
    return math.inf


def span(low, high, v):
    if v > 0:
        return low / v, high / v
    if v < 0:
        return high / v, low / v
    if low < 0 < high:
        return -math.inf, math.inf
    return math.inf, -math.inf
