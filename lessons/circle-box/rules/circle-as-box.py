from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    return (
        ball.right > box.left
        and ball.left < box.right
        and ball.bottom > box.top
        and ball.top < box.bottom
    )
