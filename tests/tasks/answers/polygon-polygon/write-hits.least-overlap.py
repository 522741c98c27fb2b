def hits(a, b):
    overlaps = []
    for axis in normals(b.points) + normals(a.points):
        one = shadow(a.points, axis[0], axis[1])
        two = shadow(b.points, axis[0], axis[1])
        overlaps.append(min(one[1], two[1]) - max(one[0], two[0]))
    return min(overlaps) > 0


def normals(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    axes: list[tuple[float, float]] = []
    n = len(points)
    for i in range(n):
        x1, y1 = points[i]
        x2, y2 = points[(i + 1) % n]
        axes.append((y1 - y2, x2 - x1))
    return axes


def shadow(points: list[tuple[float, float]], x: float, y: float) -> tuple[float, float]:
    dots: list[float] = []
    for px, py in points:
        dots.append(px * x + py * y)
    return min(dots), max(dots)
