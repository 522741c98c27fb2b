def bounce(a, b):
    d = dist(a.x, a.y, b.x, b.y)
    hit = d < a.r + b.r
    if hit:
        n = [1, 0]
        if d != 0:
            n = [(b.x - a.x) / d, (b.y - a.y) / d]
        middle = [(a.x + b.x) / 2, (a.y + b.y) / 2]
        reach = (a.r + b.r) / 2
        a.x, a.y = middle[0] - reach * n[0], middle[1] - reach * n[1]
        b.x, b.y = middle[0] + reach * n[0], middle[1] + reach * n[1]
        closing = (a.vx - b.vx) * n[0] + (a.vy - b.vy) * n[1]
        if closing > 0:
            a.vx, a.vy = a.vx - closing * n[0], a.vy - closing * n[1]
            b.vx, b.vy = b.vx + closing * n[0], b.vy + closing * n[1]
    return hit
