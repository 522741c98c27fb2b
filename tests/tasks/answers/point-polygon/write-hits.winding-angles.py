import math
from hitbox import Point, Polygon


def hits(point, polygon):
    turned = 0
    for i, (x2, y2) in enumerate(polygon.points):
        x1, y1 = polygon.points[i - 1]
        if on_edge(point, x1, y1, x2, y2):
            return True
        angle = math.atan2(y2 - point.y, x2 - point.x) - math.atan2(y1 - point.y, x1 - point.x)
        turned += (angle + math.pi) % math.tau - math.pi
    return abs(turned) > math.pi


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
