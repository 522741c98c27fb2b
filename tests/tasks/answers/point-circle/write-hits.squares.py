def hits(p, c):
    return (p.x - c.x) ** 2 + (p.y - c.y) ** 2 - c.r ** 2 <= 0
