from hitbox import Segment


def hits(a, b):
    ax, ay = a.x2 - a.x, a.y2 - a.y
    bx, by = b.x2 - b.x, b.y2 - b.y
    bottom = ax * by - ay * bx
    if bottom == 0:
        return side(a, b.x, b.y) == 0 and side(b, a.x, a.y) == 0 and shadows_meet(a, b)
    t = ((b.x - a.x) * by - (b.y - a.y) * bx) / bottom
    u = ((b.x - a.x) * ay - (b.y - a.y) * ax) / bottom
    return 0 <= t <= 1 and 0 <= u <= 1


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
