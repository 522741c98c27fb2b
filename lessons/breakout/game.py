import random

from by_halves import hit_paddle
from hitbox import Box, Keys, State
from small_steps import move_ball
from three_walls import hit_walls

PADDLE_SPEED = 4
SERVING_FRAMES = 50


def update(field: Box, ball: Box, paddle: Box, bricks: list[Box], keys: Keys, state: State) -> None:
    steer(paddle, ball, keys, state)
    paddle.left = max(field.left, min(paddle.left, field.right - paddle.w))
    if state.wait > 0:
        hold_ball(ball, paddle, keys, state)
        return

    broken = len(move_ball(ball, bricks))
    state.score += broken
    if not keys.auto:
        state.by_hand += broken
    hit_walls(ball, field)
    if hit_paddle(ball, paddle) and keys.auto:
        state.aim = random.choice((-10, 10))

    if not any(brick.alive for brick in bricks):
        state.message = "You win!"
        state.over = True
    elif ball.top > field.bottom:
        lose_life(ball, state)


def steer(paddle: Box, ball: Box, keys: Keys, state: State) -> None:
    if keys.mouse:
        paddle.center_x = keys.mouse_x
    elif keys.auto:
        gap = ball.center_x + state.aim - paddle.center_x
        paddle.x += max(-PADDLE_SPEED, min(gap, PADDLE_SPEED))
    else:
        paddle.x += PADDLE_SPEED * (keys.right - keys.left)


def hold_ball(ball: Box, paddle: Box, keys: Keys, state: State) -> None:
    """The game serves by itself after a moment. A player serves when ready."""
    ball.center_x = paddle.center_x
    ball.bottom = paddle.top
    if keys.auto:
        state.wait -= 1
    elif keys.up or keys.fire:
        state.wait = 0
    state.message = "↑ serves" if state.wait > 0 and not keys.auto else ""


def lose_life(ball: Box, state: State) -> None:
    state.lives -= 1
    state.wait = SERVING_FRAMES
    ball.vy = -abs(ball.vy)
    if state.lives <= 0:
        state.message = "Game over"
        state.over = True
