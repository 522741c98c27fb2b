from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    a_parts = triangles(a.points)
    b_parts = triangles(b.points)
    for a_part in a_parts:
        for b_part in b_parts:
            if convex_hits(a_part, b_part):
                #: A triangle of a overlaps a triangle of b, so the shapes hit.
                return True
    #: Every pair of triangles has a separating axis, so the shapes miss.
    return False


def convex_hits(a: list[tuple[float, float]], b: list[tuple[float, float]]) -> bool:
    for x, y in normals(a) + normals(b):
        a_min, a_max = shadow(a, x, y)
        b_min, b_max = shadow(b, x, y)
        if a_max <= b_min or b_max <= a_min:
            #: This axis separates these two triangles.
            return False
    #: No axis separates these two triangles.
    return True


def triangles(points: list[tuple[float, float]]) -> list[list[tuple[float, float]]]:
    parts: list[list[tuple[float, float]]] = []
    rest = list(points)
    if area(rest) < 0:
        rest.reverse()
    i = 0
    while len(rest) >= 3:
        n = len(rest)
        i = (i + 1) % n
        before = rest[(i + n - 1) % n]
        after = rest[(i + 1) % n]
        ear = [before, rest[i], after]
        if area(ear) == 0:
            rest.pop(i)
        elif area(ear) > 0 and empty(ear, rest):
            #: This corner sticks out, with no other corner in the way, so it is snipped off.
            parts.append(ear)
            rest.pop(i)
    return parts


def empty(ear: list[tuple[float, float]], points: list[tuple[float, float]]) -> bool:
    for point in points:
        if (
            point not in ear
            and area([ear[0], ear[1], point]) >= 0
            and area([ear[1], ear[2], point]) >= 0
            and area([ear[2], ear[0], point]) >= 0
        ):
            return False
    return True


def area(points: list[tuple[float, float]]) -> float:
    # Positive when the corners run clockwise.
    total = 0.0
    n = len(points)
    for i in range(n):
        x1, y1 = points[i]
        x2, y2 = points[(i + 1) % n]
        total += x1 * y2 - x2 * y1
    return total / 2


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
