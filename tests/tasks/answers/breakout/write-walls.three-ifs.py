from hitbox import Box


def hit_walls(ball: Box, field: Box) -> bool:
    hit = False
    if ball.left < field.left:
        ball.left = field.left
        ball.vx = abs(ball.vx)
        hit = True
    if ball.right > field.right:
        ball.right = field.right
        ball.vx = -abs(ball.vx)
        hit = True
    if ball.top < field.top:
        ball.top = field.top
        ball.vy = abs(ball.vy)
        hit = True
    return hit
