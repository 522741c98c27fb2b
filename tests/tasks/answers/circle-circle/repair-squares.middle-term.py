from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    squared = dx * dx + dy * dy
    limit = a.r * a.r + 2 * a.r * b.r + b.r * b.r
    if squared < limit:
        return True
    return False
