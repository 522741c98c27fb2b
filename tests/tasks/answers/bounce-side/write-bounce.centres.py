def handle_collision(ball, brick):
    dx = ball.center_x - brick.center_x
    dy = ball.center_y - brick.center_y
    across = (ball.w + brick.w) / 2 - abs(dx)
    down = (ball.h + brick.h) / 2 - abs(dy)
    if across > 0 and down > 0:
        brick.alive = False
        if across < down:
            ball.vx = -abs(ball.vx) if dx < 0 else abs(ball.vx)
            return "left" if dx < 0 else "right"
        ball.vy = -abs(ball.vy) if dy < 0 else abs(ball.vy)
        return "top" if dy < 0 else "bottom"
