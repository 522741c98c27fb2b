import math


def collision_detection(ball, bricks):
    speed, hit = ball.vy, []
    for b in reversed(bricks):
        dx = max(abs(ball.x - b.center_x) - b.w / 2, 0)
        dy = max(abs(ball.y - b.center_y) - b.h / 2, 0)
        if math.sqrt(dx ** 2 + dy ** 2) < ball.r and b.alive:
            b.alive = False
            ball.vy = -speed
            hit.insert(0, b)
    return hit
