"""Bounce balls off one another, with a vector class that makes a new object for each result."""

import math


class Vector:
    def __init__(self, x: float = 0, y: float = 0) -> None:
        self.x = x
        self.y = y

    def plus(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def minus(self, other: "Vector") -> "Vector":
        return Vector(self.x - other.x, self.y - other.y)

    def times(self, scale: float) -> "Vector":
        return Vector(self.x * scale, self.y * scale)

    def dot(self, other: "Vector") -> float:
        return self.x * other.x + self.y * other.y

    def length(self) -> float:
        return math.sqrt(self.x**2 + self.y**2)


class Ball:
    def __init__(self, n: int) -> None:
        self.position = Vector(15 + n % 10 * 28, 15 + n // 10 * 28)
        self.velocity = Vector(math.cos(n), math.sin(n)).times(2)
        self.radius = 6 + n % 5


def bounce(a: Ball, b: Ball) -> bool:
    offset = b.position.minus(a.position)
    distance = offset.length()
    if distance == 0 or distance >= a.radius + b.radius:
        return False
    normal = offset.times(1 / distance)
    closing = a.velocity.minus(b.velocity).dot(normal)
    if closing > 0:
        a.velocity = a.velocity.minus(normal.times(closing))
        b.velocity = b.velocity.plus(normal.times(closing))
    return True


balls = [Ball(n) for n in range(60)]
bounces = 0
for _ in range(250):
    for i, ball in enumerate(balls):
        ball.position = ball.position.plus(ball.velocity)
        if not 0 < ball.position.x < 300:
            ball.velocity.x *= -1
        if not 0 < ball.position.y < 200:
            ball.velocity.y *= -1
        for other in balls[i + 1 :]:
            bounces += bounce(ball, other)
print(bounces, round(balls[0].position.x, 3))
