from hitbox import Circle, Point


def hits(dart: Point, board: Circle) -> bool:
    # Give True if the dart is on the board.
    return False
