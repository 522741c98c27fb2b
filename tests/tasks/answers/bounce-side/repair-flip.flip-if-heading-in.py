from hitbox import Box


def handle_collision(ball: Box, brick: Box) -> str | None:
    if not overlaps(ball, brick):
        return None
    brick.alive = False
    left = ball.right - brick.left
    right = brick.right - ball.left
    top = ball.bottom - brick.top
    bottom = brick.bottom - ball.top
    across = min(left, right)
    down = min(top, bottom)
    if across < down:
        if (ball.vx > 0) == (left < right):
            ball.vx = -ball.vx
        if left < right:
            return "left"
        return "right"
    if (ball.vy > 0) == (top < bottom):
        ball.vy = -ball.vy
    if top < bottom:
        return "top"
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
