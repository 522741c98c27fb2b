import math
from hitbox import Circle, Polygon


def distance_to_edge(x, y, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    t = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy)
    t = max(0, min(1, t))
    return math.hypot(start[0] + t * dx - x, start[1] + t * dy - y)


def hits(polygon, circle):
    p = polygon.points
    nearest = min(distance_to_edge(circle.x, circle.y, p[i - 1], p[i]) for i in range(len(p)))
    return nearest < circle.r or contains(polygon, circle.x, circle.y)


def contains(polygon: Polygon, x: float, y: float) -> bool:
    inside = False
    n = len(polygon.points)
    for i in range(n):
        x1, y1 = polygon.points[i]
        x2, y2 = polygon.points[(i + 1) % n]
        if (y1 > y) != (y2 > y):
            t = (y - y1) / (y2 - y1)
            if x < x1 + t * (x2 - x1):
                inside = not inside
    return inside
