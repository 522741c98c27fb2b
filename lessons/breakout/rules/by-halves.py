from box_box import check_for_collision
from hitbox import Box


def hit_paddle(ball: Box, paddle: Box) -> bool:
    if not check_for_collision(ball, paddle):
        #: The ball is not on the paddle, so nothing changes.
        return False
    #: The ball is sent upward: vy is set to {ball.vy}.
    ball.vy = -abs(ball.vy)
    if ball.center_x < paddle.center_x:
        #: It is on the left half, so vx is set to {ball.vx}.
        ball.vx = -abs(ball.vx)
    else:
        #: It is on the right half, so vx is set to {ball.vx}.
        ball.vx = abs(ball.vx)
    #: The ball leaves the paddle with velocity ({ball.vx}, {ball.vy}).
    return True
