from hitbox import Circle


def find_pairs(balls):
    pairs = []
    open_balls = []
    for ball in sorted(balls, key=lambda b: b.top):
        open_balls = [other for other in open_balls if other.bottom >= ball.top]
        for other in open_balls:
            if overlaps(ball, other):
                pairs.append((ball, other))
        open_balls.append(ball)
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
