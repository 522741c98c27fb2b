from hitbox import Box


def handle_collision(ball: Box, brick: Box) -> str | None:
    if not overlaps(ball, brick):
        #: The boxes do not overlap, so there is no bounce.
        return None
    #: The brick is hit, so it breaks.
    brick.alive = False
    #: Wherever the ball struck, vy is flipped, to {ball.vy}.
    ball.vy = -ball.vy
    if ball.vy < 0:
        #: The ball now goes up, as if it had hit the top.
        return "top"
    #: The ball is not going up, so the code takes it to have hit the bottom.
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )
