def distance(x1, y1, x2, y2):
    return ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5


def hits(point, circle):
    if distance(point.x, point.y, circle.x, circle.y) > circle.r:
        return False
    else:
        return True


print("3, 4 gives", distance(0, 0, 3, 4))
