from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    #: The two radii, each squared, add up to {limit}.
    limit = a.r * a.r + b.r * b.r
    if squared < limit:
        #: {squared} is under the limit, so the code says hit.
        return True
    #: {squared} is not under the limit, so the code says miss.
    return False
