from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = (b.left + b.r) - (a.left + a.r)
    dy = (b.top + b.r) - (a.top + a.r)
    squared = dx * dx + dy * dy
    reach = a.r + b.r
    if squared < reach * reach:
        return True
    return False
