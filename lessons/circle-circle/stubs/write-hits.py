from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    # Each circle has x and y (its centre) and r.
    return False
