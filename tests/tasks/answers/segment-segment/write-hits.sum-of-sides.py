from hitbox import Segment


def hits(a, b):
    if abs(side(a, b.x, b.y) + side(a, b.x2, b.y2)) == 2:
        return False
    elif abs(side(b, a.x, a.y) + side(b, a.x2, a.y2)) == 2:
        return False
    elif not shadows_meet(a, b):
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


def shadows_meet(a: Segment, b: Segment) -> bool:
    return (
        a.right >= b.left
        and a.left <= b.right
        and a.bottom >= b.top
        and a.top <= b.bottom
    )
