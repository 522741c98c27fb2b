from hitbox import Point, Polygon


def hits(point: Point, polygon: Polygon) -> bool:
    crossings: list[float] = []
    n = len(polygon.points)
    for i in range(n):
        x1, y1 = polygon.points[i]
        #: This edge runs from ({x1}, {y1}) to ({x2}, {y2}).
        x2, y2 = polygon.points[(i + 1) % n]
        if on_edge(point, x1, y1, x2, y2):
            #: The point is exactly on this edge, which counts as a hit.
            return True
        if crosses(point, x1, y1, x2, y2):
            t = (point.y - y1) / (y2 - y1)
            #: The ray crosses this edge at x = {x}.
            x = x1 + t * (x2 - x1)
            crossings.append(x)
    count = len(crossings)
    if count % 2 == 1:
        #: The count, {count}, is odd, which means inside.
        return True
    #: The count, {count}, is even, which means outside.
    return False


def crosses(point: Point, x1: float, y1: float, x2: float, y2: float) -> bool:
    if y1 < y2 and y1 <= point.y <= y2:
        return side(point, x1, y1, x2, y2) > 0
    if y2 < y1 and y2 <= point.y <= y1:
        return side(point, x1, y1, x2, y2) < 0
    #: This edge is level, or does not reach the ray's level.
    return False


def on_edge(point: Point, x1: float, y1: float, x2: float, y2: float) -> bool:
    return (
        side(point, x1, y1, x2, y2) == 0
        and point.x >= min(x1, x2)
        and point.x <= max(x1, x2)
        and point.y >= min(y1, y2)
        and point.y <= max(y1, y2)
    )


def side(point: Point, x1: float, y1: float, x2: float, y2: float) -> float:
    px = point.x - x1
    py = point.y - y1
    #: The cross product's sign tells which side of the edge's line the point is on.
    return (x2 - x1) * py - (y2 - y1) * px
