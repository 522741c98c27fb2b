from box_box import check_for_collision
from hitbox import Box


def hit_bricks(ball: Box, bricks: list[Box]) -> list[Box]:
    #: No brick has been marked yet.
    hit: list[Box] = []
    for brick in bricks:
        if brick.alive:
            if check_for_collision(ball, brick):
                #: The ball turns round: vy becomes {ball.vy}.
                ball.vy = -ball.vy
                #: This brick is marked. It stays in the list for now.
                hit.append(brick)
    for brick in hit:
        #: The loop over the bricks is over, so it is safe to remove this one.
        bricks.remove(brick)
    #: The marked bricks are gone, and the ball's vy is {ball.vy}.
    return hit
