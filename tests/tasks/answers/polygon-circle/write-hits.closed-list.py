from hitbox import Circle, Polygon


def hits(polygon, circle):
    corners = polygon.points + [polygon.points[0]]
    found = False
    i = 0
    while not found and i < len(corners) - 1:
        found = cuts(circle, corners[i][0], corners[i][1], corners[i + 1][0], corners[i + 1][1])
        i += 1
    if found:
        return True
    elif contains(polygon, circle.x, circle.y):
        return True
    else:
        return False


def cuts(circle: Circle, x1: float, y1: float, x2: float, y2: float) -> bool:
    dx = x2 - x1
    dy = y2 - y1
    cx = circle.x - x1
    cy = circle.y - y1
    dot = cx * dx + cy * dy
    length2 = dx * dx + dy * dy
    if dot <= 0:
        return covers(circle, x1, y1)
    if dot >= length2:
        return covers(circle, x2, y2)
    cross = dx * cy - dy * cx
    limit = circle.r * circle.r * length2
    return cross * cross < limit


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
        x2, y2 = polygon.points[(i + 1) % n]
        if (y1 > y) != (y2 > y):
            t = (y - y1) / (y2 - y1)
            if x < x1 + t * (x2 - x1):
                inside = not inside
    return inside
