import math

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
        ball.vx = math.copysign(ball.vx, ball.center_x - brick.center_x)
        if left < right:
            return "left"
        return "right"
    ball.vy = math.copysign(ball.vy, ball.center_y - brick.center_y)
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
