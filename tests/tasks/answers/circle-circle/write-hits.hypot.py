from math import hypot


def hits(a, b):
    return hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius
