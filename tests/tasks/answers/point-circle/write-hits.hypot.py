import math


def hits(point, circle):
    return math.hypot(point.x - circle.x, point.y - circle.y) <= circle.r
