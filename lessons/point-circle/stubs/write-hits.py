from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    # The circle has x and y (its centre) and r.
    return False
