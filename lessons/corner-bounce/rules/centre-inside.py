import math

from hitbox import Box, Circle


def bounce(ball: Circle, box: Box) -> bool:
    #: The box's nearest point to the ball's centre is ({near_x}, {near_y}).
    near_x, near_y = nearest(ball, box)
    dx = ball.x - near_x
    dy = ball.y - near_y
    #: The ball's centre is {d} from the nearest point.
    d = math.sqrt(dx * dx + dy * dy)
    if d >= ball.r:
        #: The nearest point is not inside the ball, so there is no bounce.
        return False
    nx = dx / d
    ny = dy / d
    depth = ball.r - d
    ball.x += nx * depth
    #: The ball has been pushed out to ({ball.x}, {ball.y}).
    ball.y += ny * depth
    #: Along the normal, the ball's speed is {speed}.
    speed = ball.vx * nx + ball.vy * ny
    if speed < 0:
        ball.vx -= 2 * speed * nx
        ball.vy -= 2 * speed * ny
    #: The ball leaves with velocity ({ball.vx}, {ball.vy}).
    return True


def nearest(ball: Circle, box: Box) -> tuple[float, float]:
    return (
        max(box.left, min(ball.x, box.right)),
        max(box.top, min(ball.y, box.bottom)),
    )
