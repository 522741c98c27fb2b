import math

from hitbox import Box, Circle


def sweep(ball: Circle, wall: Box) -> float | None:
    #: The path enters the wider box at time {wide}.
    wide = box_time(ball, wall, ball.r, 0)
    #: The path enters the taller box at time {tall}.
    tall = box_time(ball, wall, 0, ball.r)
    #: The earlier of those is {t}.
    t = min(wide, tall)
    for x in [wall.left, wall.right]:
        for y in [wall.top, wall.bottom]:
            #: The path enters the circle round ({x}, {y}) at time {at}.
            at = corner_time(ball, x, y)
            #: The earliest time so far is {t}.
            t = min(t, at)
    if t < 1:
        #: The code stops the ball at time {t}.
        return t
    #: The ball does not meet the wall in this move.
    return None


def corner_time(ball: Circle, x: float, y: float) -> float:
    dx = x - ball.x
    dy = y - ball.y
    r = ball.r
    if dx * dx + dy * dy < r * r:
        #: The centre is in this circle already.
        return 0
    vx = ball.vx
    vy = ball.vy
    speed = math.sqrt(vx * vx + vy * vy)
    if speed == 0:
        return math.inf
    #: This corner is {ahead} ahead of the centre.
    ahead = (dx * vx + dy * vy) / speed
    #: It is {aside} to one side of the path.
    aside = abs(dx * vy - dy * vx) / speed
    if aside >= r:
        #: The path never enters this circle.
        return math.inf
    #: The path crosses the circle {back} from where it is level with the corner.
    back = math.sqrt(r * r - aside * aside)
    #: The corner is {ahead} ahead, and the path crosses its circle {back} from there.
    return max(0, ahead - back) / speed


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
