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
    back = math.sqrt(r * r - aside * aside)
    return max(0, ahead - back) / speed


def box_time(ball, wall, gx, gy):
    left = wall.left - gx
    right = wall.right + gx
    top = wall.top - gy
    bottom = wall.bottom + gy
    xs = span(left, right, ball.x, ball.vx)
    ys = span(top, bottom, ball.y, ball.vy)
    enter = max(0, xs[0], ys[0])
    if enter < min(xs[1], ys[1]):
        return enter
    return math.inf


def span(low, high, p, v):
    # When p goes in, and when it comes out.
    if v > 0:
        return (low - p) / v, (high - p) / v
    if v < 0:
        return (high - p) / v, (low - p) / v
    if low < p < high:
        return -math.inf, math.inf
    return math.inf, -math.inf
