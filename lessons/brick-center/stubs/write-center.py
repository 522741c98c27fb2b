from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[Box]) -> list[Box]:
    hit: list[Box] = []
    # The ball's centre is (ball.x, ball.y).
    # Break each living brick that holds it.
    return hit
