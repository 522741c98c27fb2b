from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    dx = point.x - circle.x
    dy = point.y - circle.y
    squared = dx * dx + dy * dy
    if squared / circle.r <= circle.r:
        return True
    return False
