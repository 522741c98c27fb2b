from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[Box]) -> list[Box]:
    hit: list[Box] = []
    for brick in bricks:
        if center_inside(ball, brick):
            ball.vy = -ball.vy
            brick.alive = False
            hit.append(brick)
    return hit


def center_inside(ball: Circle, brick: Box) -> bool:
    return (
        ball.x > brick.left
        and ball.x < brick.right
        and ball.y > brick.top
        and ball.y < brick.bottom
    )
