from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    squared = dx * dx + dy * dy
    limit = (a.r + b.r) ** 2
    if squared < limit:
        return True
    return False
