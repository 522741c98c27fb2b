from hitbox import Point, Polygon


def hits(point, polygon):
    count = 0
    for i in range(len(polygon.points)):
        x1, y1 = polygon.points[i - 1]
        x2, y2 = polygon.points[i]
        if on_edge(point, x1, y1, x2, y2):
            return True
        if min(x1, x2) <= point.x < max(x1, x2):
            slope = (y2 - y1) / (x2 - x1)
            if y1 + slope * (point.x - x1) > point.y:
                count += 1
    return count % 2 != 0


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
