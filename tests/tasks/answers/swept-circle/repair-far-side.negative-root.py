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
    vx = ball.vx
    vy = ball.vy
    speed = math.sqrt(vx * vx + vy * vy)
    if speed == 0:
        return math.inf
    ahead = (dx * vx + dy * vy) / speed
    aside = abs(dx * vy - dy * vx) / speed
    if ahead <= 0 or aside >= r:
        return math.inf
    back = -math.sqrt(r * r - aside * aside)
    return max(0, ahead + back) / speed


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
