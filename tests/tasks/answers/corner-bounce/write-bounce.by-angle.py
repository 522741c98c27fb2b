import math


def bounce(ball, box):
    near_x, near_y = nearest(ball, box)
    dx = ball.x - near_x
    dy = ball.y - near_y
    d = math.sqrt(dx * dx + dy * dy)
    if d >= ball.r:
        return False
    depth = ball.r - d
    if d == 0:
        dx, dy, depth = way_out(ball, box)
    normal = math.atan2(dy, dx)
    ball.x += depth * math.cos(normal)
    ball.y += depth * math.sin(normal)
    if ball.vx * dx + ball.vy * dy < 0:
        heading = 2 * normal + math.pi - math.atan2(ball.vy, ball.vx)
        fast = math.hypot(ball.vx, ball.vy)
        ball.vx = fast * math.cos(heading)
        ball.vy = fast * math.sin(heading)
    return True


def nearest(ball, box):
    return (
        max(box.left, min(ball.x, box.right)),
        max(box.top, min(ball.y, box.bottom)),
    )


def way_out(ball, box):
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
