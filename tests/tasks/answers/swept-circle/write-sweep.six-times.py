import math


def sweep(ball, wall):
    times = [box_time(ball, wall, ball.r, 0), box_time(ball, wall, 0, ball.r),
             corner_time(ball, wall.left, wall.top), corner_time(ball, wall.right, wall.top),
             corner_time(ball, wall.left, wall.bottom), corner_time(ball, wall.right, wall.bottom)]
    return min(times) if min(times) < 1 else None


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
