"""Find touching circles frame after frame by sorting, and track which pairs are new."""

import math


class Ball:
    def __init__(self, n: int) -> None:
        self.n = n
        self.x = n * 7919 % 6000 / 10
        self.y = n * 104729 % 3000 / 10
        self.r = 2 + n % 3
        self.vx = n % 7 - 3


def touching(balls: list[Ball]) -> set[tuple[int, int]]:
    pairs = set()
    active: list[Ball] = []
    for ball in sorted(balls, key=lambda b: b.x - b.r):
        active = [other for other in active if other.x + other.r > ball.x - ball.r]
        for other in active:
            if math.hypot(ball.x - other.x, ball.y - other.y) < ball.r + other.r:
                pairs.add((min(ball.n, other.n), max(ball.n, other.n)))
        active.append(ball)
    return pairs


def main() -> None:
    balls = [Ball(n) for n in range(1200)]
    before: set[tuple[int, int]] = set()
    meetings: dict[str, int] = {}
    for _ in range(90):
        for ball in balls:
            ball.x = (ball.x + ball.vx) % 600
        now = touching(balls)
        for first, second in now - before:
            sizes = f"{balls[first].r}+{balls[second].r}"
            meetings[sizes] = meetings.get(sizes, 0) + 1
        before = now
    print(sorted(meetings.items()))


main()
