import math


def bounce(ball, box):
    near_x, near_y = nearest(ball, box)
    dx = ball.x - near_x
    dy = ball.y - near_y
    d = math.sqrt(dx * dx + dy * dy)
    if d >= ball.r:
        return False
    if d > 0:
        nx = dx / d
        ny = dy / d
        depth = ball.r - d
    else:
        nx, ny, depth = way_out(ball, box)
    ball.x += nx * depth
    ball.y += ny * depth
    speed = ball.vx * nx + ball.vy * ny
    if speed < 0:
        ball.vx -= 2 * speed * nx
        ball.vy -= 2 * speed * ny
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
