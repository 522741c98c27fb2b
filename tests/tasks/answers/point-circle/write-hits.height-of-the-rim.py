from math import sqrt


def hits(point, circle):
    dx = abs(point.x - circle.x)
    if dx > circle.r:
        return False
    half = sqrt(circle.r ** 2 - dx ** 2)
    return circle.y - half <= point.y <= circle.y + half
