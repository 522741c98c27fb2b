from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[Box]) -> list[Box]:
    hit: list[Box] = []
    flipped = False
    for brick in bricks:
        if brick.alive:
            if reaches(ball, brick):
                if not flipped:
                    ball.vy *= -1
                    flipped = True
                brick.alive = False
                hit.append(brick)
    return hit


def reaches(ball: Circle, brick: Box) -> bool:
    near_x = max(ball.x, brick.left)
    near_x = min(near_x, brick.right)
    near_y = max(ball.y, brick.top)
    near_y = min(near_y, brick.bottom)
    dx = ball.x - near_x
    dy = ball.y - near_y
    squared = dx * dx + dy * dy
    return squared < ball.r * ball.r
