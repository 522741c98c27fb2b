from hitbox import Circle, Point


def hits(dart: Point, board: Circle) -> bool:
    #: Across, the dart is {dx} from the centre.
    dx = dart.x - board.x
    #: Down, it is {dy} from the centre.
    dy = dart.y - board.y
    return dx * dx + dy * dy <= board.r * board.r
