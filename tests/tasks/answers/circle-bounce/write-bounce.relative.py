def bounce(p, q):
    x, y = p.x - q.x, p.y - q.y
    if x ** 2 + y ** 2 >= (p.r + q.r) ** 2:
        return False
    length = (x ** 2 + y ** 2) ** 0.5
    x, y = (x / length, y / length) if length else (-1, 0)
    push = (p.r + q.r - length) / 2
    kick = min(0, (p.vx - q.vx) * x + (p.vy - q.vy) * y)
    for ball, sign in ((p, 1), (q, -1)):
        ball.x += sign * push * x
        ball.y += sign * push * y
        ball.vx -= sign * kick * x
        ball.vy -= sign * kick * y
    return True
