import math

from hitbox import Circle


def bounce(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    #: The centres are {d} apart.
    d = math.sqrt(dx * dx + dy * dy)
    #: The radii together, less that distance, give a depth of {depth}.
    depth = a.r + b.r - d
    if depth <= 0:
        #: The balls do not overlap, so there is no bounce.
        return False
    #: The normal, from a towards b, is ({nx}, {ny}).
    nx, ny = normal(dx, dy, d)
    a.x -= nx * depth / 2
    #: Ball a has moved half the depth backwards, to ({a.x}, {a.y}).
    a.y -= ny * depth / 2
    b.x += nx * depth / 2
    #: Ball b has moved half the depth forwards, to ({b.x}, {b.y}).
    b.y += ny * depth / 2
    #: Along the normal, a's speed is {a_speed}.
    a_speed = a.vx * nx + a.vy * ny
    #: Along the normal, b's speed is {b_speed}.
    b_speed = b.vx * nx + b.vy * ny
    #: To swap those speeds, a must lose {change} and b must gain it.
    change = a_speed - b_speed
    a.vx -= change * nx
    a.vy -= change * ny
    b.vx += change * nx
    b.vy += change * ny
    #: Ball a leaves with velocity ({a.vx}, {a.vy}), and b with ({b.vx}, {b.vy}).
    return True


def normal(dx: float, dy: float, d: float) -> tuple[float, float]:
    if d == 0:
        #: The centres are equal, so any way will do.
        return 1, 0
    return dx / d, dy / d
