def find_pairs(balls):
    balls.sort(key=lambda ball: -ball.y)
    return [[b, a] for i, a in enumerate(balls) for b in balls[:i] if dist(a.x, a.y, b.x, b.y) < a.r + b.r]
