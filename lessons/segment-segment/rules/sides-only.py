from hitbox import Segment


def hits(a: Segment, b: Segment) -> bool:
    b_start = side(a, b.x, b.y)
    b_end = side(a, b.x2, b.y2)
    if b_start * b_end > 0:
        #: Both ends of b are on the same side of a's line, so they miss.
        return False
    a_start = side(b, a.x, a.y)
    a_end = side(b, a.x2, a.y2)
    if a_start * a_end > 0:
        #: Both ends of a are on the same side of b's line, so they miss.
        return False
    #: Neither segment lies wholly to one side of the other, so the code says hit.
    return True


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
