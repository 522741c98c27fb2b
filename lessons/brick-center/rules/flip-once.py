from hitbox import Box, Circle


def collision_detection(ball: Circle, bricks: list[Box]) -> list[Box]:
    #: The list of bricks hit starts empty.
    hit: list[Box] = []
    for brick in bricks:
        if brick.alive:
            if reaches(ball, brick):
                #: The brick is broken. The bounce waits until the loop is over.
                brick.alive = False
                hit.append(brick)
    if len(hit) > 0:
        #: One bounce, however many bricks broke: vy becomes {ball.vy}.
        ball.vy = -ball.vy
    #: The list holds each living brick that the circle overlapped.
    return hit


def reaches(ball: Circle, brick: Box) -> bool:
    near_x = max(ball.x, brick.left)
    #: The brick's nearest point to the centre has x = {near_x}.
    near_x = min(near_x, brick.right)
    near_y = max(ball.y, brick.top)
    #: The brick's nearest point to the centre is ({near_x}, {near_y}).
    near_y = min(near_y, brick.bottom)
    dx = ball.x - near_x
    dy = ball.y - near_y
    #: By Pythagoras, the distance to that point, squared, is {squared}.
    squared = dx * dx + dy * dy
    return squared < ball.r * ball.r
