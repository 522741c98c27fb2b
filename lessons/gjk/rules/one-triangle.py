from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    #: The difference's furthest point to the right is {first}.
    first = support(a, b, 1, 0)
    p = first
    dx, dy = -p[0], -p[1]
    #: Its furthest point back towards the origin is {q}.
    q = support(a, b, dx, dy)
    if cross(p, q) == 0 and p != q:
        #: The origin is in line with both, which tells nothing, so the search goes sideways.
        dx, dy = dy, -dx
        q = support(a, b, dx, dy)
    if dot(q, dx, dy) <= 0:
        #: Even that point does not get past the origin, so the shapes miss.
        return False
    if cross(p, q) < 0:
        #: The two swap names, so that the origin is always on the same side.
        p, q = q, p
    #: The next search goes square to the line, on the origin's side.
    dx, dy = p[1] - q[1], q[0] - p[0]
    #: The furthest point that way is {s}.
    s = support(a, b, dx, dy)
    if cross(s, p) > 0 and cross(q, s) > 0:
        #: The triangle holds the origin, so the code says hit.
        return True
    #: This triangle does not hold the origin, so the code gives up.
    return False


def support(a: Polygon, b: Polygon, dx: float, dy: float) -> tuple[float, float]:
    ax, ay = furthest(a.points, dx, dy)
    bx, by = furthest(b.points, -dx, -dy)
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
