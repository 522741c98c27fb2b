import math

from hitbox import Polygon


def depth(a: Polygon, b: Polygon) -> float:
    ring = trap(a, b)
    if len(ring) == 0:
        #: No triangle holds the origin, so there is no depth.
        return 0
    while True:
        p, q = nearest_edge(ring)
        #: The nearest edge faces ({nx}, {ny}).
        nx, ny = normal(p, q)
        #: That edge is {gap} from the origin.
        gap = dot(p, nx, ny)
        s = support(a, b, nx, ny)
        if dot(s, nx, ny) < gap + 0.0000001:
            #: The edge will go no further, so the depth is {gap}.
            return gap
        #: The edge is pushed out to {s}.
        ring = with_corner(ring, p, s)


def nearest_edge(
    ring: list[tuple[float, float]],
) -> tuple[tuple[float, float], tuple[float, float]]:
    n = len(ring)
    best = 0
    least = math.inf
    for i in range(n):
        after = ring[(i + 1) % n]
        ux, uy = normal(ring[i], after)
        if dot(ring[i], ux, uy) < least:
            best = i
            least = dot(ring[i], ux, uy)
    return ring[best], ring[(best + 1) % n]


def normal(c: tuple[float, float], d: tuple[float, float]) -> tuple[float, float]:
    x, y = d[1] - c[1], c[0] - d[0]
    size = math.sqrt(x * x + y * y)
    return x / size, y / size


def with_corner(
    corners: list[tuple[float, float]], after: tuple[float, float], new: tuple[float, float]
) -> list[tuple[float, float]]:
    more: list[tuple[float, float]] = []
    for corner in corners:
        more.append(corner)
        if corner == after:
            more.append(new)
    return more


def trap(a: Polygon, b: Polygon) -> list[tuple[float, float]]:
    p = support(a, b, 1, 0)
    dx, dy = -p[0], -p[1]
    q = support(a, b, dx, dy)
    if cross(p, q) == 0 and p != q:
        dx, dy = dy, -dx
        q = support(a, b, dx, dy)
    if dot(q, dx, dy) <= 0:
        return []
    if cross(p, q) < 0:
        p, q = q, p
    turns = len(a.points + b.points)
    for _ in range(turns):
        dx, dy = p[1] - q[1], q[0] - p[0]
        s = support(a, b, dx, dy)
        if dot(s, dx, dy) <= 0:
            return []
        if cross(s, p) <= 0:
            q = s
        elif cross(q, s) <= 0:
            p = s
        else:
            return [p, q, s]
    return []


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
