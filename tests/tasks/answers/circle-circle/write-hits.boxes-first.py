def hits(a, b):
    reach = a.r + b.r
    if abs(a.x - b.x) >= reach or abs(a.y - b.y) >= reach:
        return False
    return sum(d * d for d in (a.x - b.x, a.y - b.y)) < reach ** 2
