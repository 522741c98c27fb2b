import math


def hits(ball, box):
    across = max(box.left - ball.x, 0, ball.x - box.right)
    down = max(box.top - ball.y, 0, ball.y - box.bottom)
    return math.hypot(across, down) < ball.r
