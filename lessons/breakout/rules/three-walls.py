from hitbox import Box


def hit_walls(ball: Box, field: Box) -> bool:
    hit = False
    if ball.left < field.left:
        #: The ball is put back inside the left wall.
        ball.left = field.left
        ball.vx = abs(ball.vx)
        hit = True
    if ball.right > field.right:
        #: The ball is put back inside the right wall.
        ball.right = field.right
        ball.vx = -abs(ball.vx)
        hit = True
    if ball.top < field.top:
        #: The ball is put back under the ceiling.
        ball.top = field.top
        ball.vy = abs(ball.vy)
        hit = True
    #: The ball is inside the walls, with velocity ({ball.vx}, {ball.vy}).
    return hit
