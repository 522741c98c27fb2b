import math


def bounce(a, b):
    dx = b.x - a.x
    dy = b.y - a.y
    d = math.sqrt(dx * dx + dy * dy)
    depth = a.r + b.r - d
    if depth <= 0:
        return False
    nx, ny = normal(dx, dy, d)
    half = depth * 0.5
    a.x, a.y = a.x - half * nx, a.y - half * ny
    b.x, b.y = b.x + half * nx, b.y + half * ny
    a_speed = a.vx * nx + a.vy * ny
    b_speed = b.vx * nx + b.vy * ny
    if a_speed > b_speed:
        change = a_speed - b_speed
        a.vx -= change * nx
        a.vy -= change * ny
        b.vx += change * nx
        b.vy += change * ny
    return True


def normal(dx, dy, d):
    if d == 0:
        return 1, 0
    return dx / d, dy / d
