import math


def hits(a, b):
    gap = math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - a.r - b.r
    if gap > 0:
        return False
    elif gap == 0:
        return False
    else:
        return True
