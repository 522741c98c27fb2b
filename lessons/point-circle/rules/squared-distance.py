from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    dx = point.x - circle.x
    dy = point.y - circle.y
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    #: The radius, {circle.r}, squared is {limit}.
    limit = circle.r * circle.r
    if squared <= limit:
        #: The point is no further from the centre than the radius, so it hits.
        return True
    #: The point is further from the centre than the radius, so it misses.
    return False
