import math


def hits(a, b):
    return math.dist((a.center_x, a.center_y), (b.center_x, b.center_y)) < a.r + b.r
