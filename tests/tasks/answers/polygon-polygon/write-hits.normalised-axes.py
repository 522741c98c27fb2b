import math


def hits(a, b):
    for points in (a.points, b.points):
        for i, (x, y) in enumerate(points):
            nx, ny = points[i - 1][1] - y, x - points[i - 1][0]
            size = math.hypot(nx, ny)
            first, second = [[px * (nx / size) + py * (ny / size) for px, py in p.points] for p in (a, b)]
            if max(first) <= min(second) or max(second) <= min(first):
                return False
    return True
