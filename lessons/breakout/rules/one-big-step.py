from breakout import hit_bricks
from hitbox import Box


def move_ball(ball: Box, bricks: list[Box]) -> list[Box]:
    ball.x += ball.vx
    #: The ball has jumped to ({ball.x}, {ball.y}), without being anywhere in between.
    ball.y += ball.vy
    #: Only the place where the ball landed has been tested.
    return hit_bricks(ball, bricks)
