from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    dx = point.x - circle.x
    dy = point.y - circle.y
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    if squared <= circle.r:
        #: The comparison passed, so the code says hit.
        return True
    #: The comparison failed, so the code says miss.
    return False
