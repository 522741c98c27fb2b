def has_gap(a, b):
    for x, y in normals(a.points):
        a_min, a_max = shadow(a.points, x, y)
        b_min, b_max = shadow(b.points, x, y)
        if a_max <= b_min or b_max <= a_min:
            return True
    return False


def hits(a, b):
    return not has_gap(a, b) and not has_gap(b, a)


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
