from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[Box]) -> list[Box]:
    #: The list of bricks hit starts empty.
    hit: list[Box] = []
    for brick in bricks:
        if brick.alive:
            if center_inside(ball, brick):
                #: The ball bounces: its vy becomes {ball.vy}.
                ball.vy = -ball.vy
                #: The brick is broken. From now on it is neither tested nor drawn.
                brick.alive = False
                hit.append(brick)
    #: The list holds each living brick that had the ball's centre inside it.
    return hit


def center_inside(ball: Circle, brick: Box) -> bool:
    return (
        ball.x > brick.left
        and ball.x < brick.right
        and ball.y > brick.top
        and ball.y < brick.bottom
    )
