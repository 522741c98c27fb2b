import math


def hits(s, circle):
    dx, dy = s.x2 - s.x, s.y2 - s.y
    fx, fy = s.x - circle.x, s.y - circle.y
    a = dx * dx + dy * dy
    b = 2 * (fx * dx + fy * dy)
    c = fx * fx + fy * fy - circle.r ** 2
    if a == 0:
        return c <= 0
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return False
    root = math.sqrt(discriminant)
    return (-b - root) / (2 * a) <= 1 and (-b + root) / (2 * a) >= 0
