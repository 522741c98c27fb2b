def handle_collision(ball, brick):
    depth, _, side, x, y = sorted([
        (brick.bottom - ball.top, 0, "bottom", 0, 1), (ball.bottom - brick.top, 1, "top", 0, -1),
        (brick.right - ball.left, 2, "right", 1, 0), (ball.right - brick.left, 3, "left", -1, 0)])[0]
    if depth <= 0:
        return
    if ball.vx * x < 0: ball.vx = -ball.vx
    if ball.vy * y < 0: ball.vy = -ball.vy
    brick.alive = False
    return side
