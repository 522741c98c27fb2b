from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    # Find the box's nearest point to the
    # ball's centre. Is it inside the ball?
    return False
