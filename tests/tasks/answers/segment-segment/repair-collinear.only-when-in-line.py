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
    if b_start == b_end == a_start == a_end == 0:
        return max(a.left, b.left) <= min(a.right, b.right) and max(a.top, b.top) <= min(a.bottom, b.bottom)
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
