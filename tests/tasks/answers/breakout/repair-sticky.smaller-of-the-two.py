from box_box import check_for_collision
from hitbox import Box


def hit_paddle(ball: Box, paddle: Box) -> bool:
    if not check_for_collision(ball, paddle):
        return False
    ball.vy = min(ball.vy, -ball.vy)
    if ball.center_x < paddle.center_x:
        ball.vx = -abs(ball.vx)
    else:
        ball.vx = abs(ball.vx)
    return True
