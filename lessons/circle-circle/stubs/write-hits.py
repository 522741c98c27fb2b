from hitbox import Circle


def hits(a: Circle, b: Circle) -> bool:
    # Each circle has x, y and r.
    return False
