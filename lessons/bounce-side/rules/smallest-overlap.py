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
        if left < right:
            #: Away from the left side is leftward, so vx is set to {ball.vx}.
            ball.vx = -abs(ball.vx)
            #: The left overlap, {left}, is the smallest, so the left side wins.
            return "left"
        #: Away from the right side is rightward, so vx is set to {ball.vx}.
        ball.vx = abs(ball.vx)
        #: No overlap is smaller than the right one, {right}, so the right side wins.
        return "right"
    if top < bottom:
        #: Away from the top is upward, so vy is set to {ball.vy}.
        ball.vy = -abs(ball.vy)
        #: No overlap is smaller than the top one, {top}, so the top side wins.
        return "top"
    #: Away from the bottom is downward, so vy is set to {ball.vy}.
    ball.vy = abs(ball.vy)
    #: No overlap is smaller than the bottom one, {bottom}, so the bottom side wins.
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
