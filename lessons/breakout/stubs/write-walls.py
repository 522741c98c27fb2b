from hitbox import Box


def hit_walls(ball: Box, field: Box) -> bool:
    hit = False
    if ball.left < field.left:
        ball.left = field.left
        ball.vx = abs(ball.vx)
        hit = True
    # Now the right wall, and then the top.
    return hit
