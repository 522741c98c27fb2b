import math

from breakout import hit_bricks
from hitbox import Box


def move_ball(ball: Box, bricks: list[Box]) -> list[Box]:
    speed = max(abs(ball.vx), abs(ball.vy))
    #: No step may be longer than 4, so the move is made in {steps}.
    steps = max(1, math.ceil(speed / 4))
    for _ in range(steps):
        ball.x += ball.vx / steps
        ball.y += ball.vy / steps
        hit = hit_bricks(ball, bricks)
        if len(hit) > 0:
            #: The ball has bounced, so it goes no further in this frame.
            return hit
    #: The whole path was clear.
    return []
