from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    n = len(balls)
    for i in range(n):
        a = balls[i]
        for j in range(i + 1, n):
            b = balls[j]
            if i != j and overlaps(a, b):
                pairs.append((a, b))
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
