import math

from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    dx = point.x - circle.x
    dy = point.y - circle.y
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    #: The square root of {squared} is the distance, {distance}.
    distance = math.sqrt(squared)
    if distance <= circle.r:
        #: The point is no further from the centre than the radius, so it hits.
        return True
    #: The point is further from the centre than the radius, so it misses.
    return False
