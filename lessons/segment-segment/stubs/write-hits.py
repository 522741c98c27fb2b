from hitbox import Segment


def hits(a: Segment, b: Segment) -> bool:
    # A segment runs from (x, y) to (x2, y2).
    return False


def side(line: Segment, x: float, y: float) -> int:
    dx = line.x2 - line.x
    dy = line.y2 - line.y
    px = x - line.x
    py = y - line.y
    #: The cross product is {cross}. Only its sign matters.
    cross = dx * py - dy * px
    if cross > 0:
        #: Looking along the line, ({x}, {y}) is on the right.
        return 1
    if cross < 0:
        #: Looking along the line, ({x}, {y}) is on the left.
        return -1
    #: ({x}, {y}) is on neither side of the line.
    return 0


def shadows_meet(a: Segment, b: Segment) -> bool:
    return (
        a.right >= b.left
        and a.left <= b.right
        and a.bottom >= b.top
        and a.top <= b.bottom
    )
