def hits(ball, box):
    dx = abs(ball.x - box.center_x)
    dy = abs(ball.y - box.center_y)
    if dx >= box.w / 2 + ball.r or dy >= box.h / 2 + ball.r:
        return False
    if dx <= box.w / 2 or dy <= box.h / 2:
        return True
    return (dx - box.w / 2) ** 2 + (dy - box.h / 2) ** 2 < ball.r ** 2
