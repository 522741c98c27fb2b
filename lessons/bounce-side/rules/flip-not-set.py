from hitbox import Box


def handle_collision(ball: Box, brick: Box) -> str | None:
    if not overlaps(ball, brick):
        #: The boxes do not overlap, so there is no bounce.
        return None
    #: The brick is hit, so it breaks.
    brick.alive = False
    #: Measured from the brick's left edge, the ball is {left} deep.
    left = ball.right - brick.left
    #: Measured from the brick's right edge, the ball is {right} deep.
    right = brick.right - ball.left
    #: Measured from the brick's top edge, the ball is {top} deep.
    top = ball.bottom - brick.top
    #: Measured from the brick's bottom edge, the ball is {bottom} deep.
    bottom = brick.bottom - ball.top
    #: The smaller of left and right is {across}.
    across = min(left, right)
    #: The smaller of top and bottom is {down}.
    down = min(top, bottom)
    if across < down:
        #: Whichever way the ball was going across, it turns round: vx becomes {ball.vx}.
        ball.vx = -ball.vx
        if left < right:
            #: The left side wins, and the ball's vx is now {ball.vx}.
            return "left"
        #: The right side wins, and the ball's vx is now {ball.vx}.
        return "right"
    #: Whether the ball was going up or down, it turns round: vy becomes {ball.vy}.
    ball.vy = -ball.vy
    if top < bottom:
        #: The top wins, and the ball's vy is now {ball.vy}.
        return "top"
    #: The bottom wins, and the ball's vy is now {ball.vy}.
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
