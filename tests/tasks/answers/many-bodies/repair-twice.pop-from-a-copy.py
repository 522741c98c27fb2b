from hitbox import Circle


def find_pairs(balls):
    pairs = []
    waiting = balls.copy()
    while waiting:
        a = waiting.pop()
        pairs += [(a, b) for b in waiting if overlaps(a, b)]
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
