from hitbox import Circle, Point


def hits(point: Point, circle: Circle) -> bool:
    # The circle has x, y and r.
    return False
