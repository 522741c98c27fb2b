from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    axes = normals(a.points)
    for x, y in normals(b.points):
        if (x, y) not in axes:
            axes.append((-x, -y))
    for x, y in axes:
        a_min, a_max = shadow(a.points, x, y)
        b_min, b_max = shadow(b.points, x, y)
        if a_max <= b_min or b_max <= a_min:
            return False
    return True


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
