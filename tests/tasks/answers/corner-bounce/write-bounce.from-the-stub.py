import math


def bounce(ball, box):
    near_x, near_y = nearest(ball, box)
    dx = ball.x - near_x
    dy = ball.y - near_y
    d = math.sqrt(dx * dx + dy * dy)
    if d >= ball.r:
        return False
    nx, ny, depth = (dx / d, dy / d, ball.r - d) if d else way_out(ball, box)
    ball.x, ball.y = ball.x + depth * nx, ball.y + depth * ny
    inward = max(0, -ball.vx * nx - ball.vy * ny)
    ball.vx += 2 * inward * nx
    ball.vy += 2 * inward * ny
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
