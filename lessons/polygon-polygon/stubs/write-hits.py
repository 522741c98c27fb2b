from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    # Look for an axis on which the two
    # shadows do not overlap.
    return False


def normals(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    axes: list[tuple[float, float]] = []
    n = len(points)
    for i in range(n):
        x1, y1 = points[i]
        x2, y2 = points[(i + 1) % n]
        #: The edge from ({x1}, {y1}) to ({x2}, {y2}), given a quarter turn, is an axis.
        axes.append((y1 - y2, x2 - x1))
    return axes


def shadow(points: list[tuple[float, float]], x: float, y: float) -> tuple[float, float]:
    dots: list[float] = []
    for px, py in points:
        #: The dot product says how far along the axis the corner ({px}, {py}) is.
        dots.append(px * x + py * y)
    return min(dots), max(dots)
