from hitbox import Box, Circle


def sweep(ball: Circle, wall: Box) -> float | None:
    if not overlaps(ball, wall, 1):
        #: The ball is clear of the wall at the end of its move.
        return None
    # It ends in the wall, so close in
    # on the time at which it got there.
    clear = 0.0
    t = 1.0
    for _ in range(30):
        middle = (clear + t) / 2
        if overlaps(ball, wall, middle):
            t = middle
        else:
            clear = middle
    #: The ball got to the wall at time {t}.
    return t


def overlaps(ball: Circle, wall: Box, time: float) -> bool:
    x = ball.x + ball.vx * time
    y = ball.y + ball.vy * time
    dx = max(wall.left - x, 0, x - wall.right)
    dy = max(wall.top - y, 0, y - wall.bottom)
    return dx * dx + dy * dy < ball.r * ball.r
