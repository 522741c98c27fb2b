import math


def bounce(a, b):
    dx = b.x - a.x
    dy = b.y - a.y
    d = math.sqrt(dx * dx + dy * dy)
    depth = a.r + b.r - d
    if depth <= 0:
        return False
    nx = 1
    ny = 0
    if d > 0:
        nx = dx / d
        ny = dy / d
    a.x -= nx * depth / 2
    a.y -= ny * depth / 2
    b.x += nx * depth / 2
    b.y += ny * depth / 2
    a_speed = a.vx * nx + a.vy * ny
    b_speed = b.vx * nx + b.vy * ny
    if a_speed > b_speed:
        change = a_speed - b_speed
        a.vx -= change * nx
        a.vy -= change * ny
        b.vx += change * nx
        b.vy += change * ny
    return True
