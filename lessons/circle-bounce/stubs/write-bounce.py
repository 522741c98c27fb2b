import math

from hitbox import Circle


def bounce(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    d = math.sqrt(dx * dx + dy * dy)
    if d >= a.r + b.r:
        return False
    # Find the depth and the normal.
    # Push the balls apart. If they are
    # closing, swap their speeds along it.
    return True
