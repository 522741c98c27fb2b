def hits(c, b):
    x, y = sorted([b.left, c.x, b.right])[1], sorted([b.top, c.y, b.bottom])[1]
    return (x - c.x) ** 2 + (y - c.y) ** 2 < c.r ** 2


def collision_detection(ball, bricks):
    hit = []
    for brick in bricks:
        if not brick.alive or not hits(ball, brick): continue
        if len(hit) == 0: ball.vy = 0 - ball.vy
        brick.alive = False; hit.append(brick)
    return hit
