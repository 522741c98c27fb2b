from hitbox import Circle, Point


def hits(dart: Point, board: Circle) -> bool:
    near_x = abs(dart.x - board.x) <= board.r
    near_y = abs(dart.y - board.y) <= board.r
    return near_x and near_y
