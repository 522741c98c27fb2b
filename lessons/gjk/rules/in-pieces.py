from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    a_parts = pieces(a.points)
    b_parts = pieces(b.points)
    for a_part in a_parts:
        for b_part in b_parts:
            if gjk(a_part, b_part):
                #: A piece of a overlaps a piece of b.
                return True
    #: No piece of a overlaps a piece of b.
    return False


def pieces(points: list[tuple[float, float]]) -> list[list[tuple[float, float]]]:
    ring = list(points)
    area = 0.0
    for i in range(len(ring)):
        area += cross(ring[i], ring[(i + 1) % len(ring)])
    if area < 0:
        ring.reverse()
    parts: list[list[tuple[float, float]]] = []
    while len(ring) > 2:
        ring.append(ring.pop(0))
        bend = side(ring[0], ring[1], ring[2])
        if bend > 0 and is_clear(ring):
            #: This corner sticks out, with no other in the way, so it is snipped off.
            parts.append([ring[0], ring[1], ring[2]])
            ring.pop(1)
        elif bend == 0:
            ring.pop(1)
    return parts


def is_clear(ring: list[tuple[float, float]]) -> bool:
    for i in range(3, len(ring)):
        if (
            side(ring[0], ring[1], ring[i]) >= 0
            and side(ring[1], ring[2], ring[i]) >= 0
            and side(ring[2], ring[0], ring[i]) >= 0
        ):
            return False
    return True


def side(c: tuple[float, float], d: tuple[float, float], e: tuple[float, float]) -> float:
    along = (d[0] - c[0], d[1] - c[1])
    return cross(along, (e[0] - c[0], e[1] - c[1]))


def gjk(a: list[tuple[float, float]], b: list[tuple[float, float]]) -> bool:
    p = support(a, b, 1, 0)
    dx, dy = -p[0], -p[1]
    q = support(a, b, dx, dy)
    if cross(p, q) == 0 and p != q:
        dx, dy = dy, -dx
        q = support(a, b, dx, dy)
    if dot(q, dx, dy) <= 0:
        return False
    if cross(p, q) < 0:
        p, q = q, p
    turns = len(a + b)
    for _ in range(turns):
        dx, dy = p[1] - q[1], q[0] - p[0]
        s = support(a, b, dx, dy)
        if dot(s, dx, dy) <= 0:
            return False
        if cross(s, p) <= 0:
            q = s
        elif cross(q, s) <= 0:
            p = s
        else:
            return True
    return False


def support(
    a: list[tuple[float, float]], b: list[tuple[float, float]], dx: float, dy: float
) -> tuple[float, float]:
    ax, ay = furthest(a, dx, dy)
    bx, by = furthest(b, -dx, -dy)
    #: The corner ({ax}, {ay}) of a, less the corner ({bx}, {by}) of b.
    return ax - bx, ay - by


def furthest(points: list[tuple[float, float]], dx: float, dy: float) -> tuple[float, float]:
    return max(points, key=lambda c: dot(c, dx, dy))


def dot(c: tuple[float, float], dx: float, dy: float) -> float:
    return c[0] * dx + c[1] * dy


def cross(c: tuple[float, float], d: tuple[float, float]) -> float:
    # Above 0 if c to d goes clockwise
    # round the origin.
    return c[0] * d[1] - c[1] * d[0]
