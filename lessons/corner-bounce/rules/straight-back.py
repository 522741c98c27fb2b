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
    if d > 0:
        nx = dx / d
        #: The normal, from the box towards the ball, is ({nx}, {ny}).
        ny = dy / d
        #: The ball is {depth} deep.
        depth = ball.r - d
    else:
        #: The centre is in the box. The shortest way out is {depth} along ({nx}, {ny}).
        nx, ny, depth = way_out(ball, box)
    ball.x += nx * depth
    #: The ball has been pushed out to ({ball.x}, {ball.y}).
    ball.y += ny * depth
    #: Along the normal, the ball's speed is {speed}.
    speed = ball.vx * nx + ball.vy * ny
    if speed < 0:
        if nx != 0:
            ball.vx = -ball.vx
        if ny != 0:
            ball.vy = -ball.vy
    #: The ball leaves with velocity ({ball.vx}, {ball.vy}).
    return True


def nearest(ball: Circle, box: Box) -> tuple[float, float]:
    return (
        max(box.left, min(ball.x, box.right)),
        max(box.top, min(ball.y, box.bottom)),
    )


def way_out(ball: Circle, box: Box) -> tuple[float, float, float]:
    left = ball.right - box.left
    right = box.right - ball.left
    top = ball.bottom - box.top
    bottom = box.bottom - ball.top
    least = min(left, right, top, bottom)
    if least == left:
        return -1, 0, left
    if least == right:
        return 1, 0, right
    if least == top:
        return 0, -1, top
    return 0, 1, bottom
