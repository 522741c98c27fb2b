from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    squared = dx * dx + dy * dy
    limit = a.r + b.r
    if squared ** 0.5 < limit:
        return True
    return False
