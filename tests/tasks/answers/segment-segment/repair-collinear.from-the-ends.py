from hitbox import Segment


def hits(a: Segment, b: Segment) -> bool:
    b_start = side(a, b.x, b.y)
    b_end = side(a, b.x2, b.y2)
    if b_start * b_end > 0:
        return False
    a_start = side(b, a.x, a.y)
    a_end = side(b, a.x2, a.y2)
    if a_start * a_end > 0:
        return False
    for one, two in [(a, b), (b, a)]:
        if max(one.x, one.x2) < min(two.x, two.x2) or max(one.y, one.y2) < min(two.y, two.y2):
            return False
    return True


def side(line: Segment, x: float, y: float) -> int:
    dx = line.x2 - line.x
    dy = line.y2 - line.y
    px = x - line.x
    py = y - line.y
    cross = dx * py - dy * px
    if cross > 0:
        return 1
    if cross < 0:
        return -1
    return 0
