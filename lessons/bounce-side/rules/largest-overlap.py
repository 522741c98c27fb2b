from hitbox import Box


def handle_collision(ball: Box, brick: Box) -> str | None:
    if not overlaps(ball, brick):
        return None
    brick.alive = False
    left = ball.right - brick.left
    right = brick.right - ball.left
    top = ball.bottom - brick.top
    bottom = brick.bottom - ball.top
    across = max(left, right)
    down = max(top, bottom)
    if across > down:
        if left > right:
            ball.vx = -abs(ball.vx)
            return "left"
        ball.vx = abs(ball.vx)
        return "right"
    if top > bottom:
        ball.vy = -abs(ball.vy)
        return "top"
    ball.vy = abs(ball.vy)
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
