from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    if (
        ball.right > box.left
        and ball.left < box.right
        and ball.bottom > box.top
        and ball.top < box.bottom
    ):
        if box.left <= ball.x <= box.right or box.top <= ball.y <= box.bottom:
            return True
        for x in (box.left, box.right):
            for y in (box.top, box.bottom):
                if dist(ball.x, ball.y, x, y) < ball.r:
                    return True
    return False
