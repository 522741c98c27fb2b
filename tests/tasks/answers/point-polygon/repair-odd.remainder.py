from hitbox import Point, Polygon


def hits(point: Point, polygon: Polygon) -> bool:
    crossings: list[float] = []
    n = len(polygon.points)
    for i in range(n):
        x1, y1 = polygon.points[i]
        x2, y2 = polygon.points[(i + 1) % n]
        if on_edge(point, x1, y1, x2, y2):
            return True
        if crosses(point, x1, y1, x2, y2):
            t = (point.y - y1) / (y2 - y1)
            x = x1 + t * (x2 - x1)
            crossings.append(x)
    count = len(crossings)
    if count % 2 == 1:
        return True
    return False


def crosses(point: Point, x1: float, y1: float, x2: float, y2: float) -> bool:
    if y1 <= point.y < y2:
        return side(point, x1, y1, x2, y2) > 0
    if y2 <= point.y < y1:
        return side(point, x1, y1, x2, y2) < 0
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
    return (x2 - x1) * py - (y2 - y1) * px
