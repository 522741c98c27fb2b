from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    # The bullet has x and y. The alien has
    # left, right, top and bottom.
    return False
