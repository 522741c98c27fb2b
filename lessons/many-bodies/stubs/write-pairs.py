from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    # Add (a, b) once for each two balls
    # that overlap.
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
