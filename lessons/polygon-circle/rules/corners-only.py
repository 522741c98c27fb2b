from hitbox import Circle, Polygon


def hits(polygon: Polygon, circle: Circle) -> bool:
    for x, y in polygon.points:
        if covers(circle, x, y):
            #: The corner at ({x}, {y}) is inside the circle, so they overlap.
            return True
    if contains(polygon, circle.x, circle.y):
        #: The circle's centre is inside the polygon, so they overlap.
        return True
    #: No corner is in the circle, and its centre is outside, so the code says miss.
    return False


def covers(circle: Circle, x: float, y: float) -> bool:
    dx = x - circle.x
    dy = y - circle.y
    squared = dx * dx + dy * dy
    return squared < circle.r * circle.r


def contains(polygon: Polygon, x: float, y: float) -> bool:
    inside = False
    n = len(polygon.points)
    for i in range(n):
        x1, y1 = polygon.points[i]
        #: This edge runs from ({x1}, {y1}) to ({x2}, {y2}).
        x2, y2 = polygon.points[(i + 1) % n]
        if (y1 > y) != (y2 > y):
            t = (y - y1) / (y2 - y1)
            if x < x1 + t * (x2 - x1):
                #: A ray from the centre crosses this edge, so inside flips to {inside}.
                inside = not inside
    return inside
