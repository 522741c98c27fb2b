from hitbox import Box


def handle_collision(ball: Box, brick: Box) -> str | None:
    if not overlaps(ball, brick):
        #: The boxes do not overlap, so there is no bounce.
        return None
    #: The brick is hit, so it breaks.
    brick.alive = False
    side = entry_side(ball, brick)
    if side == "left":
        ball.vx = -abs(ball.vx)
    elif side == "right":
        ball.vx = abs(ball.vx)
    elif side == "top":
        ball.vy = -abs(ball.vy)
    else:
        ball.vy = abs(ball.vy)
    #: The ball leaves the {side} side with velocity ({ball.vx}, {ball.vy}).
    return side


def entry_side(ball: Box, brick: Box) -> str:
    if ball.vx > 0:
        across = ball.right - brick.left
    else:
        across = brick.right - ball.left
    if ball.vy > 0:
        down = ball.bottom - brick.top
    else:
        down = brick.bottom - ball.top
    speed_x = abs(ball.vx)
    speed_y = abs(ball.vy)
    if across > speed_x and down > speed_y:
        #: The ball is deeper than one move on both axes, so it was inside already.
        return nearest_side(ball, brick)
    # The same as across / speed_x < down / speed_y,
    # but safe when a speed is 0.
    if across * speed_y < down * speed_x:
        #: The x overlap began last, so the ball came in through the left or right.
        return "left" if ball.vx > 0 else "right"
    #: The x overlap began no later than the y overlap, so it was the top or bottom.
    return "top" if ball.vy > 0 else "bottom"


def nearest_side(ball: Box, brick: Box) -> str:
    left = ball.right - brick.left
    right = brick.right - ball.left
    top = ball.bottom - brick.top
    bottom = brick.bottom - ball.top
    if min(left, right) < min(top, bottom):
        return "left" if left < right else "right"
    return "top" if top < bottom else "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
