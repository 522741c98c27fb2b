from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[list[Box]]) -> list[Box]:
    #: The list of bricks hit starts empty.
    hit: list[Box] = []
    for column in range(len(bricks)):
        rows = len(bricks[column])
        for row in range(rows):
            #: Take the brick in column {column}, row {row}.
            brick = bricks[column][row]
            if not brick.alive:
                #: This brick is already broken, so it is skipped.
                continue
            if center_inside(ball, brick):
                #: The ball bounces: its vy becomes {ball.vy}.
                ball.vy = -ball.vy
                #: The brick in column {column}, row {row} is broken.
                brick.alive = False
                hit.append(brick)
    #: Every row of every column has had its turn.
    return hit


def center_inside(ball: Circle, brick: Box) -> bool:
    return (
        ball.x > brick.left
        and ball.x < brick.right
        and ball.y > brick.top
        and ball.y < brick.bottom
    )
