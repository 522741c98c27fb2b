from hitbox import Box, Circle, Keys, State
from push_and_swap import bounce


def update(
    field: Box, a: Circle, b: Circle, others: list[Circle], keys: Keys, state: State
) -> None:
    balls = [a, b] + others
    for ball in balls:
        roll(ball, field)
    for i in range(len(balls)):
        for j in range(i + 1, len(balls)):
            if bounce(balls[i], balls[j]):
                state.hits += 1
    state.label = f"Hits: {state.hits}"


def roll(ball: Circle, field: Box) -> None:
    ball.x += ball.vx
    ball.y += ball.vy
    if ball.left < field.left:
        ball.vx = abs(ball.vx)
    if ball.right > field.right:
        ball.vx = -abs(ball.vx)
    if ball.top < field.top:
        ball.vy = abs(ball.vy)
    if ball.bottom > field.bottom:
        ball.vy = -abs(ball.vy)
