from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    #: The balls are put in order of their left edges.
    row = sorted(balls, key=lambda b: b.left)
    n = len(row)
    for i in range(n):
        a = row[i]
        for j in range(i + 1, n):
            b = row[j]
            if b.left >= a.right:
                #: This ball starts too far right, and so does every ball after it.
                break
            if overlaps(a, b):
                #: These two overlap, so the pair joins the list.
                pairs.append((a, b))
    #: Only balls whose x shadows overlap have been tested.
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
