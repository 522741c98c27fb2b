from hitbox import Segment


def all_on_one_side(line, other):
    first = side(line, other.x, other.y)
    return first != 0 and first == side(line, other.x2, other.y2)


def hits(a, b):
    return shadows_meet(a, b) and not all_on_one_side(a, b) and not all_on_one_side(b, a)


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


def shadows_meet(a: Segment, b: Segment) -> bool:
    return (
        a.right >= b.left
        and a.left <= b.right
        and a.bottom >= b.top
        and a.top <= b.bottom
    )
