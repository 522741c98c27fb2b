def hits(a, b):
    first = support(a, b, 1, 0)
    p = first
    dx, dy = -p[0], -p[1]
    q = support(a, b, dx, dy)
    if cross(p, q) == 0 and p != q:
        dx, dy = dy, -dx
        q = support(a, b, dx, dy)
    if dot(q, dx, dy) <= 0:
        return False
    if cross(p, q) < 0:
        p, q = q, p
    turns = len(a.points + b.points)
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


def support(a, b, dx, dy):
    ax, ay = furthest(a.points, dx, dy)
    bx, by = furthest(b.points, -dx, -dy)
    return ax - bx, ay - by


def furthest(points, dx, dy):
    return max(points, key=lambda c: dot(c, dx, dy))


def dot(c, dx, dy):
    return c[0] * dx + c[1] * dy


def cross(c, d):
    # Above 0 if c to d goes clockwise
    # round the origin.
    return c[0] * d[1] - c[1] * d[0]
