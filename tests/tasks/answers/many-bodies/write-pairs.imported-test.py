from circle_circle import hits


def find_pairs(balls):
    return [[a, b] for i, a in enumerate(balls) for b in balls[i + 1:] if hits(a, b)]
