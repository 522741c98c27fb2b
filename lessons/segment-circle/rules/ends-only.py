from hitbox import Circle, Segment


def hits(segment: Segment, circle: Circle) -> bool:
    if covers(circle, segment.x, segment.y):
        #: The start is in the circle, so it is a hit.
        return True
    if covers(circle, segment.x2, segment.y2):
        #: The end is in the circle, so it is a hit.
        return True
    #: Neither end is in the circle, so the code says miss.
    return False


def covers(circle: Circle, x: float, y: float) -> bool:
    dx = x - circle.x
    dy = y - circle.y
    squared = dx * dx + dy * dy
    return squared <= circle.r * circle.r
