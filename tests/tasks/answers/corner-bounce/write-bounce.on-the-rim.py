def bounce(ball, box):
    x = constrain(ball.x, box.left, box.right)
    y = constrain(ball.y, box.top, box.bottom)
    d = dist(x, y, ball.x, ball.y)
    if d >= ball.r:
        return False
    if d == 0:
        _, nx, ny, x, y = min([(box.bottom - y, 0, 1, x, box.bottom), (y - box.top, 0, -1, x, box.top),
                               (box.right - x, 1, 0, box.right, y), (x - box.left, -1, 0, box.left, y)])
    else:
        nx, ny = (ball.x - x) / d, (ball.y - y) / d
    ball.x = x + nx * ball.r
    ball.y = y + ny * ball.r
    dot = ball.vx * nx + ball.vy * ny
    if dot < 0:
        ball.vx, ball.vy = ball.vx - 2 * dot * nx, ball.vy - 2 * dot * ny
    return True
