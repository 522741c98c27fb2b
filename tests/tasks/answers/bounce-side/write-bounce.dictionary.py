def handle_collision(ball, brick):
    depths = {"bottom": brick.bottom - ball.top, "top": ball.bottom - brick.top,
              "right": brick.right - ball.left, "left": ball.right - brick.left}
    side = min(depths, key=lambda name: depths[name])
    if depths[side] <= 0:
        return None
    brick.alive = False
    if side in ("left", "right"):
        ball.vx = abs(ball.vx) * (1 if side == "right" else -1)
    else:
        ball.vy = abs(ball.vy) * (1 if side == "bottom" else -1)
    return side
