from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    squared = dx * dx + dy * dy
    reach = a.r + b.r
    if squared < reach:
        return True
    return False
