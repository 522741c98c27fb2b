from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    if (
        ball.right > box.left
        and ball.left < box.right
        and ball.bottom > box.top
        and ball.top < box.bottom
    ):
        #: The box round the ball overlaps the other box, so the code says hit.
        return True
    #: Even the box round the ball misses, so the ball must miss too.
    return False
