def hits(a, b):
    for shape in [a, b]:
        for x, y in normals(shape.points):
            low1, high1 = shadow(a.points, x, y)
            low2, high2 = shadow(b.points, x, y)
            if abs((low1 + high1) / 2 - (low2 + high2) / 2) >= (high1 - low1) / 2 + (high2 - low2) / 2:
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
