from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    axes = normals(a.points)
    axes += normals(b.points)
    for x, y in axes:
        #: On this axis, a's shadow runs from {a_min} to {a_max}.
        a_min, a_max = shadow(a.points, x, y)
        #: On this axis, b's shadow runs from {b_min} to {b_max}.
        b_min, b_max = shadow(b.points, x, y)
        if a_max <= b_min or b_max <= a_min:
            #: The shadows on this axis do not overlap. One such axis proves a miss.
            return False
    #: The shadows overlap on every axis tried, so the code says hit.
    return True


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
