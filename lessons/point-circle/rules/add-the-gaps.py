from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    dx = point.x - circle.x
    dy = point.y - circle.y
    #: Going across and then up or down is a walk of {walk}.
    walk = abs(dx) + abs(dy)
    if walk <= circle.r:
        #: The walk is no longer than the radius, so the code says hit.
        return True
    #: The walk is longer than the radius, so the code says miss.
    return False
