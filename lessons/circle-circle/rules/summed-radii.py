from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    #: The two radii add up to {reach}.
    reach = a.r + b.r
    if squared < reach * reach:
        #: The centres are less than {reach} apart, so the circles overlap.
        return True
    #: The centres are at least {reach} apart, so the circles miss.
    return False
