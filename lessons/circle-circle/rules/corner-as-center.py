from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    dx = b.left - a.left
    dy = b.top - a.top
    #: By Pythagoras, the distance squared is {squared}.
    squared = dx * dx + dy * dy
    #: The two radii add up to {reach}.
    reach = a.r + b.r
    if squared < reach * reach:
        #: The top-left corners are less than {reach} apart, so the code says hit.
        return True
    #: The top-left corners are at least {reach} apart, so the code says miss.
    return False
