def hits(s, c):
    dx, dy = s.x2 - s.x, s.y2 - s.y
    t = 0 if dx == dy == 0 else constrain(((c.x - s.x) * dx + (c.y - s.y) * dy) / (dx * dx + dy * dy), 0, 1)
    return dist(c.x, c.y, s.x + t * dx, s.y + t * dy) <= c.r
